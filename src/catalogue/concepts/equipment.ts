/** What can be counted of a game before its first move. */
import type { Topology } from "../../board/index.js";
import type { Game, PlacedPiece } from "../../engine/index.js";

export const EQUIPMENT_MEASURES = [
  "players",
  "sites",
  "onCells",
  "onVertices",
  "onEdges",
  "cellSides",
  "aspect",
  "rows",
  "hands",
  "dice",
  "dieFaces",
  "tracks",
  "loopedTracks",
  "ownedTracks",
  "ownedRegions",
  "kindsEach",
  "unownedKinds",
  "largeKinds",
  "startOnBoard",
  "startInHand",
  "startFill",
  "startPile",
  "largestArmy",
  "smallestArmy",
  "armyRatio",
] as const;

export type EquipmentMeasures = Partial<Record<(typeof EQUIPMENT_MEASURES)[number], number>>;

const total = (pieces: readonly PlacedPiece[]): number => pieces.reduce((sum, { count }) => sum + count, 0);
export const isOnBoard = ({ site }: PlacedPiece): boolean => site.type !== "Hand";

export const ownersOf = ({ equipment }: Game): ReadonlyMap<string, number> =>
  new Map(equipment.pieces.map(({ name, owner }) => [name, owner]));

/** The most pieces that stand on one site of the board. */
export function highestPile(pieces: readonly PlacedPiece[]): number {
  let [highest, pile] = [0, 0];
  for (const [i, piece] of pieces.entries()) {
    pile = piece.count + (pieces[i - 1]?.site === piece.site ? pile : 0);
    if (isOnBoard(piece)) highest = Math.max(highest, pile);
  }
  return highest;
}

/** The number of sides that over three quarters of the cells have, or 0. */
function usualSides(topology: Topology): number {
  const sides = Array.from(
    { length: topology.count("Cell") },
    (_, cell) => topology.incident("Cell", cell, "Edge").length,
  );
  const median = sides.toSorted((a, b) => a - b)[sides.length >> 1];
  return sides.filter((count) => count === median).length > 0.75 * sides.length ? median : 0;
}

function measureBoard({ equipment: { topology, use } }: Game): EquipmentMeasures {
  const sites = topology.count(use);
  const sizes = [topology.rows(use).length, topology.columns(use).length];
  return {
    sites,
    onCells: Number(use === "Cell"),
    onVertices: Number(use === "Vertex"),
    onEdges: Number(use === "Edge"),
    cellSides: usualSides(topology),
    rows: Math.min(...sizes),
    aspect: Math.max(...sizes) / Math.max(1, Math.min(...sizes)),
  };
}

function measureStart(game: Game, pieces: readonly PlacedPiece[]): EquipmentMeasures {
  const { topology, use } = game.equipment;
  const owners = ownersOf(game);
  const onBoard = pieces.filter(isOnBoard);
  const armies = Array.from({ length: game.players }, (_, i) =>
    total(pieces.filter(({ piece }) => owners.get(piece) === i + 1)),
  );
  const [smallestArmy, largestArmy] = [Math.min(...armies), Math.max(...armies)];
  return {
    startOnBoard: total(onBoard),
    startInHand: total(pieces) - total(onBoard),
    startFill: new Set(onBoard.map(({ site }) => site)).size / Math.max(1, topology.count(use)),
    startPile: highestPile(pieces),
    ...(largestArmy > 0 && { largestArmy, smallestArmy, armyRatio: largestArmy / Math.max(1, smallestArmy) }),
  };
}

/** `start` holds the pieces after the set-up, unless that fails. */
export function measureEquipment(game: Game, start: readonly PlacedPiece[] | undefined): EquipmentMeasures {
  const { players, pieces, containers, tracks, regions } = game.equipment;
  const isOwned = ({ owner }: { owner: number }) => owner >= 1 && owner <= players;
  const dice = containers.flatMap((container) => container.dice ?? []);
  const kinds = pieces.filter(({ form }) => form !== "none" && form !== "die");
  const kindsOf = (player: number) => kinds.filter(({ owner }) => owner === player).length;
  return {
    players,
    ...measureBoard(game),
    hands: containers.filter(({ form }) => form === "hand").length,
    dice: dice.length,
    ...(dice.length > 0 && { dieFaces: Math.max(...dice.map((die) => pieces[die].faces?.length ?? 0)) }),
    tracks: tracks.length,
    loopedTracks: tracks.filter((track) => track.looped).length,
    ownedTracks: tracks.filter(isOwned).length,
    ownedRegions: regions.filter(isOwned).length,
    kindsEach: Math.max(0, ...Array.from({ length: players }, (_, i) => kindsOf(i + 1))),
    unownedKinds: kinds.filter((kind) => !isOwned(kind)).length,
    largeKinds: kinds.filter(({ walks }) => walks?.length).length,
    ...(start && measureStart(game, start)),
  };
}
