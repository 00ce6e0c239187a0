/** Ludemes that become code. */

import { located } from "../language/index.js";
import type { Code, Register, Scope } from "../runtime/index.js";
import { type Overridable, overridable } from "../runtime/index.js";
import { type Declaration, type Description, type Ludeme, staticLudeme, type Use } from "./declaration.js";
import type { Facets } from "./facets.js";
import { probed } from "./probing.js";
import { type Args, type Category, category, type Params, type Type } from "./signature.js";

/** How a kind of code is put in a function of its own, so that its uses share one copy. */
export type Sharing<V, X extends unknown[]> = (name: string, code: Code<V, X>, g: Scope, ...extra: X) => V;

export type CodeCategory<V, X extends unknown[]> = Category<Code<V, X>> & {
  readonly share?: Sharing<V, X>;
  /** What a ludeme receives, given what its caller passed. */
  readonly enter?: (...extra: X) => X;
};

export function codeCategory<V, X extends unknown[] = []>(
  name: string,
  doc: string,
  also?: () => readonly Type<Code<V, X>>[],
  share?: Sharing<V, X>,
): CodeCategory<V, X> {
  return { ...category(name, doc, also), share };
}

/** Copies of one shape are inlined until they add up to this many ludemes. */
const INLINE_BUDGET = 96;
/** Smaller code is always inlined. */
const TINY = 8;
/** Larger code gets a function of its own even for one use, since engines are slow to compile huge functions. */
const HUGE = 400;

const uses = new WeakMap<object, Use>();
const declaredFacets = new WeakMap<Ludeme, Facets<Params>>();

/** The ludeme and arguments behind a piece of code, for fast paths that depend on the shape of the rules. */
export const useOf = (code: object | undefined): Use | undefined => code && uses.get(code);

/** The arguments of some code, if it is a use of one of these declarations. */
export function argsOf<P extends Params>(
  code: object | undefined,
  ...among: readonly Declaration<P>[]
): Args<P> | undefined {
  const use = useOf(code);
  return use && among.includes(use.ludeme) ? (use.args as Args<P>) : undefined;
}

/** The facets of the ludeme behind some code, and the arguments to give them. Code that the compiler made up has none. */
export function facetsOf(code: object | undefined): { facets: Facets<Params>; args: Args<Params> } {
  const use = useOf(code);
  return { facets: (use && declaredFacets.get(use.ludeme)) ?? {}, args: use?.args ?? {} };
}

/** The register that a number is, as `(to)` is "to". */
export function registerOf(code: object | undefined): Register | undefined {
  const { facets, args } = facetsOf(code);
  return facets.register?.(args);
}

function deservesFunction({ rt }: Scope, { size, shape }: Use): boolean {
  if (size < TINY) return false;
  const copies = rt.memo(deservesFunction, () => new Map<number, number>());
  const before = copies.get(shape) ?? 0;
  copies.set(shape, before + 1);
  return size >= HUGE || (before > 0 && (before + 1) * size > INLINE_BUDGET);
}

export type CodeDescription<P extends Params, V, X extends unknown[]> = Description<P> &
  Facets<P> & {
    readonly returns: CodeCategory<V, X>;
    /** Builds the code for one use. It may be called many times, or never. */
    lower(g: Scope, args: Args<P>, ...extra: X): NoInfer<V>;
  };

export interface CodeDeclaration<P extends Params, V, X extends unknown[]> extends Declaration<P> {
  /** Its meaning, which a fast path may override. */
  readonly lower: Overridable<Scope, [args: Args<P>, ...extra: X], V>;
}

/** Builds the value of a use, whose code is `_code`. The rules work it out `anew` each time. */
export const evaluated = overridable((g: Scope, _use: Use, _code: object, anew: (g: Scope) => unknown) => anew(g));

/** Declares a ludeme that is evaluated during play. */
export function ludeme<const P extends Params, V, X extends unknown[]>(
  spec: CodeDescription<P, V, X>,
): CodeDeclaration<P, V, X> {
  const { share, enter } = spec.returns;
  const lower = overridable<Scope, [Args<P>, ...X], V>(spec.lower);
  const declared = staticLudeme({
    ...spec,
    build(args: Args<P>, use): Code<V, X> {
      const inline: Code<V, X> = (g, ...extra) => {
        const outer = g.rt.span;
        g.rt.span = use.form;
        const value = located(use.form, () => lower(g, args, ...(enter?.(...extra) ?? extra)));
        g.rt.span = outer;
        return value;
      };
      const placed: Code<V, X> = (g, ...extra) =>
        (g.recall(use.shape) as V | undefined) ??
        (share && deservesFunction(g, use)
          ? share(`${spec.name} ${use.shape}`, inline, g, ...extra)
          : inline(g, ...extra));
      const code: Code<V, X> = (g, ...extra) =>
        g.rt.options.watch
          ? probed(g, use, extra, () => placed(g, ...extra))
          : (evaluated(g, use, code, (inner) => placed(inner, ...extra)) as V);
      uses.set(code, use);
      return Object.assign(code, { shape: use.shape, span: use.form });
    },
  });
  const whole = { ...declared, lower };
  declaredFacets.set(whole, spec as Facets<Params>);
  return whole;
}
