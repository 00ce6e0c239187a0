/** The clues of a puzzle. */
import type { SiteUse } from "../../board/index.js";
import type { Hint } from "../../manifest/index.js";
import { badge } from "../art/tokens.js";
import type { Shape } from "../drawing.js";
import { bearing, boxAround, cornersOf, shifted } from "../geometry.js";
import { upTo } from "../lists.js";
import { BLUE, INK, IVORY, mix, PAPER } from "../palette.js";
import { between, box, circle, label, line, path, polar, polygon, polyline, type Spot, stroke } from "../shapes.js";
import { onBoard } from "./markings.js";
import type { Plan } from "./plan.js";

/** Each sum stands in the blocked cell to the left of its run, or above it. */
function crossSums(plan: Plan, hints: readonly Hint[]): Shape[] {
  const open = new Set(hints.flatMap(({ sites }) => sites));
  const blocked = upTo(plan.graph.cells.length).filter((cell) => !open.has(cell));
  const clues = hints.flatMap(({ sites, value }) => {
    const { left, top, right } = boxAround(sites.map((site) => plan.centre("Cell", site)));
    const isAcross = right > left;
    const at = isAcross ? { x: left - 100, y: top } : { x: left, y: top - 100 };
    return [
      line(polyline([shifted(at, -48, -48), shifted(at, 48, 48)]), mix(INK, IVORY, 0.6), 2),
      label(isAcross ? shifted(at, 23, -20) : shifted(at, -21, 23), String(value), 32, IVORY),
    ];
  });
  return [
    path(blocked.map((cell) => plan.berth("Cell", cell).outline).join(""), { fill: "#4a423a", ...stroke(INK, 2) }),
    ...clues,
  ];
}

/** The first site of each hint is less than the second. */
function inequalities(plan: Plan, hints: readonly Hint[]): Shape[] {
  const boxes = plan.graph.vertices.map((_, vertex) => polygon(cornersOf(boxAround([plan.vertex(vertex)], 34))));
  const signs = hints.flatMap(({ sites }) => {
    if (sites.length < 2) return [];
    const [less, more] = sites.map((site) => plan.vertex(site));
    const [at, turns] = [between(less, more, 0.5), bearing(more, less)];
    return polyline([polar(13, turns + 0.33, at), polar(7, turns, at), polar(13, turns - 0.33, at)]);
  });
  return [path(boxes.join(""), { fill: "#fffcf4", ...stroke(INK, 2.5) }), line(signs.join(""), INK, 4)];
}

function cage(plan: Plan, { sites, value }: Hint): Shape[] {
  const [first] = sites
    .map((site): Spot => plan.centre("Cell", site))
    .sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
  const corner = shifted(first, -30, -32);
  const inside = plan.border(sites).map(({ from, to }) => {
    const [a, b] = [plan.vertex(from), plan.vertex(to)];
    return polyline([between(a, b, 0.08), between(a, b, 0.92)].map((end) => polar(8, bearing(a, b) + 0.25, end)));
  });
  return [
    line(inside.join(""), BLUE, 2.2, { "stroke-dasharray": "6 6" }),
    box(corner, 30, 24, 3, { fill: PAPER }),
    label(corner, String(value), 23, BLUE),
  ];
}

function hintsOn({ theme }: Plan, type: SiteUse): Hint[] {
  const hints = theme.all("show Hints").at(-1)?.on === false ? [] : theme.equipment.hints[type];
  return hints.filter(({ sites }) => sites.length > 0 && onBoard(theme, type, sites).length === sites.length);
}

/** The clues on cells that are also played on, which must stay in view over what is entered. */
export function cornerClues(plan: Plan): Shape[] {
  const { style, equipment } = plan.theme;
  const hints = equipment.use === "Cell" && style !== "kakuro" ? hintsOn(plan, "Cell") : [];
  return hints.flatMap(({ sites, value }) =>
    sites.length === 1 ? badge(shifted(plan.centre("Cell", sites[0]), -25, -25), String(value), 32) : [],
  );
}

export function drawHints(plan: Plan): Shape[] {
  const { theme } = plan;
  const { use } = theme.equipment;
  const valid = (type: SiteUse) => hintsOn(plan, type);
  if (theme.style === "kakuro") return crossSums(plan, valid("Cell"));
  if (theme.style === "futoshiki") return inequalities(plan, valid("Vertex"));
  return (["Cell", "Vertex", "Edge"] as const).flatMap((type) =>
    valid(type).flatMap((hint) => {
      if (type === "Cell" && use === "Cell" && hint.sites.length > 1) return cage(plan, hint);
      const at = plan.centre(type, hint.sites[0]);
      const text = String(hint.value);
      if (type !== "Cell") return [circle(at, 25, { fill: PAPER, ...stroke(INK, 2.5) }), label(at, text, 32, INK)];
      return use === "Cell" ? [] : [label(at, text, 48, INK)];
    }),
  );
}
