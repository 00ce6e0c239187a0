/** Drawings as SVG. This module imports no code, so a page can load it without the compiler. */
import type { Attributes, Drawing, Picture, Shape } from "./drawing.js";

const ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Also drops the characters that XML cannot hold. */
const escaped = (text: string | number) =>
  String(text)
    .replace(/[&<>"]/g, (character) => ESCAPES[character])
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");

const attributes = (attrs: Attributes) =>
  Object.entries(attrs)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");

function markup({ tag, attrs, children = [], text = "" }: Shape): string {
  const inner = escaped(text) + children.map(markup).join("");
  return inner ? `<${tag}${attributes(attrs)}>${inner}</${tag}>` : `<${tag}${attributes(attrs)}/>`;
}

/** All the layers of a drawing as one list of shapes. */
export function flatten(drawing: Drawing | Picture): Picture {
  if (!("board" in drawing)) return drawing;
  const { title, board, marks, pieces, overlay } = drawing;
  const placed = pieces.map(
    ({ x, y, shapes }): Shape => ({ tag: "g", attrs: { transform: `translate(${x} ${y})` }, children: shapes }),
  );
  return { title, viewBox: board.viewBox, shapes: [...board.shapes, ...marks, ...placed, ...overlay] };
}

/** An `<svg>` element, fit for a file or a page. It has no size of its own, and fills the room that it is given. */
export function toSvg(drawing: Drawing | Picture): string {
  const { title, viewBox, shapes } = flatten(drawing);
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: viewBox.join(" "), role: "img", "aria-label": title };
  return `<svg${attributes(root)}>${shapes.map(markup).join("")}</svg>`;
}
