/** The lines of a board. */
import type { SiteUse } from "../../board/index.js";
import type { Colour, GraphicOf } from "../../language/index.js";
import type { Attributes, Shape } from "../drawing.js";
import { joined } from "../geometry.js";
import { upTo } from "../lists.js";
import { calm, isClear } from "../palette.js";
import { line } from "../shapes.js";
import type { Plan } from "./plan.js";

export const dashes = (style = ""): Attributes =>
  /Dotted/.test(style) ? { "stroke-dasharray": "0.1 9" } : /Dashed/.test(style) ? { "stroke-dasharray": "12 10" } : {};

/** A turned sliver of a picture, with which a file draws a line by hand. Where it lies depends on Ludii's own images. */
export const isStroke = ({
  rotation = 0,
  scaleX = 1,
  scaleY = 1,
}: GraphicOf<"board Background" | "board Foreground">): boolean =>
  rotation % 180 !== 0 && Math.max(scaleX / scaleY, scaleY / scaleX) > 8;

/** The graph's own edges, then the diagonals that the metadata adds. `colour` and `width` hold where it is silent. */
export function drawEdges(plan: Plan, edges: readonly number[], colour: Colour, width: number): Shape[] {
  const { theme, graph } = plan;
  const { topology } = theme.equipment;
  const entries = theme.all("board Background").some(isStroke) ? [] : theme.all("show Edges");
  const outer = new Set(entries.length + theme.all("board Colour").length > 0 ? topology.region("Edge", "Outer") : []);
  const own = (["Inner", "Outer"] as const).flatMap((part) => {
    const entry = entries.findLast(
      (one) => !one.joinsCells && !/Diagonal/.test(one.relation ?? "") && (one.edges ?? part) === part,
    );
    const ink = entry?.colour ? calm(entry.colour) : (theme.boardColour(`${part}Edges`) ?? colour);
    const asked = theme.all("board StyleThickness").findLast((one) => one.part === `${part}Edges`)?.thickness;
    const chosen = edges.filter((edge) => outer.has(edge) === (part === "Outer"));
    if (entry?.style === "Hidden" || isClear(ink) || asked === 0 || chosen.length === 0) return [];
    const weight = Math.min(1.6, Math.max(0.7, asked ?? 1)) * (entry?.style?.startsWith("Thick") ? 1.6 : 1);
    return line(plan.edgesPath(chosen), ink, width * weight, dashes(entry?.style));
  });
  const added = entries.flatMap(({ relation, joinsCells, style, colour: asked }) => {
    if (style === "Hidden" || isClear(asked) || (relation !== "Diagonal" && !joinsCells)) return [];
    const type: SiteUse = joinsCells ? "Cell" : "Vertex";
    const pairs = upTo((joinsCells ? graph.cells : graph.vertices).length).flatMap((from) =>
      topology
        .neighbours(type, from, relation === "Diagonal" ? relation : "Orthogonal")
        .flatMap((to) => (to > from ? [[plan.centre(type, from), plan.centre(type, to)] as const] : [])),
    );
    return line(joined(pairs), asked ? calm(asked) : colour, width * 0.8, dashes(style));
  });
  return [...added, ...own];
}
