/** The tree of an evaluation, in words. */
import type { Place, Span } from "../../language/index.js";
import type { Inspector } from "./inspector.js";
import { type Evaluation, isWithin, offersOf } from "./recorder.js";

export interface TraceStep {
  readonly kind: "rule" | "test" | "value" | "end rule";
  /** As it is written, with options and defines filled in, and cut short if it is long. */
  readonly text: string;
  /** Such as "false", "gives nothing" or "does not fire". It may be empty. */
  readonly result: string;
  /** Of a test, whether it held; of an end rule, whether it fired. */
  readonly holds?: boolean;
  readonly place?: Place;
  /** What it was worked out from, each like "(to) = B2". */
  readonly values: readonly string[];
  readonly steps: readonly TraceStep[];
  /** How many steps were left out before the last, if there were too many. */
  readonly omitted?: number;
}

const LONGEST_QUOTE = { step: 64, value: 40 };
const MOST_STEPS = 40;
const MOST_VALUES = 8;
const MOST_NAMED = 12;

const SITE_REGISTERS = ["from", "to", "between", "site"];
/** The ludemes whose number is a site. */
export const GIVES_SITE =
  /^(from|to|between|site|last (From|To)|ahead|where|coord|centrePoint|handSite|regionSite|trackSite .*)$/;
const SITE_TYPES = /\b(Cell|Vertex|Edge)\b/g;
const VALUES = ["number", "sites", "numbers"];

export const few = (items: readonly string[]): string =>
  items.slice(0, MOST_NAMED).join(" ") + (items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : "");

/** Frames that only the machinery knows give way to what is in them. */
const partsOf = ({ children }: Evaluation): Evaluation[] =>
  children.flatMap((child) =>
    ["offer", "list", "trial", "end", "result"].includes(child.probe.kind) ? partsOf(child) : child,
  );

const isValue = ({ probe }: Evaluation) => VALUES.includes(probe.kind);

/** The values that something read, and the tests and rules that it or those values asked. */
const through = (evaluation: Evaluation): Evaluation[] =>
  partsOf(evaluation).flatMap((part) => (isValue(part) ? [part, ...through(part)] : part));

const isAsked = ({ parent }: Evaluation): boolean =>
  parent !== undefined && (parent.probe.kind === "test" || isValue(parent) || isAsked(parent));

export class Narrator {
  constructor(private readonly inspector: Inspector) {}

  /** With `keeps`, only those of its parts that pass. */
  stepsIn(evaluation: Evaluation, keeps?: (part: Evaluation) => boolean): Pick<TraceStep, "steps" | "omitted"> {
    const parts = through(evaluation).filter((part) => !isValue(part) && (keeps?.(part) ?? true));
    const omitted = parts.length - MOST_STEPS;
    // The last test is the one that ended a search.
    const shown = omitted > 0 ? [...parts.slice(0, MOST_STEPS - 1), ...parts.slice(-1)] : parts;
    return { steps: shown.map((part) => this.step(part, keeps)), ...(omitted > 0 && { omitted }) };
  }

  step(evaluation: Evaluation, keeps?: (part: Evaluation) => boolean): TraceStep {
    const { probe, value } = evaluation;
    const [found] = probe.kind === "rule" && probe.mode === "exists" ? offersOf(evaluation) : [];
    if (found) return this.found(found);
    // Of a rule that a condition asks about, only what is written in place is told, and not each piece's own rule.
    const isWritten = (part: Evaluation) => !isAsked(evaluation) || isWithin(part.probe, probe);
    const inner = this.stepsIn(evaluation, evaluation.isDeep ? isWritten : keeps);
    const common = { ...this.heading(evaluation), values: this.valuesOf(evaluation, keeps), ...inner };
    if (probe.kind === "rule") return { kind: "rule", result: evaluation.isDeep ? yieldOf(evaluation) : "", ...common };
    if (probe.kind === "test") return { kind: "test", result: String(value !== 0), holds: value !== 0, ...common };
    if (probe.kind === "filter") {
      const result = `${value ? "lets" : "does not let"} ${evaluation.move?.notation} through`;
      return { kind: "test", result, holds: value !== 0, ...common };
    }
    if (probe.kind !== "end rule") return { kind: "value", result: `is ${this.valueOf(evaluation)}`, ...common };
    const holds = hasFired(evaluation);
    return { kind: "end rule", result: holds ? "fires" : "does not fire", holds, ...common };
  }

