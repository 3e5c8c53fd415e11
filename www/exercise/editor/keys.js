import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { keymap } from "@codemirror/view";

/**
 * The usual keys, with undo. Tab is left alone, so it moves focus.
 * @param {() => void} submit
 */
export function keys(submit) {
  const run = () => {
    submit();
    return true;
  };
  return [history(), keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap])];
}
