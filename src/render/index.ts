/** Positions as drawings. Pages import `svg.js` and the types of `drawing.js` alone, and leave the rest to a worker. */
import type { SiteUse } from "../board/graph.js";
import type { Game } from "../engine/game.js";
import type { Match } from "../engine/match.js";
import { Sites } from "../engine/sites.js";
import type { SeenPiece } from "../engine/views/sight.js";
import type { BoardDrawing, Drawing, Figure, Picture, Place, SideLook } from "./drawing.js";
import { box, circle, label, line, ORIGIN, polyline, ring, round, stroke } from "./shapes.js";

export type * from "./drawing.js";
export { HEAT_COLOURS, type Heat, withHeat } from "./heat.js";
export { flatten, toSvg } from "./svg.js";

export interface DrawOptions {
  /** The side whose knowledge is drawn, by default the mover. `"all"` hides nothing. */
  readonly player?: number | "all";
  /** Leaves out hands, dice, labels and fine detail, and gives no places. */
  readonly thumbnail?: boolean;
  /** Leaves out the pieces, as for a heat map. */
  readonly bare?: boolean;
}

const COLOURS = ["#b9a27c", "#f6efdf", "#2d2926", "#b5402f", "#3d7a55"];
const token = (name: string, owner: number) => [
  circle(ORIGIN, 38, { fill: COLOURS[owner] ?? COLOURS[0], ...stroke("#2d2926", 3) }),
  label(ORIGIN, name.slice(0, 2), 32, owner > 1 ? "#ffffff" : "#000000"),
];

function drawBoard(game: Game): BoardDrawing {
  const { topology, use, containers } = game.equipment;
  const { vertices, edges } = topology.graph;
  const at = ({ x, y }: { x: number; y: number }) => ({ x: round(100 * x), y: round(-100 * y) });
  const [xs, ys] = [vertices.map((v) => at(v).x), vertices.map((v) => at(v).y)];
  const [left, top, bottom] = [Math.min(...xs) - 60, Math.min(...ys) - 60, Math.max(...ys) + 60];
  const place = (type: SiteUse, index: number, spot: { x: number; y: number }, area: Place["area"]): Place => {
    const site = game.built.rt.use(Sites).get(type, index);
    return { site, name: site.label, area, ...spot, size: 90, outline: ring(spot, 45) };
  };
  const places = [
    ...Array.from({ length: topology.count(use) }, (_, i) => place(use, i, at(topology.position(use, i)), "board")),
    ...containers
      .flatMap(({ form, first, size }) =>
        form === "board" ? [] : Array.from({ length: size }, (_, i) => ({ form, index: first + i })),
      )
      .map(({ form, index }, i) => place(use, index, { x: left + 60 + 100 * i, y: bottom + 50 }, form)),
  ];
  const width = Math.max(...xs, ...places.map(({ x }) => x)) + 60 - left;
  const height = bottom - top + (containers.length > 1 ? 110 : 0);
  const shapes = [
    box({ x: left + width / 2, y: top + height / 2 }, width, height, 20, { fill: "#dfc596" }),
    line(edges.map(({ from, to }) => polyline([at(vertices[from]), at(vertices[to])])).join(""), "#5a4128", 3),
  ];
  return { key: game.name, viewBox: [left, top, width, height], shapes, places };
}

/** The position of a match, as one side knows it. */
export function drawMatch(
  match: Match,
  { player = Math.min(match.mover, match.game.players) || 1, bare }: DrawOptions = {},
): Drawing {
  const board = drawBoard(match.subgame);
  const seen: SeenPiece[] = bare ? [] : player === "all" ? match.pieces() : match.view(player).pieces();
  const pieces = seen.flatMap(({ site, piece, count = 1 }): Figure[] => {
    const place = board.places.find((one) => one.site.label === site.label);
    const owner = match.subgame.equipment.pieces.find(({ name }) => name === piece)?.owner;
    const shapes = token(count > 1 ? String(count) : (piece ?? "?"), owner ?? 0);
    const description = piece ?? "hidden piece";
    return place
      ? [
          {
            site: site.label,
            level: 0,
            x: place.x,
            y: place.y,
            shapes,
            description,
            form: "piece",
            piece,
            owner,
            count,
          },
        ]
      : [];
  });
  return { title: match.game.name, board, marks: [], pieces, overlay: [], notes: {} };
}

/** One piece alone, by its name in the rules. In a match of subgames, pass `match.subgame`. */
export function drawPiece(
  game: Game,
  piece: string,
  _traits: Pick<SeenPiece, "state" | "value" | "rotation"> = {},
): Picture {
  const owner = game.equipment.pieces.find(({ name }) => name === piece)?.owner ?? 0;
  return { title: piece, viewBox: [-50, -50, 100, 100], shapes: token(piece, owner) };
}

/** The name, the colour and a typical piece of each side, starting with side 1. */
export function drawSides(game: Game): SideLook[] {
  return Array.from({ length: game.players }, (_, i) => ({
    name: `Player ${i + 1}`,
    colour: COLOURS[i + 1] ?? COLOURS[0],
    colourName: ["White", "Black", "Red", "Green"][i] ?? "Tan",
    picture: { title: `Player ${i + 1}`, viewBox: [-50, -50, 100, 100], shapes: token("", i + 1) },
  }));
}
