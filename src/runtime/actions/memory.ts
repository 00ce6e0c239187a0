/** The actions that change what the rules keep in mind. */
import type { Int } from "../../ir/index.js";
import { Pending } from "../state/pending.js";
import { Remembered } from "../state/remembered.js";
import { Turn } from "../state/turn.js";
import { Variables } from "../state/variables.js";
import { action } from "./action.js";

type Value = { readonly value: Int };
type NamedValue = Value & { readonly name?: string };

const described =
  (kind: string) =>
  ({ name, value }: { readonly name?: string; readonly value: number }) => ({
    kind,
    detail: name === undefined ? value : `${name} ${value}`,
  });

export const setVariable = action<NamedValue>({
  name: "set var",
  apply: (rt, { name, value }) => rt.use(Variables).named(name).set(value),
  describe: described("var"),
});

export const rememberValue = action<NamedValue>({
  name: "remember",
  apply: (rt, { name, value }) => rt.use(Remembered).add(name, value),
  describe: described("remember"),
});

export const forgetValue = action<NamedValue>({
  name: "forget",
  apply: (rt, { name, value }) => rt.use(Remembered).remove(name, value),
  describe: described("forget"),
});

export const setCounter = action<Value>({
  name: "set counter",
  apply: (rt, { value }) => rt.use(Turn).counter.set(value),
  describe: described("counter"),
});

/** -1 stands for no value in particular, and is kept as 1. */
export const setPending = action<Value>({
  name: "set pending",
  apply: (rt, { value }) => rt.use(Pending).add(value.eq(-1).select(1, value)),
  describe: described("pending"),
});
