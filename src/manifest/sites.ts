/** Sites as plain values, and their labels. */
import type { SiteUse } from "../board/index.js";
import type { Equipment } from "./equipment.js";
import type { PieceStore } from "./manifest.js";

export interface Site {
  readonly type: SiteUse | "Hand";
  /** Its number in the rules. */
  readonly index: number;
  /** Its coordinates, or where those do not tell it from other sites, a letter for its type and its number. */
  readonly label: string;
}

/** What comes before the number of a site that has no coordinates of its own. */
export const letterOf = (type: Site["type"]): string => type[0].toLowerCase();

export class Sites {
  private readonly known: Record<SiteUse, Site[]> = { Cell: [], Vertex: [], Edge: [] };
  private slotted: readonly (readonly [Site, number])[] | undefined;
  private coordinates: readonly (string | undefined)[] | undefined;

  constructor(
    private readonly equipment: Equipment,
    private readonly firstSlot: PieceStore["firstSlot"],
  ) {}

  get(type: SiteUse, index: number): Site {
    this.known[type][index] ??= this.make(type, index);
    return this.known[type][index];
  }

  /** Every site that can hold a piece, with its slot in the state. Dice are left out. */
  slots(): readonly (readonly [Site, number])[] {
    const { topology, containers, use } = this.equipment;
    const run = (type: SiteUse, first: number, size: number, offset: number) =>
      Array.from({ length: size }, (_, i) => [this.get(type, first + i), offset + first + i] as const);
    const types = Object.entries(this.firstSlot) as [SiteUse, number][];
    this.slotted ??= [
      ...types.flatMap(([type, offset]) => run(type, 0, topology.count(type), offset)),
      ...containers.flatMap(({ form, first, size }) => (form === "hand" ? run(use, first, size, 0) : [])),
    ];
    return this.slotted;
  }

  private make(type: SiteUse, index: number): Site {
    const { use, boardSites, topology } = this.equipment;
    if (index >= boardSites && (type === use || type === "Cell"))
      return Object.freeze({ type: "Hand", index, label: `${letterOf("Hand")}${index}` });
    if (!this.coordinates) {
      const labels = Array.from({ length: use === "Edge" ? 0 : topology.count(use) }, (_, site) =>
        topology.label(use, site),
      );
      const uses = new Map<string, number>();
      for (const label of labels) uses.set(label, (uses.get(label) ?? 0) + 1);
      this.coordinates = labels.map((label) => (uses.get(label) === 1 ? label : undefined));
    }
    const label = (type === use ? this.coordinates[index] : undefined) ?? `${letterOf(type)}${index}`;
    return Object.freeze({ type, index, label });
  }
}
