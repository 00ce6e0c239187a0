import type { Shape } from "../../../src/render/index.js";

const painted = new WeakMap<Element, string>();

export function elementOf({ tag, attrs, children = [], text }: Shape): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attrs)) element.setAttribute(name, String(value));
  if (text !== undefined) element.append(text);
  for (const child of children) element.append(elementOf(child));
  return element;
}

/** An attachment that fills an element with shapes. Every frame brings new objects, but most of them look the same. */
export const paint = (shapes: readonly Shape[]) => (parent: Element) => {
  const look = JSON.stringify(shapes);
  if (painted.get(parent) === look) return;
  painted.set(parent, look);
  parent.replaceChildren(elementOf({ tag: "g", attrs: {}, children: shapes }));
};
