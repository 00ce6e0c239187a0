/** A game's equipment without the code of its rules. */
import type { Facing, Graph } from "../board/index.js";
import { Topology, type TopologyOptions } from "../board/index.js";
import type { Compiled } from "../runtime/index.js";

export { CARD_TYPES, type Card, type Container, type Hint } from "../runtime/index.js";

export type PieceKind = Omit<Compiled.PieceKind, "moves">;
export type NamedRegion = Omit<Compiled.NamedRegion, "parts">;

export interface Equipment extends Omit<Compiled.Equipment, "pieces" | "regions" | "maps" | "values"> {
  readonly pieces: readonly PieceKind[];
  readonly regions: readonly NamedRegion[];
  readonly maps: readonly { readonly name: string }[];
}

/** As plain data. The topology measures its graph lazily, so the graph is all that it needs. */
export interface PackedEquipment extends Omit<Equipment, "topology" | "facings"> {
  readonly graph: Graph;
  readonly options: TopologyOptions;
  readonly facings: readonly (Facing | null)[];
}

const omitting = <T extends object>(value: T, name: string) =>
  Object.fromEntries(Object.entries(value).filter(([key]) => key !== name)) as T;

export function packEquipment({ topology, facings, pieces, regions, maps, ...rest }: Equipment): PackedEquipment {
  return {
    ...omitting(rest, "values"),
    pieces: pieces.map((piece) => omitting(piece, "moves")),
    regions: regions.map((region) => omitting(region, "parts")),
    maps: maps.map(({ name }) => ({ name })),
    facings: Array.from(facings, (facing) => facing ?? null),
    graph: topology.graph,
    options: topology.options,
  };
}

export const unpackEquipment = ({ graph, options, facings, ...rest }: PackedEquipment): Equipment => ({
  ...rest,
  topology: new Topology(graph, rest.use, options),
  facings: facings.map((facing) => facing ?? undefined),
});
