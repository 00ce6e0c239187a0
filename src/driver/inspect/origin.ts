/** How a legal move came to be offered: the rules that lead to it, and the tests that were made on the way. */
import { HEADER } from "../../manifest/index.js";
import type { Lister } from "./inspector.js";
import { type Evaluation, offersOf, within } from "./recorder.js";
import type { Narrator, TraceStep } from "./steps.js";

const actionsOf = (record: Int32Array) => `,${record.subarray(HEADER.bytes / 4, record[HEADER.actionsEnd / 4] / 4)},`;

/** An offer, then the one in its rule's own list that it passes on, and so on inwards. */
function chainOf(offer: Evaluation): Evaluation[] {
  const { record, parent, move } = offer;
  const listed = parent?.children.filter(({ probe }) => probe.kind === "list").flatMap(offersOf) ?? [];
  const inner = listed.find(
    (one) =>
      one.move?.notation === move?.notation &&
      record &&
      one.record &&
      actionsOf(record).includes(actionsOf(one.record)),
  );
  return [offer, ...(inner ? chainOf(inner) : [])];
}

/** What a rule asked before it came to `next`, without what it asked for the sake of other moves. */
function leadingTo(next: Evaluation, { move }: Evaluation): Evaluation[] {
  const { children = [], registers = {} } = next.parent ?? {};
  const asked = (one: Evaluation) => !["rule", "offer", "list", "trial", "filter"].includes(one.probe.kind);
  const before = children.slice(0, children.indexOf(next));
  const ofMove = { from: move?.from?.index, to: move?.to?.index, ...(next.probe.kind === "rule" && next.registers) };
  const isOwn = (one: Evaluation) =>
    Object.entries(one.registers).every(
      ([name, value]) =>
        value === Object(registers)[name] ||
        value === Object(ofMove)[name] ||
        (name === "between" && one.registers.to === ofMove.to),
    );
  const lastRun = before.findLastIndex((one) => one.probe.kind !== "test" || one.value === 0) + 1;
  return before.filter((one, at) => asked(one) && (isOwn(one) || (at >= lastRun && next.probe.kind === "offer")));
}

export function originOf(list: Lister, narrator: Narrator, bytes: Uint8Array): readonly TraceStep[] {
  const record = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4).join();
  const { root } = list().recorder;
  const offer = offersOf(root).find((one) => one.record?.join() === record);
  if (!offer) return [];
  const chain = chainOf(offer);
  const records = chain.map((one) => one.record?.join());
  const filters = [...within(root)].filter(
    (one) => one.probe.kind === "filter" && records.includes(one.record?.join()),
  );
  const [opened, path] = [new Set([...chain, ...filters].map(({ address }) => address)), new Set<unknown>()];
  for (let at: Evaluation | undefined = chain.at(-1); at; at = at.parent) {
    path.add(at.address);
    for (const { address } of leadingTo(at, offer)) opened.add(address);
  }
  const whole = list({ opens: (address) => opened.has(address) }).recorder.root;
  return narrator.stepsIn(whole, (part) => part.isDeep || path.has(part.address)).steps;
}
