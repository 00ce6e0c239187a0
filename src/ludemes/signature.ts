/** The vocabulary of signatures: types, the ways to combine them, and parameters. */

/** What an argument may look like. `V` is the value that a ludeme receives for it. */
export type Type<V = unknown> = Shape & { readonly value?: readonly [V] };

type Shape =
  | { readonly kind: "category"; readonly name: string; readonly doc: string; readonly also: () => readonly Type[] }
  | { readonly kind: "words"; readonly name: string; readonly words: readonly string[] }
  | { readonly kind: "literal"; readonly name: LiteralName }
  | { readonly kind: "list"; readonly of: Type }
  | { readonly kind: "anyOf"; readonly options: readonly Type[] }
  | { readonly kind: "mapped"; readonly of: Type; readonly convert: (value: never) => unknown };

type LiteralName = "string" | "integer" | "number" | "boolean";

export type Category<V = unknown> = Type<V> & { readonly kind: "category" };
export type ValueOf<T> = T extends { readonly value?: readonly [infer V] } ? V : never;

/** A kind of value that ludemes return. `also` lists the other things that may stand for one, such as a literal. */
export function category<V>(name: string, doc: string, also: () => readonly Type<V>[] = () => []): Category<V> {
  return { kind: "category", name, doc, also };
}

/** One of a fixed set of case-sensitive words. */
export function words<const W extends string>(name: string, list: readonly W[]): Type<W> {
  return { kind: "words", name, words: list };
}

export const literal = {
  string: { kind: "literal", name: "string" } as Type<string>,
  /** A whole number, or one of Off, End, Undefined and Infinity. */
  integer: { kind: "literal", name: "integer" } as Type<number>,
  /** A number, with or without decimals. */
  number: { kind: "literal", name: "number" } as Type<number>,
  /** True or False, in any letter case. */
  boolean: { kind: "literal", name: "boolean" } as Type<boolean>,
};

/** `{a b c}` */
export function list<V>(of: Type<V>): Type<readonly V[]> {
  return { kind: "list", of };
}

/** The first of the options that fits. */
export function anyOf<T extends readonly Type[]>(...options: T): Type<ValueOf<T[number]>> {
  return { kind: "anyOf", options };
}

export function mapped<A, B>(of: Type<A>, convert: (value: A) => B): Type<B> {
  return { kind: "mapped", of, convert };
}

/** A single item or a braced list of them, received as a list. */
export function oneOrMore<V>(of: Type<V>): Type<readonly V[]> {
  return anyOf(
    mapped(of, (value): readonly V[] => [value]),
    list(of),
  );
}

/** One of several types, received under the key of the one that fitted. */
export function either<T extends Record<string, Type>>(options: T): Type<{ readonly [K in keyof T]?: ValueOf<T[K]> }> {
  const keyed = Object.entries(options).map(([key, of]) => mapped(of, (value) => ({ [key]: value })));
  return { kind: "anyOf", options: keyed };
}

export interface Param<V = unknown> {
  readonly kind: "param";
  readonly type: Type;
  readonly optional: boolean;
  /** The label that the argument must carry; `true` stands for the parameter's own name. */
  readonly label: string | boolean;
  /** What the ludeme receives when an optional argument is left out. */
  readonly fallback?: unknown;
  readonly value?: readonly [V];
}

/** Parameters in the order of their arguments. A bare type is a required argument without a label. */
export type Params = Readonly<Record<string, Type | Param>>;
export type Args<P extends Params> = { readonly [K in keyof P]: ValueOf<P[K]> };

export function asParam<V>(param: Type<V> | Param<V>): Param<V> {
  return param.kind === "param" ? param : { kind: "param", type: param, optional: false, label: false };
}

/** An argument written `label:value`. The label is the parameter's name unless one is given. */
export function named<V>(type: Type<V>, label?: string): Param<V> {
  return { ...asParam(type), label: label ?? true };
}

export function opt<V>(param: Type<V> | Param<V>): Param<V | undefined>;
export function opt<V>(param: Type<V> | Param<V>, fallback: NoInfer<V>): Param<V>;
export function opt<V>(param: Type<V> | Param<V>, fallback?: V): Param<V | undefined> {
  return { ...asParam(param), optional: true, fallback };
}
