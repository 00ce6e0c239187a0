/** Sites and what stands on them, as plain values. */
import type { SiteUse } from "../board/graph.js";
import type { Runtime } from "../runtime/runtime.js";
import { Pieces } from "../runtime/state/pieces.js";
import type { State } from "./state.js";

export interface Site {
  readonly type: SiteUse | "Hand";
  /** Its number in the rules. */
  readonly index: number;
  /** Its coordinates, or where those do not tell it from other sites, a letter for its type and its number. */
  readonly label: string;
}

export interface PlacedPiece {
  readonly site: Site;
  readonly piece: string;
  readonly count: number;
  readonly state: number;
  readonly rotation: number;
  readonly value: number;
}

export class Sites {
  private readonly known: Record<SiteUse, Site[]> = { Cell: [], Vertex: [], Edge: [] };
  private slotted: readonly (readonly [Site, number])[] | undefined;
  private coordinates: readonly (string | undefined)[] | undefined;

  constructor(private readonly rt: Runtime) {}

  get(type: SiteUse, index: number): Site {
    this.known[type][index] ??= this.make(type, index);
    return this.known[type][index];
  }

  /** Every site that can hold a piece, with its slot in the state. Dice are left out. */
  slots(): readonly (readonly [Site, number])[] {
    const { topology, containers, use } = this.rt.equipment;
    const run = (type: SiteUse, first: number, size: number, offset: number) =>
      Array.from({ length: size }, (_, i) => [this.get(type, first + i), offset + first + i] as const);
    const types = Object.entries(this.rt.use(Pieces).firstSlot) as [SiteUse, number][];
    this.slotted ??= [
      ...types.flatMap(([type, offset]) => run(type, 0, topology.count(type), offset)),
      ...containers.flatMap(({ form, first, size }) => (form === "hand" ? run(use, first, size, 0) : [])),
    ];
    return this.slotted;
  }

  piecesIn(state: State): PlacedPiece[] {
    const { stacked, counted, fields, amount } = this.rt.use(Pieces);
    const found: PlacedPiece[] = [];
    for (const [site, slot] of this.slots()) {
      for (let level = 0; level < (stacked ? state.get(amount, slot) : 1); level++) {
        const what = state.get(fields.what, slot, level);
        const count = what > 0 && counted ? state.get(amount, slot) : 1;
        if (what === 0 || count === 0) continue;
        const trait = (name: "state" | "rotation" | "value") => state.get(fields[name], slot, level);
        found.push({
          site,
          piece: this.rt.equipment.pieces[what].name,
          count,
          state: trait("state"),
          rotation: trait("rotation"),
          value: trait("value"),
        });
      }
    }
    return found;
  }

  private make(type: SiteUse, index: number): Site {
    const { use, boardSites, topology } = this.rt.equipment;
    if (index >= boardSites && (type === use || type === "Cell"))
      return Object.freeze({ type: "Hand", index, label: `h${index}` });
    if (!this.coordinates) {
      const labels = Array.from({ length: use === "Edge" ? 0 : topology.count(use) }, (_, site) =>
        topology.label(use, site),
      );
      const uses = new Map<string, number>();
      for (const label of labels) uses.set(label, (uses.get(label) ?? 0) + 1);
      this.coordinates = labels.map((label) => (uses.get(label) === 1 ? label : undefined));
    }
    const label = (type === use ? this.coordinates[index] : undefined) ?? `${type[0].toLowerCase()}${index}`;
    return Object.freeze({ type, index, label });
  }
}
