/** The ludemes and types of a vocabulary, arranged for looking up what may stand in a given place. */

import type { Ludeme, Param, Type } from "../ludemes/index.js";

export interface Slot {
  readonly name: string;
  readonly param: Param;
  readonly label: string | undefined;
  /** How many required slots there are from this one on. */
  readonly required: number;
}

/** One spelling of a ludeme. */
export interface Signature {
  readonly ludeme: Ludeme;
  /** The fixed words after the head. */
  readonly words: readonly string[];
  readonly slots: readonly Slot[];
}

/** A way for an argument to be of some type: it fits `leaf`, and its value then goes through `conversions`. */
export interface Route {
  readonly leaf: Extract<Type, { kind: "category" | "words" | "literal" | "list" }>;
  readonly conversions: readonly ((value: never) => unknown)[];
}

const vocabularies = new WeakMap<readonly Ludeme[], Vocabulary>();
const routes = new WeakMap<Type, readonly Route[]>();

export class Vocabulary {
  /** Rival signatures: longer names first, and otherwise in the order of their ludemes. */
  readonly byHead = new Map<string, Signature[]>();

  private constructor(ludemes: readonly Ludeme[]) {
    for (const ludeme of ludemes) {
      const slots = slotsOf(ludeme);
      const ownWords = ludeme.name.split(" ").slice(1);
      for (const spelling of [ludeme.name, ...(ludeme.aliases ?? [])]) {
        const [head, ...words] = spelling.split(" ");
        const rivals = this.byHead.get(head) ?? [];
        rivals.push({ ludeme, words: words.length > 0 ? words : ownWords, slots });
        this.byHead.set(head, rivals);
      }
    }
    for (const rivals of this.byHead.values()) rivals.sort((a, b) => b.words.length - a.words.length);
  }

  static of(ludemes: readonly Ludeme[]): Vocabulary {
    const vocabulary = vocabularies.get(ludemes) ?? new Vocabulary(ludemes);
    vocabularies.set(ludemes, vocabulary);
    return vocabulary;
  }

  /** The ludeme that a type is always written with, if there is just one name for it. */
  soleGiver(type: Type): Ludeme | undefined {
    const leaves = leavesOf([type]);
    const givers = [...this.byHead.values()].flat().filter(({ ludeme }) => ludeme.returns === leaves[0]);
    const isSole = leaves.length === 1 && givers.every(({ ludeme }) => ludeme.name === givers[0].ludeme.name);
    return isSole ? givers.at(0)?.ludeme : undefined;
  }

  /** The signatures with this head that give one of `types`, in order of preference. */
  signatures(head: string, types: readonly Type[]): readonly Signature[] {
    const rivals = this.byHead.get(head) ?? [];
    return leavesOf(types).flatMap((leaf) => rivals.filter(({ ludeme }) => ludeme.returns === leaf));
  }
}

function slotsOf(ludeme: Ludeme): Slot[] {
  const params = Object.entries(ludeme.params);
  let required = params.filter(([, { optional }]) => !optional).length;
  return params.map(([name, param]) => ({
    name,
    param,
    label: param.label === true ? name : param.label || undefined,
    required: param.optional ? required : required--,
  }));
}

export const leavesOf = (types: readonly Type[]) => [...new Set(types.flatMap(routesOf).map(({ leaf }) => leaf))];

/** In order of preference: a category's own ludemes come before the other things that may stand for it. */
export function routesOf(type: Type): readonly Route[] {
  const known = routes.get(type);
  if (known) return known;
  const found: Route[] = [];
  const seen = new Set<Type>();
  const visit = (next: Type, conversions: Route["conversions"]): void => {
    if (seen.has(next)) return;
    seen.add(next);
    if (next.kind === "anyOf") for (const option of next.options) visit(option, conversions);
    else if (next.kind === "mapped") visit(next.of, [next.convert, ...conversions]);
    else found.push({ leaf: next, conversions });
    if (next.kind === "category") for (const other of next.also()) visit(other, conversions);
  };
  visit(type, []);
  routes.set(type, found);
  return found;
}
