/**
 * Actions describe themselves in JavaScript, which a manifest cannot hold. So each is evaluated symbolically: it is asked
 * once with a marker in place of every stored number, and where the markers come out shows which operand is which.
 */
import type { ActionForm, SiteTemplate } from "../manifest/index.js";
import type { Description, Variant } from "../runtime/index.js";

/** A character that a text lacks, to set markers off from what the rules wrote. */
function seamFor(text: string): string {
  let code = 0xe000;
  while (text.includes(String.fromCodePoint(code))) code++;
  return String.fromCodePoint(code);
}

export function formOf({ spec, operands, stored }: Variant): ActionForm {
  const isFixed = (entry: [string, unknown]): entry is [string, string | boolean] =>
    typeof entry[1] === "string" || typeof entry[1] === "boolean";
  const fixed = Object.fromEntries(Object.entries<unknown>(operands).filter(isFixed));
  const seam = seamFor(Object.values(fixed).join());
  const markers = stored.map((_, place) => `${seam}${place}${seam}`);
  const describe = (values: readonly (string | number)[]): Description =>
    spec.describe?.({ ...fixed, ...Object.fromEntries(stored.map((name, i) => [name, values[i]])) }) ?? {
      kind: spec.name,
    };
  const [marked, blank] = [describe(markers), describe(markers.map(() => -1))];
  const placeOf = (value: unknown) => {
    const place = markers.indexOf(String(value));
    if (place < 0) throw new Error(`The action "${spec.name}" must describe itself by its operands as they are.`);
    return place;
  };
  const site = (end: "from" | "to"): SiteTemplate | undefined => {
    const name = marked[end];
    return name && { type: name.type, operand: placeOf(name.index) };
  };
  const { kind, piece, detail } = marked;
  const text = (whole: string) => whole.split(seam).map((part, i) => (i % 2 === 1 ? Number(part) : part));
  const template = {
    ...{ kind, from: site("from"), to: site("to"), isToOptional: !blank.to },
    piece: piece === undefined ? undefined : placeOf(piece),
    detail:
      detail === undefined ? undefined : typeof blank.detail === "number" ? placeOf(detail) : text(String(detail)),
  };
  return { name: spec.name, fixed, stored, template };
}
