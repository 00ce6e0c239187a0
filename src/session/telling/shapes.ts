/** The sites of the line or group that a test of an end rule has found. None where they cannot be told for certain. */
import type { AbsoluteDirection } from "../../board/index.js";
import type { Match, PlacedPiece } from "../../engine/index.js";
import { type Form, numberOf } from "../../language/index.js";
import type { Site } from "../../manifest/index.js";
import { Call, type Terms, wordOf } from "./terms.js";

const DIRECTION = /^(?:All|Adjacent|Orthogonal|Diagonal|OffDiagonal|SameLayer|[NESW]{1,3})$/;

class Survey {
  /** The top piece of each site of the board. */
  private readonly pieces: ReadonlyMap<number, PlacedPiece>;
  private readonly direction: AbsoluteDirection;
  private readonly last: number | undefined;

  constructor(
    private readonly call: Call,
    private readonly match: Match,
    private readonly terms: Terms,
  ) {
    const { use } = match.subgame.equipment;
    this.pieces = new Map(
      match.pieces().flatMap((piece) => (piece.site.type === use ? [[piece.site.index, piece]] : [])),
    );
    this.direction = (call.plain.map(wordOf).find((word) => DIRECTION.test(word ?? "")) ??
      "Adjacent") as AbsoluteDirection;
    const { from, to = from } = match.position.before?.move ?? {};
    this.last = to?.index;
  }

  line(): number[] {
    const { call, pieces, terms } = this;
    const { topology, use } = this.match.subgame.equipment;
    const length = numberOf(call.plain[0]);
    if (length === undefined || !call.hasOnly("through", "throughAny", "exact", "what", "whats", "top")) return [];
    const side = call.plain.slice(1).flatMap((item) => terms.side(item) ?? [])[0];
    const fits = (site: number, pivot: number) =>
      side
        ? this.ownerAt(site) === side
        : call.named("whats")
          ? this.ownerAt(site) === this.ownerAt(pivot)
          : pieces.get(site)?.piece === pieces.get(pivot)?.piece;
    const linesThrough = (pivot: number | undefined) =>
      pivot === undefined || !pieces.has(pivot) || !fits(pivot, pivot)
        ? []
        : topology.lines(use, pivot, this.direction).flatMap(({ radial, opposite = [] }) => {
            const arm = (sites: readonly number[]) => {
              const end = sites.findIndex((site) => !pieces.has(site) || !fits(site, pivot));
              return sites.slice(1, end < 0 ? undefined : end);
            };
            const run = [pivot, ...arm(radial), ...arm(opposite)];
            return run.length === length || (run.length > length && wordOf(call.named("exact")) !== "True") ? run : [];
          });
    const through = call.named("through");
    return linesThrough(
      Call.of(through, "centrePoint") ? topology.region(use, "Centre")[0] : (numberOf(through) ?? this.last),
    );
  }

  /** The pieces of one owner that are joined to the one that was played last. */
  group(): number[] {
    const { topology, use } = this.match.subgame.equipment;
    const { last, pieces } = this;
    if (last === undefined || !pieces.has(last) || this.call.named("at")) return [];
    const group = new Set([last]);
    for (const site of group)
      for (const next of topology.steps(use, site, this.direction))
        if (pieces.has(next) && this.ownerAt(next) === this.ownerAt(last)) group.add(next);
    return [...group];
  }

  private ownerAt(site: number): number | undefined {
    return this.terms.names.kind(this.pieces.get(site)?.piece)?.owner;
  }
}

export function shapeOf(test: Form, match: Match, terms: Terms): Site[] {
  const { sites, equipment } = match.subgame;
  const [line, group] = [Call.of(test, "is Line"), Call.of(test, "is Connected") ?? Call.of(test, "is Loop")];
  const found = line ? new Survey(line, match, terms).line() : group ? new Survey(group, match, terms).group() : [];
  return found.map((index) => sites.get(equipment.use, index));
}
