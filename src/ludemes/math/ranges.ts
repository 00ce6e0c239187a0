import { ir } from "../../ir/index.js";
import { Random } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

const INFINITY = 1_000_000_000;

/** A disc on A1 that slides east as far as the range allows. */
const slide = (lud: string, gives: string) => [
  { lud, given: { start: '(place "Disc1" 0)', play: "(move Slide (from 0) E (between #))" }, shows: "legal", gives },
];

export const ranges = [
  ludeme({
    name: "range",
    returns: t.range,
    doc: "The numbers from `min` to `max`, or `min` alone.",
    params: { min: t.int, max: opt(t.int) },
    examples: slide("(range 2 3)", "A1-C1 A1-D1"),
    lower(g, args) {
      const min = ir.hold(args.min(g));
      return { min, max: ir.hold(args.max?.(g) ?? min) };
    },
  }),
  ludeme({
    name: "exact",
    returns: t.range,
    doc: "The range of one number.",
    params: { value: t.int },
    examples: slide("(exact 2)", "A1-C1"),
    lower(g, args) {
      const value = ir.hold(args.value(g));
      return { min: value, max: value };
    },
  }),
  ludeme({
    name: "min",
    returns: t.range,
    doc: "The numbers from `min` up to Infinity.",
    params: { min: t.int },
    examples: slide("(min 3)", "A1-D1"),
    lower: (g, { min }) => ({ min: ir.hold(min(g)), max: ir.int(INFINITY) }),
  }),
  ludeme({
    name: "max",
    returns: t.range,
    doc: "The numbers from -1 up to `max`.",
    params: { max: t.int },
    examples: slide("(max 2)", "A1-B1 A1-C1"),
    lower: (g, { max }) => ({ min: ir.int(-1), max: ir.hold(max(g)) }),
  }),
];

export const randomValue = ludeme({
  name: "value Random",
  returns: t.int,
  doc: "A number of a range, each as likely as any other, or -1 if the range is empty.",
  params: { range: t.range },
  features: ["chance"],
  concepts: ["Chance"],
  examples: [{ lud: "(value Random (range 3 5))", shows: "(is In # {3 4 5})", gives: "true" }],
  lower(g, { range }) {
    const { min, max } = range(g);
    const count = max.sub(min).add(1);
    return ir.choose(
      min.gt(max),
      () => -1,
      () => {
        g.rt.failIf(count.le(0), "play/range", "a range to draw from holds more than 2,147,483,647 numbers");
        return g.use(Random).outcome(count).add(min);
      },
    );
  },
});
