/** Numbers and names the items of the equipment. */

import { checkSites, Topology } from "../../board/index.js";
import { Fault } from "../../language/index.js";
import type { Container, Equipment, PieceKind } from "../../runtime/index.js";
import { CARDS, PUZZLE } from "../../runtime/index.js";
import type { Role } from "../roles.js";
import { numberIn, ownerFor } from "./names.js";
import type { Item, PiecePlan, Players } from "./types.js";

/** The feature of a game that judges straight lines as Ludii 1.3.13 does, so that one may climb and fall again. */
export const LINES_FROM_ABOVE = "lines from above";

const MOST_PIECES = 65_535;

export function assemble(items: readonly Item[], players: Players, features: ReadonlySet<string>): Equipment {
  const all = <K extends keyof Item>(kind: K) => items.flatMap((one) => (one[kind] ? [one[kind]] : []));
  const boards = all("board");
  if (boards.length !== 1)
    throw new Fault("bad-equipment", `The equipment must have one board, and has ${boards.length}.`, {
      suggestion: boards.length === 0 ? "Add one, such as (board (square 8))." : "Join their graphs with (merge ...).",
    });
  const [{ graph, use, tracks, largeStack, boardless = false, values = {} }] = boards;
  const topology = new Topology(graph(use), use, {
    layered: features.has("layers"),
    boardless,
    linesFromAbove: features.has(LINES_FROM_ABOVE),
  });
  const boardSites = Math.max(topology.count("Cell"), topology.count(use));

  const dice = all("dice")
    .flat()
    .map((die, i) => ({ ...die, name: `Die${i + 1}` }));
  const containers: Container[] = [
    { index: 0, name: "Board", form: "board", owner: 0, first: 0, size: topology.count(use) },
  ];
  let allSites = boardSites;
  const add = (form: "hand" | "dice", role: Role, size: number, more: Partial<Container> = {}) => {
    const name = `${form === "hand" ? "Hand" : "Dice"}${role === "All" ? -1 : numberIn(role)}`;
    const owner = ownerFor(role, players.count);
    containers.push({ index: containers.length, name, form, owner, first: allSites, size, ...more });
    allSites += size;
    checkSites(allSites);
  };
  const cards: PiecePlan[] = [];
  for (const { role, size, deck } of all("hand"))
    for (const one of expanded(role, players)) {
      const numbers = deck?.map((card) =>
        cards.push({ name: `Card${cards.length + 1}`, role: one, form: "card", card }),
      );
      add("hand", one, size, numbers && { name: `Deck${numberIn(one)}`, cards: numbers });
    }
  // All dice lie in one container, which belongs to the owner of the last.
  const lastDie = dice.at(-1);
  if (lastDie) add("dice", lastDie.role, dice.length, { dice: dice.map((_, i) => cards.length + i + 1) });

  const hints: { -readonly [T in keyof Equipment["hints"]]: Equipment["hints"][T] } = {
    Cell: [],
    Vertex: [],
    Edge: [],
  };
  for (const { type, list } of all("hints")) hints[type] = list;
  const plans = [...cards, ...dice, ...all("dominoes").flat(), ...all("piece")];
  return {
    players: players.count,
    facings: players.facings,
    topology,
    use,
    pieces: numberPieces(plans, cards.length, players, topology, features),
    containers,
    boardSites,
    allSites,
    tracks: tracks?.(topology) ?? [],
    regions: all("region").map((region) => ({ ...region, owner: ownerFor(region.role, players.count) })),
    maps: all("map"),
    hints,
    values,
    boardless,
    largeStack: largeStack || features.has(CARDS),
  };
}

const expanded = (role: Role, { count }: Players): Role[] =>
  role === "Each" ? Array.from({ length: count }, (_, i) => `P${i + 1}` as Role) : [role];

/** The first `inDecks` are the cards of decks, whose names have their numbers already. */
function numberPieces(
  declared: readonly PiecePlan[],
  inDecks: number,
  players: Players,
  topology: Topology,
  features: ReadonlySet<string>,
): PieceKind[] {
  const owned = declared.flatMap((plan) => expanded(plan.role, players).map((role) => ({ ...plan, role })));
  // These names gain their owner's number like any other, which gives Ball11 and Ball22.
  const balls = expanded("Each", players).map((role, i): PiecePlan => ({ name: `Ball${i + 1}`, role, form: "piece" }));
  const plans = owned.length > 0 || features.has(PUZZLE) ? owned : balls;
  if (plans.length > MOST_PIECES)
    throw new Fault(
      "limit/pieces",
      `The equipment has ${plans.length} kinds of piece, and the most is ${MOST_PIECES}.`,
    );
  const pieces = plans.map(({ role, ...plan }, i): PieceKind => {
    const owner = ownerFor(role, players.count);
    if (owner > players.count + 1)
      throw new Fault("bad-equipment", `"${plan.name}" belongs to ${role}, who is not in this game.`);
    const isNumbered = role === "Neutral" || (numberIn(role) > 0 && players.count !== 1);
    const sides = plan.sides ?? (plan.form === "tile" ? topology.graph.cells[0]?.edges.length : undefined);
    return {
      ...plan,
      index: i + 1,
      name: isNumbered && i >= inDecks && !/Domino|Die/.test(plan.name) ? plan.name + owner : plan.name,
      baseName: plan.name.replace(/(?<=\D)\d+$/, ""),
      owner,
      facing: players.facings[owner] ?? plan.facing,
      sides,
    };
  });
  return [{ index: 0, name: "Disc", baseName: "Disc", owner: 0, form: "none" }, ...pieces];
}
