/** Colours the text from the same tokens as the site's pages, and indents by the brackets that are open. */
import { indentService, indentUnit } from "@codemirror/language";
import { EditorState, type Extension, RangeSetBuilder, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView } from "@codemirror/view";
import { ownDefines, type Token, tokenize } from "../../../src/tooling/index.js";
import { inSight } from "./visible.js";

const INDENT = "    ";

/** A string can span lines, so one quote can change every token after it. */
const tokensField = StateField.define<readonly Token[]>({
  create: ({ doc }) => tokenize(doc.toString()),
  update: (tokens, { docChanged, newDoc }) => (docChanged ? tokenize(newDoc.toString()) : tokens),
});

const MARKS = new Map(
  ["comment", "string", "number", "head", "label", "marker", "define"].map((colour) => [
    colour,
    Decoration.mark({ class: `lud-${colour}` }),
  ]),
);

function colours({ state, viewport }: EditorView): DecorationSet {
  const tokens = state.field(tokensField);
  const own = ownDefines(tokens);
  const builder = new RangeSetBuilder<Decoration>();
  for (const [at, { kind, text, start, end }] of tokens.entries()) {
    if (start > viewport.to) break;
    const isCall = kind === "string" && (own.has(text) || tokens[at - 1]?.text === "(");
    const mark = end >= viewport.from && MARKS.get(isCall ? "define" : kind);
    if (mark) builder.add(start, end, mark);
  }
  return builder.finish();
}

const indenter = indentService.of((context, offset) => {
  const open: Token[] = [];
  for (const token of context.state.field(tokensField)) {
    if (token.end > offset) break;
    if (token.kind === "open") open.push(token);
    else if (token.kind === "close") open.pop();
  }
  const opener = open.at(-1);
  if (!opener) return 0;
  const closes = /^\s*[)}]/.test(context.textAfterPos(offset));
  return context.lineIndent(opener.start, -1) + (closes ? 0 : context.unit);
});

export const ludLanguage: Extension = [
  tokensField,
  inSight(colours),
  indenter,
  indentUnit.of(INDENT),
  EditorState.languageData.of(() => [
    {
      commentTokens: { line: "//" },
      closeBrackets: { brackets: ["(", "{", '"'], before: ")}>" },
      indentOnInput: /^\s*[)}]$/,
    },
  ]),
];
