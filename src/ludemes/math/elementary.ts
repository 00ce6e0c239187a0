/** The functions of real numbers that WebAssembly lacks, by series. They are good to far more than single precision. */
import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../../runtime/index.js";

export type RealFunction = (rt: Runtime, x: Expr) => Expr;

const TERMS = 30;
const LARGEST_SINGLE = 3.4028235677973366e38;
/** A number of this size has no bits left for a fraction, so adding it rounds. */
const WHOLE = 1.5 * 2 ** 52;

const nearestWhole = (x: Expr) => x.add(WHOLE).sub(WHOLE);

/** The nearest single-precision number, by Veltkamp's splitting. */
export function single(x: Expr): Expr {
  if (x.constant !== undefined) return ir.f64(Math.fround(x.constant));
  const value = ir.pin(x);
  const spread = value.mul(2 ** 29 + 1);
  return value
    .abs()
    .lt(LARGEST_SINGLE)
    .select(spread.sub(spread.sub(value)), value.mul(Infinity));
}

function real(name: string, known: (x: number) => number, body: RealFunction): RealFunction {
  return (rt, x) => {
    if (x.constant !== undefined) return ir.f64(known(x.constant));
    const func = rt.func(name, { params: ["f64"], result: "f64" }, (value) => body(rt, value));
    return ir.call(func, x);
  };
}

/** The sum of a series, each of whose terms is the one before times `ratio`. */
function series(first: Expr, ratio: (n: Expr) => Expr): Expr {
  const [sum, term] = [first, first].map(ir.variable);
  ir.range(1, TERMS, (n) => {
    term.set(term.mul(ratio(n.float())));
    sum.increment(term);
  });
  return ir.hold(sum);
}

/** By repeated squaring. */
export function wholePower(rt: Runtime, base: Expr, exponent: Expr): Expr {
  const func = rt.func("whole power", { params: ["f64", "i32"], result: "f64" }, (x, n) => {
    const [result, square, left] = [ir.f64(1), x, n.abs()].map(ir.variable);
    ir.loopWhile(
      () => left.ne(0),
      () => {
        ir.when(left.and(1), () => result.set(result.mul(square)));
        square.set(square.mul(square));
        left.set(left.shrU(1));
      },
    );
    return n.lt(0).select(ir.f64(1).div(result), result);
  });
  return ir.call(func, base, exponent);
}

export const exp = real("exp", Math.exp, (rt, x) => {
  const bounded = x.lt(-1000).select(-1000, x.gt(1000).select(1000, x));
  const whole = bounded.truncate();
  const rest = bounded.sub(whole);
  return wholePower(rt, ir.f64(Math.E), whole).mul(series(ir.f64(1), (n) => rest.div(n)));
});

export const log = real("log", Math.log, (_, x) =>
  ir.search(ir.f64(NaN), (answer) => {
    ir.when(x.eq(0), () => answer(ir.f64(-Infinity)));
    ir.when(x.eq(Infinity), () => answer(x));
    ir.when(x.gt(0), () => {
      const [rest, doublings] = [x, ir.f64(0)].map(ir.variable);
      for (const [isOutside, step] of [
        [() => rest.gt(1.5), 1],
        [() => rest.lt(0.75), -1],
      ] as const)
        ir.loopWhile(isOutside, () => {
          rest.set(rest.div(2 ** step));
          doublings.increment(step);
        });
      const z = ir.pin(rest.sub(1).div(rest.add(1)));
      const ratio = (n: Expr) => z.mul(z).mul(n.sub(0.5)).div(n.add(0.5));
      answer(series(z.mul(2), ratio).add(doublings.mul(Math.LN2)));
    });
  }),
);

export const log10 = real("log10", Math.log10, (rt, x) => log(rt, x).div(Math.LN10));

export const sin = real("sin", Math.sin, (_, x) => {
  const angle = ir.pin(x.sub(nearestWhole(x.div(2 * Math.PI)).mul(2 * Math.PI)));
  return series(angle, (n) => angle.mul(angle).div(n.mul(-4).mul(n.add(0.5))));
});

export const cos = real("cos", Math.cos, (rt, x) => sin(rt, x.add(Math.PI / 2)));
export const tan = real("tan", Math.tan, (rt, x) => sin(rt, x).div(cos(rt, x)));

export function realPower(rt: Runtime, base: Expr, exponent: Expr): Expr {
  if (base.constant !== undefined && exponent.constant !== undefined) return ir.f64(base.constant ** exponent.constant);
  const whole = exponent.truncate();
  return ir.choose(
    exponent.eq(whole),
    () => wholePower(rt, base, whole),
    () => exp(rt, log(rt, base).mul(exponent)),
  );
}
