/** Lists of numbers that the rules keep. */
import { ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { forgetValue, includes, Remembered, rememberValue } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { named, opt, words } from "../signature.js";
import * as t from "../types.js";

const LIST_FEATURE = "remembers ";
const SEEN = { start: '(set RememberValue "Seen" (sites {3 5}))' };
const SHOWN = '(values Remembered "Seen")';

const noteName = ({ name }: { readonly name?: string }) => [name !== undefined && LIST_FEATURE + name];

const everyName = (g: Scope): (string | undefined)[] => [
  undefined,
  ...[...g.rt.options.features]
    .filter((one) => one.startsWith(LIST_FEATURE))
    .map((one) => one.slice(LIST_FEATURE.length)),
];

export const rememberedValues = ludeme({
  name: "values Remembered",
  returns: t.ints,
  doc: "The numbers in the list with a name, or in the one without, earliest first.",
  params: { name: opt(t.string) },
  features: noteName,
  examples: [{ lud: SHOWN, given: SEEN, gives: "{3 5}" }],
  lower: (g, { name }) => g.use(Remembered).values(name),
});

export const remember = movesLudeme({
  name: "remember Value",
  doc: "Adds a number to the end of the list with a name, or of the one without. With `unique`, there is no move if the list has it.",
  params: { name: opt(t.string), value: t.int, unique: opt(named(t.bool)) },
  features: noteName,
  concepts: ["RememberValues"],
  examples: [
    { lud: '(remember Value "Seen" 3)', given: SEEN, shows: SHOWN, gives: "{3 5 3}" },
    { lud: '(remember Value "Seen" 3 unique:True)', given: SEEN, shows: SHOWN, gives: "{3 5}" },
  ],
  lower(g, { name, unique, ...args }, out) {
    const value = ir.hold(args.value(g));
    const isKnown = ir.all(unique?.(g) ?? false, () => includes(g.use(Remembered).values(name), value));
    ir.unless(isKnown, () => out.add({}, (move) => move.act(rememberValue({ name, value }))));
  },
});

export const forget = movesLudeme({
  name: "forget Value",
  doc: "Takes a number out of the list with a name, or out of the one without. If it comes several times, only the earliest goes.",
  params: { name: opt(t.string), value: t.int },
  examples: [{ lud: '(forget Value "Seen" 3)', given: SEEN, shows: SHOWN, gives: "{5}" }],
  lower: (g, { name, value }, out) => out.add({}, (move) => move.act(forgetValue({ name, value: value(g) }))),
});

export const forgetAll = movesLudeme({
  name: "forget Value",
  doc: "Takes out all the numbers that the list with a name holds now. Without a name, those of every list. There is no move if there are none.",
  params: { name: opt(t.string), all: words("All", ["All"]) },
  examples: [{ lud: "(forget Value All)", given: SEEN, shows: SHOWN, gives: "{}" }],
  lower(g, args, out) {
    const names = args.name === undefined ? everyName(g) : [args.name];
    const lists = names.map((name) => ({ name, values: g.use(Remembered).values(name) }));
    ir.when(
      lists.reduce((any, { values }) => any.or(values.length), ir.int(0)),
      () =>
        out.add({}, (move) => {
          for (const { name, values } of lists) values.forEach((value) => move.act(forgetValue({ name, value })));
        }),
    );
  },
});
