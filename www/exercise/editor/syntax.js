import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { classHighlighter } from "@lezer/highlight";

export const syntax = [
  javascriptLanguage,
  syntaxHighlighting(classHighlighter),
  indentOnInput(),
  bracketMatching(),
];
