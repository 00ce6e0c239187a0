/**
 * Games as vectors of concepts, compared by their cosine. A concept weighs as much as it tells: the logarithm of how
 * rare it is among the games at hand.
 */
import type { Taxonomy } from "./taxonomy.js";

export interface Profiled {
  readonly concepts: readonly string[];
}

export interface Neighbour<G> {
  readonly game: G;
  /** From 0, for nothing in common, to 1. */
  readonly similarity: number;
  /** The concepts in common, rarest first. */
  readonly shared: readonly string[];
}

export class Similarity<G extends Profiled> {
  private readonly counts = new Map<string, number>();
  private readonly weights = new Map<string, number>();
  private readonly lengths: readonly number[];

  constructor(
    taxonomy: Taxonomy,
    readonly games: readonly G[],
  ) {
    for (const { concepts } of games) for (const id of concepts) this.counts.set(id, this.count(id) + 1);
    // The ones that are added keep a weight finite for a concept of no game, and above 0 for one of all.
    for (const { id, compared } of taxonomy.values())
      if (compared) this.weights.set(id, Math.log((games.length + 2) / (this.count(id) + 1)));
    this.lengths = games.map(({ concepts }) => Math.sqrt(this.weigh(concepts)));
  }

  /** How many of the games show a concept. */
  count(id: string): number {
    return this.counts.get(id) ?? 0;
  }

  /** The nearest first, and equals in the order of the collection. `skip` leaves out the game itself. */
  nearest(concepts: readonly string[], limit: number, skip: (game: G) => boolean = () => false): Neighbour<G>[] {
    const own = new Set(concepts.filter((id) => this.weights.has(id)));
    const length = Math.sqrt(this.weigh(concepts));
    return this.games
      .flatMap((game, i) => {
        const shared = skip(game) ? [] : game.concepts.filter((id) => own.has(id));
        const similarity = Math.min(1, this.weigh(shared) / (length * this.lengths[i]));
        return shared.length > 0 ? { game, similarity, shared } : [];
      })
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, limit)
      .map((found) => ({ ...found, shared: found.shared.toSorted((a, b) => this.count(a) - this.count(b)) }));
  }

  private weigh(concepts: readonly string[]): number {
    return concepts.reduce((sum, id) => sum + (this.weights.get(id) ?? 0), 0);
  }
}

export interface Agreement {
  readonly family: string;
  readonly games: number;
  /** How many of them have their nearest neighbour in the family. */
  readonly agreeing: number;
}

/** A check of the measure against a classification that it never sees. A neighbour without a family disagrees. */
export function agreementByFamily<G extends Profiled>(
  similarity: Similarity<G>,
  familyOf: (game: G) => string | undefined,
): Agreement[] {
  const families = new Set(similarity.games.flatMap((game) => familyOf(game) ?? []));
  return [...families].sort().map((family) => {
    const members = similarity.games.filter((game) => familyOf(game) === family);
    const neighbours = members.flatMap((game) => similarity.nearest(game.concepts, 1, (other) => other === game));
    return {
      family,
      games: members.length,
      agreeing: neighbours.filter(({ game }) => familyOf(game) === family).length,
    };
  });
}
