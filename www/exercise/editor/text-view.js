// CodeMirror, with only what a few lines of code need.

import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const markLineAt = StateEffect.define();
const FAULTY = Decoration.line({ class: "faulty" });

/** The line of an error, which stays marked until the next edit. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((effect) => effect.is(markLineAt));
    if (effect?.value !== undefined) return Decoration.set(FAULTY.range(effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const attributes = new Compartment();
/** @param {string} label */
const labelled = (label) => EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });

/**
 * @param {string} code
 * @param {string} label
 * @param {import("@codemirror/state").Extension} features
 * @param {(code: string) => void} onEdit Not called for what `show` changes.
 */
export function createState(code, label, features, onEdit) {
  const extensions = [
    lineNumbers(),
    features,
    faultyLine,
    attributes.of(labelled(label)),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isEdit = docChanged && transactions.some((change) => !change.isUserEvent("show"));
      if (isEdit) onEdit(state.doc.toString());
    }),
  ];
  return EditorState.create({ doc: code, extensions });
}

export class TextView {
  #view;

  /**
   * @param {EditorState} state
   * @param {ShadowRoot} root
   */
  constructor(state, root) {
    this.#view = new EditorView({ state, root });
  }

  /** @param {Element} parent */
  mount(parent) {
    parent.append(this.#view.dom);
    this.#view.dom.getBoundingClientRect(); // Lays it out now, apart from the measuring.
  }

  /** Left alone, CodeMirror would do this in the frame that also paints it for the first time. */
  measure() {
    this.#view.requestMeasure();
    this.#view.lineBlockAtHeight(0);
  }

  /**
   * @param {string} code
   * @param {string} label
   */
  show(code, label) {
    const view = this.#view;
    const insert = view.state.toText(code);
    if (!insert.eq(view.state.doc)) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, userEvent: "show" });
    }
    if (label !== view.contentDOM.ariaLabel) {
      view.dispatch({ effects: attributes.reconfigure(labelled(label)) });
    }
  }

  /** @param {number | undefined} line Counted from 1. */
  markLine(line) {
    const { doc } = this.#view.state;
    const from = line && doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({ effects: markLineAt.of(from) });
    // Not `scrollIntoView`, which would also scroll the host's page.
    if (from !== undefined) this.#view.scrollDOM.scrollTop = this.#view.lineBlockAt(from).top - 60;
  }

  free() {
    this.#view.destroy();
  }
}
