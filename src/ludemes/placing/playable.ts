/** Where pieces may go in a game whose board grows with them. */
import type { Region, Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

/** The empty cells next to occupied ones. */
function fringe(g: Scope): Region {
  const { board, pieces, regions } = g;
  const neighbours = board.lists("adjacent cells", "Cell", (cell) =>
    board.topology.neighbours("Cell", cell, "Adjacent"),
  );
  return regions
    .build((found) =>
      pieces.occupied("Cell").forEach((cell) => neighbours.get(cell).forEach((next) => found.add(next))),
    )
    .intersection(pieces.empty("Cell"));
}

/** The cell where a boardless game begins, while it is empty. */
export function openCentre({ board, regions, pieces }: Scope): Region {
  return regions.fixed(board.topology.region("Cell", "Centre").slice(0, 1)).intersection(pieces.empty("Cell"));
}

export function playable(g: Scope): Region {
  const centre = g.board.topology.region(g.board.use, "Centre");
  if (g.equipment.boardless) return fringe(g).union(openCentre(g));
  return g.regions.choose(
    g.turn.moves.get(),
    () => fringe(g),
    () => g.regions.fixed(centre),
  );
}

export const sitesPlayable = ludeme({
  name: "sites Playable",
  returns: t.region,
  doc: "The empty cells next to a piece. The centre is playable on the first move, and in a boardless game whenever it is empty. The `type` has no effect.",
  params: { type: opt(t.siteType) },
  examples: [
    {
      lud: "(sites Playable)",
      given: { play: "(move Add (to 0))" },
      after: "Disc1@A1",
      gives: "{1 4 5}",
    },
  ],
  lower: (g) => playable(g),
});
