/** Decides what each node means, without building anything. Subtrees that are written alike are decided once. */

import { type Atom, type Form, numberOf, type Syntax } from "../language/index.js";
import type { Ludeme, Type } from "../ludemes/index.js";
import { type Route, routesOf, type Signature, type Vocabulary } from "./resolve-vocabulary.js";

/** How a node fits a type. */
export interface Fit {
  readonly route: Route;
  readonly reading: Reading;
}

export type Reading =
  { readonly kind: "atom"; readonly value: unknown } | { readonly kind: "list"; readonly items: readonly Fit[] } | Call;

export interface Call {
  readonly kind: "call";
  readonly signature: Signature;
  /** For each slot, how its argument fits, if it has one. */
  readonly args: readonly (Fit | undefined)[];
}

/** All the subtrees that are written alike, apart from their own labels. */
export interface Pattern {
  readonly id: number;
  readonly syntax: Syntax;
  readonly items: readonly Pattern[];
  fits?: Map<Type, Fit | undefined>;
  calls?: Map<Signature, Call | undefined>;
}

export class Matcher {
  private readonly patterns = new Map<string, Pattern>();

  constructor(readonly vocabulary: Vocabulary) {}

  pattern(syntax: Syntax): Pattern {
    const items: Pattern[] = [];
    let key: string;
    if (syntax.kind === "form" || syntax.kind === "list") {
      key = syntax.kind === "form" ? `(${syntax.head}` : "{";
      for (const item of syntax.items) {
        const pattern = this.pattern(item);
        items.push(pattern);
        key += item.label === undefined ? ` ${pattern.id}` : ` ${item.label}:${pattern.id}`;
      }
    } else {
      key = syntax.kind === "string" ? `"${syntax.text}` : syntax.text;
    }
    let pattern = this.patterns.get(key);
    if (!pattern) {
      pattern = { id: this.patterns.size, syntax, items, fits: undefined, calls: undefined };
      this.patterns.set(key, pattern);
    }
    return pattern;
  }

  fit(pattern: Pattern, type: Type): Fit | undefined {
    pattern.fits ??= new Map();
    let fit = pattern.fits.get(type);
    if (fit || pattern.fits.has(type)) return fit;
    for (const route of routesOf(type)) {
      const reading = this.read(pattern, route.leaf);
      if (!reading) continue;
      fit = { route, reading };
      break;
    }
    pattern.fits.set(type, fit);
    return fit;
  }

  private read(pattern: Pattern, leaf: Route["leaf"]): Reading | undefined {
    const { syntax } = pattern;
    if (syntax.kind === "form") {
      if (leaf.kind !== "category") return undefined;
      for (const signature of this.vocabulary.byHead.get(syntax.head) ?? []) {
        if (signature.ludeme.returns !== leaf || !hasWords(syntax, signature)) continue;
        pattern.calls ??= new Map();
        if (!pattern.calls.has(signature)) pattern.calls.set(signature, this.call(pattern, syntax, signature));
        const call = pattern.calls.get(signature);
        if (call) return call;
      }
      return undefined;
    }
    if (syntax.kind !== "list") {
      const value = atomValue(syntax, leaf);
      return value === undefined ? undefined : { kind: "atom", value };
    }
    if (leaf.kind !== "list") return undefined;
    const items: Fit[] = [];
    for (const item of pattern.items) {
      const fit = this.fit(item, leaf.of);
      if (!fit) return undefined;
      items.push(fit);
    }
    return { kind: "list", items };
  }

  private call(pattern: Pattern, form: Form, signature: Signature): Call | undefined {
    const args = this.assign(pattern, form, signature, (given) => !brokenGroup(signature, given));
    return args && { kind: "call", signature, args };
  }

  /** Deals the arguments out to the slots in order, each to the leftmost slot that lets the rest fit too. */
  assign(
    pattern: Pattern,
    form: Form,
    { slots, words }: Signature,
    accept: (args: Call["args"]) => boolean,
  ): Call["args"] | undefined {
    const args = new Array<Fit | undefined>(slots.length).fill(undefined);
    const place = (index: number, from: number): boolean => {
      const left = form.items.length - index;
      if (left < (slots[from]?.required ?? 0)) return false;
      if (left === 0) return accept(args);
      for (let at = from; at + left <= slots.length; at++) {
        const { label, param } = slots[at];
        if (label === form.items[index].label) {
          args[at] = this.fit(pattern.items[index], param.type);
          if (args[at] && place(index + 1, at + 1)) return true;
          args[at] = undefined;
        }
        if (!param.optional) break;
      }
      return false;
    };
    return place(words.length, 0) ? args : undefined;
  }
}

export function hasWords({ items }: Form, { words }: Signature): boolean {
  for (let index = 0; index < words.length; index++) {
    const item = items.at(index);
    if (item?.kind !== "word" || item.text !== words[index] || item.label !== undefined) return false;
  }
  return true;
}

/** The first group of alternatives that has too many or too few arguments. */
export function brokenGroup(
  { ludeme, slots }: Signature,
  args: Call["args"],
): NonNullable<Ludeme["exactlyOne"]>[number] | undefined {
  const given = (group: readonly string[]) => slots.filter(({ name }, at) => args[at] && group.includes(name)).length;
  return ludeme.exactlyOne?.find((group) => given(group) !== 1) ?? ludeme.atMostOne?.find((group) => given(group) > 1);
}

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ["Off", -1],
  ["Undefined", -1],
  ["End", -2],
  ["Infinity", 1_000_000_000],
]);

function atomValue(atom: Atom, leaf: Route["leaf"]): unknown {
  const { kind, text } = atom;
  if (leaf.kind === "words") return kind === "word" && leaf.words.includes(text) ? text : undefined;
  if (leaf.kind !== "literal" || (kind === "string") !== (leaf.name === "string")) return undefined;
  switch (leaf.name) {
    case "string":
      return text;
    case "boolean":
      return /^(?:true|false)$/i.test(text) ? text.length === 4 : undefined;
    case "integer":
      return /^[+-]?\d+$/.test(text) && Number(text) === (Number(text) | 0) ? Number(text) | 0 : CONSTANTS.get(text);
    case "number":
      return numberOf(atom) ?? CONSTANTS.get(text);
  }
}
