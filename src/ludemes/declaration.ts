import type { Form, Syntax } from "../language/index.js";
import type { Example } from "./example.js";
import { type Args, asParam, type Category, type Param, type Params } from "./signature.js";

/** A fact about a whole game that follows from any one use of a ludeme, even in rules that never run. */
export type Feature = string;

/** What every declaration states, whatever it does with its arguments. */
export interface Description<P extends Params> {
  /** The head and the fixed words that follow it, as in `"is Empty"`. */
  readonly name: string;
  /** Other heads that mean the same, as `mod` does `%`. */
  readonly aliases?: readonly string[];
  /** One or two sentences for the reference. Name parameters in backticks. */
  readonly doc: string;
  readonly params: P;
  /** Groups of optional parameters of which exactly one must be given. */
  readonly exactlyOne?: readonly (readonly (keyof P & string)[])[];
  /** Groups of optional parameters that exclude each other. */
  readonly atMostOne?: readonly (readonly (keyof P & string)[])[];
  readonly features?: readonly Feature[] | ((args: Args<P>) => readonly (Feature | false | undefined)[]);
  /** Ideas of play that a game shows by using this ludeme, such as "Sowing". */
  readonly concepts?: readonly string[];
  readonly examples: readonly Example[];
}

/** A declaration with its types erased, as the resolver and the reference see it. */
export interface Ludeme extends Omit<Description<Params>, "params" | "features"> {
  readonly kind: "ludeme";
  readonly returns: Category;
  readonly params: Readonly<Record<string, Param>>;
  features(args: Args<Params>): readonly (Feature | false | undefined)[];
  build(args: Args<Params>, use: Use): unknown;
}

/** A declaration that keeps the types of its parameters, so that a use of it can be read without a cast. */
export interface Declaration<P extends Params> extends Ludeme {
  /** Never present. It carries the type. */
  readonly typed?: readonly [P];
}

/** One use of a ludeme in a game. */
export interface Use {
  readonly ludeme: Ludeme;
  readonly form: Form;
  /** The same number for uses that are written alike, arguments included. */
  readonly shape: number;
  /** How many uses this one consists of, itself included. */
  readonly size: number;
  /** The uses among its arguments, in order. */
  readonly children: readonly Use[];
  /** The values of its arguments, by parameter name. */
  readonly args: Args<Params>;
  /** Whether Ludii's bugs are played, for a value that is built before there is a `Runtime` to ask. */
  readonly asLudii: boolean;
  /** The syntax of the arguments that are given, by parameter name. */
  readonly written: Readonly<Record<string, Syntax | undefined>>;
  /** If the optimiser has respelled it, the use in the text. A ludeme whose meaning hangs on a spelling reads that. */
  readonly original?: Use;
}

export const declares = ({ ludeme, args }: Use, feature: string): boolean => ludeme.features(args).includes(feature);

/** Whether a use, or any within it, passes a test. */
export const someUse = (use: Use, test: (use: Use) => boolean): boolean =>
  test(use) || use.children.some((child) => someUse(child, test));

/** Declares a ludeme whose value is known at compile time, such as a graph or a piece. */
export function staticLudeme<const P extends Params, V>(
  spec: Description<P> & { readonly returns: Category<V>; build(args: Args<P>, use: Use): NoInfer<V> },
): Declaration<P> {
  const { features = [] } = spec;
  return {
    ...spec,
    kind: "ludeme",
    params: Object.fromEntries(Object.entries(spec.params).map(([name, param]) => [name, asParam(param)])),
    features: (args) => (typeof features === "function" ? features(args as Args<P>) : features),
    build: (args, use) => spec.build(args as Args<P>, use),
  };
}
