/** Builds the tree of an evaluation from what the probes of a build report. */
import type { Probe, Probing } from "../../compiler/index.js";
import type { Game, Move } from "../../engine/index.js";
import { HEADER } from "../../manifest/index.js";

export type Registers = Readonly<Partial<Record<Probing["registers"][number], number>>>;

/** The place of an evaluation in the tree. It is the same object in every run, which lets one run steer the next. */
export class Address {
  private children: Map<string, Address> | undefined;

  child(key: string): Address {
    this.children ??= new Map();
    const found = this.children.get(key) ?? new Address();
    this.children.set(key, found);
    return found;
  }
}

export interface Evaluation {
  readonly probe: Probe;
  readonly address: Address;
  readonly parent?: Evaluation;
  readonly registers: Registers;
  readonly children: Evaluation[];
  /** Whether all within it is recorded. */
  readonly isDeep: boolean;
  /** As the rules gave it, though it may have been overruled. */
  value: number;
  readonly members: number[];
  /** What an offer wrote, or a filter tested. */
  move?: Move;
  record?: Int32Array;
}

export interface Steering {
  /** The tests, values and offers to record whole. Otherwise only the rules are, with what they ask directly. */
  readonly opens?: (address: Address) => boolean;
  /** The answers that overrule. */
  readonly overruled?: ReadonlyMap<Address, number>;
}

/** Beyond this many, no evaluation is looked into. */
const MOST_EVALUATIONS = 200_000;
/** The rules whose own moves are worked out on a copy of the state. Any other only looks ahead there. */
const GO_ON_IN_TRIALS = ["do", "seq", "while"];
const FRAMES = ["rule", "list", "trial", "end", "end rule", "result"];

export const isWithin = ({ span: inner }: Probe, { span: outer }: Probe) =>
  inner !== undefined && outer !== undefined && outer.start < inner.start && inner.end <= outer.end;

/** False for what is only worked out on the way, such as the replies that `(is Threatened)` goes through. */
function belongs(probe: Probe, { probe: outer, parent }: Evaluation): boolean {
  if (probe.kind === "trial") return outer.kind === "filter" || GO_ON_IN_TRIALS.includes(outer.ludeme?.name ?? "");
  if (outer.kind === "trial" && parent?.probe.kind === "filter") return probe.kind === "test" || probe.kind === "end";
  const asker = outer.kind === "list" && parent ? parent.probe : outer;
  const isValue = !FRAMES.includes(asker.kind) && asker.kind !== "offer" && asker.kind !== "filter";
  return !isValue || probe.kind === "list" || isWithin(probe, asker);
}

export class Recorder {
  readonly root: Evaluation;
  count = 0;
  private readonly open: { readonly evaluation: Evaluation; seen?: Map<string, number> }[];
  private bound: Record<string, number> | undefined;

  constructor(
    private readonly game: Game,
    private readonly probing: Probing,
    address: Address,
    private readonly steering: Steering = {},
  ) {
    this.root = { probe: { kind: "rule" }, address, registers: {}, children: [], isDeep: false, value: 0, members: [] };
    this.open = [{ evaluation: this.root }];
  }

  get current(): Evaluation {
    return this.open[this.open.length - 1].evaluation;
  }

  /** Whether some of the tree was left out for its size. */
  get isCut(): boolean {
    return this.count > MOST_EVALUATIONS;
  }

  /** Takes a call of the module, and gives the answer to it. */
  hear(code: number, value: number, memory: Uint8Array): number {
    const { signals, registers, probes } = this.probing;
    const [signal, subject] = [signals[~code % signals.length], Math.floor(~code / signals.length)];
    if (signal === "enter") return Number(this.enter(probes[subject], subject, memory));
    if (signal === "leave") return this.leave(value, memory);
    if (signal === "member") this.current.members.push(value);
    else this.bound = { ...this.bound, [registers[subject]]: value };
    return 0;
  }

  private enter(probe: Probe, number: number, memory: Uint8Array): boolean {
    const top = this.open[this.open.length - 1];
    const parent = top.evaluation;
    const { move: tested, ...bound } = this.bound ?? {};
    this.bound = undefined;
    const move = tested === undefined ? undefined : this.moveAt(memory, tested);
    const key = `${number} ${Object.values(bound)} ${move?.move.notation ?? ""}`;
    top.seen ??= new Map();
    const earlier = top.seen.get(key) ?? 0;
    top.seen.set(key, earlier + 1);
    const address = parent.address.child(`${key} ${earlier}`);
    const isDeep = parent.isDeep || (this.steering.opens?.(address) ?? false);
    const registers = { ...parent.registers, ...bound };
    const evaluation = { probe, address, parent, registers, children: [], isDeep, value: 0, members: [], ...move };
    this.open.push({ evaluation });
    if (!belongs(probe, parent)) return false;
    parent.children.push(evaluation);
    return ++this.count <= MOST_EVALUATIONS && (isDeep || FRAMES.includes(probe.kind));
  }

  private leave(value: number, memory: Uint8Array): number {
    const evaluation = this.current;
    this.open.pop();
    evaluation.value = value;
    const { kind, mode } = evaluation.probe;
    if (kind === "offer" && mode === "list") Object.assign(evaluation, this.moveAt(memory, value));
    return this.steering.overruled?.get(evaluation.address) ?? 0;
  }

  private moveAt({ buffer }: Uint8Array, address: number) {
    const [size] = new Int32Array(buffer, address + HEADER.size, 1);
    const record = new Int32Array(buffer.slice(address, address + size));
    return { record, move: this.game.decoder.moveAt(record, 0) };
  }
}

/** An evaluation and all within it, each before its parts. */
export function* within(evaluation: Evaluation): Generator<Evaluation> {
  yield evaluation;
  for (const child of evaluation.children) yield* within(child);
}

/** The moves or effects that a rule gave to its own sink. */
export const offersOf = ({ children }: Evaluation): Evaluation[] =>
  children.flatMap((child) => {
    const { kind } = child.probe;
    return kind === "offer" ? child : kind === "rule" || kind === "trial" ? offersOf(child) : [];
  });
