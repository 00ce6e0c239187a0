import { type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** Decorations that are worked out for the lines in sight alone, whenever those change. */
export const inSight = (decorate: (view: EditorView) => DecorationSet) =>
  ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.decorations = decorate(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
