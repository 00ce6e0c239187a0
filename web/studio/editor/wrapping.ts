/** Long lines wrap, and what is carried over hangs under its line's own indent, so the nesting stays plain to see. */
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { inSight } from "./visible.js";

const HANG = 3;

function hangs({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from } of viewportLineBlocks) {
    const { text } = state.doc.lineAt(from);
    // An indent would move the tab stops, so lines with tabs wrap plainly.
    if (text.includes("\t")) continue;
    const hang = `min(${text.search(/\S|$/) + HANG}ch, 40vw)`;
    const style = `padding-left: calc(6px + ${hang}); text-indent: calc(-1 * ${hang})`;
    builder.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return builder.finish();
}

export const wrapping: Extension = [EditorView.lineWrapping, inSight(hangs)];