  heading({ probe: { span, implied } }: Evaluation): Pick<TraceStep, "text" | "place"> {
    const place = span && { place: this.inspector.game.source.locate(span) };
    return { text: implied ?? this.quote(span, LONGEST_QUOTE.step), ...place };
  }

  /** The label of a site. Where the rule at hand names another type of site, the number may be one of those. */
  site(index: number, at: Evaluation): string {
    const { sites, equipment, source } = this.inspector.game;
    const { use, boardSites, allSites, topology } = equipment;
    if (index < 0) return `${index} (no site)`;
    if (index >= (index < boardSites ? topology.count(use) : allSites)) return String(index);
    let rule = at;
    while (rule.probe.kind !== "rule" && rule.parent?.parent) rule = rule.parent;
    const named = source.expanded.slice(rule.probe.span?.start ?? 0, rule.probe.span?.end ?? 0).match(SITE_TYPES);
    const { label } = sites.get(use, index);
    const isMixed = index < boardSites && named?.some((type) => type !== use);
    return isMixed ? `${index} (${use.toLowerCase()} ${label})` : label;
  }

  /** A rule that a condition only searches for a move is told by the one that it found. */
  private found(offer: Evaluation): TraceStep {
    const { from = -1, to = -1 } = offer.registers;
    const rule = offer.parent ?? offer;
    const ends = [...new Set([from, to])].filter((site) => site >= 0).map((site) => this.site(site, rule));
    const result = `has a move${ends.length === 2 ? ` from ${ends[0]} to ${ends[1]}` : ends.map((end) => ` at ${end}`).join("")}`;
    return { kind: "rule", ...this.heading(rule), result, values: [], steps: [] };
  }

  private valuesOf(evaluation: Evaluation, keeps?: (part: Evaluation) => boolean): string[] {
    const { registers, parent, probe } = evaluation;
    const bound = Object.entries(registers)
      .filter(([name, value]) => value !== Object(parent?.registers)[name] && value >= Number(name === "level"))
      .map(([name, value]) => `(${name}) = ${SITE_REGISTERS.includes(name) ? this.site(value, evaluation) : value}`);
    const read = through(evaluation)
      .filter((part) => isValue(part) && (evaluation.isDeep || (part.isDeep && keeps?.(part))))
      .map((part) => `${this.quote(part.probe.span, LONGEST_QUOTE.value)} = ${this.valueOf(part)}`);
    const asked = probe.implied && parent?.children[parent.children.indexOf(evaluation) - 1];
    const found = asked && asked.probe.kind === "rule" && asked.probe.span === probe.span ? notationsOf(asked) : [];
    const all = [...new Set([...bound, ...read]), ...(found.length > 0 ? [few(found)] : [])];
    return all.length > MOST_VALUES ? [...all.slice(0, MOST_VALUES), `and ${all.length - MOST_VALUES} more`] : all;
  }

  private valueOf(evaluation: Evaluation): string {
    const { probe, value, members } = evaluation;
    if (probe.kind === "sites") return `{${few(members.map((site) => this.site(site, evaluation)))}}`;
    if (probe.kind === "numbers") return `{${few(members.map(String))}}`;
    const name = probe.ludeme?.name ?? "";
    if (probe.end || GIVES_SITE.test(name)) return this.site(value, evaluation);
    const piece = name === "what" && value > 0 && this.inspector.game.equipment.pieces[value];
    return piece ? `${value} (${piece.name})` : String(value);
  }

  private quote(span: Span | undefined, longest: number): string {
    const written = this.inspector.game.source.expanded.slice(span?.start ?? 0, span?.end ?? 0);
    const text = written
      .slice(written.indexOf("("))
      .replace(/\s+/g, " ")
      .replace(/([({:]) | ([)}])/g, "$1$2");
    return text.length > longest ? `${text.slice(0, text.lastIndexOf(" ", longest - 4))} ...)` : text;
  }
}

const hasFired = (evaluation: Evaluation): boolean =>
  evaluation.children.some(
    (inner) => inner.probe.kind === "result" || (inner.probe.kind === "end rule" && hasFired(inner)),
  );

export const notationsOf = (rule: Evaluation): string[] => [
  ...new Set(offersOf(rule).flatMap(({ move }) => move?.notation ?? [])),
];

function yieldOf(rule: Evaluation): string {
  const { length } = offersOf(rule);
  if (rule.probe.mode === "exists") return "has no such move";
  if (length === 0) return "gives nothing";
  return rule.probe.mode === "list"
    ? `gives ${few(notationsOf(rule))}`
    : `gives ${length} effect${length > 1 ? "s" : ""}`;
}
