/** Tries a text, as far as it goes: reading, resolving, building. */
import {
  type Choice,
  type Diagnostic,
  type Fault,
  LudError,
  offsetFinder,
  read,
  type Source,
  type Span,
} from "../../language/index.js";
import { game, match } from "../../ludemes/index.js";
import { type BuildChoice, build } from "../build.js";
import { explainAll } from "../resolve-failure.js";
import { Matcher } from "../resolve-match.js";
import { vocabulary } from "./lexicon.js";

/** An error, with its span in the text that was tried. */
export interface Failure extends Span, Pick<Diagnostic, "code" | "message" | "suggestion"> {
  /** Its span is in the expanded text. */
  readonly fault?: Fault;
}

export interface Trial {
  readonly text: string;
  /** Absent if the text cannot be read. */
  readonly source?: Source;
  /** The step at which it failed. */
  readonly stage: "read" | "resolve" | "build";
  /** In the order of the file. */
  readonly failures: readonly Failure[];
}

/** Characters that all trials may read and expand. A count and not a time, so that a text always gets the same answer. */
const BUDGET = 3_000_000;
/** What a trial costs beside its text, and what it costs to explain one fault. */
const OVERHEAD = 2000;
/** Building takes about so many times as long as reading. */
const BUILD_FACTOR = 10;

export class Trials {
  /** Shared by all trials, which so match only the subtrees that have changed. */
  readonly matcher = new Matcher(vocabulary());
  private spent = 0;

  constructor(
    private readonly choice: Choice & BuildChoice,
    /** Whether it is the metadata that is tried, in place of the rules. */
    readonly ofMetadata: boolean,
  ) {}

  get isSpent(): boolean {
    return this.spent > BUDGET;
  }

  /** Counts other work, as so many characters. */
  charge(characters: number): void {
    this.spent += characters;
  }

  resolve(text: string, known?: Source): Trial {
    this.spent += text.length + OVERHEAD;
    let source: Source;
    try {
      source = known ?? read(text, this.choice);
    } catch (error) {
      if (!(error instanceof LudError)) throw error;
      return { text, stage: "read", failures: [failureOf(offsetFinder(text), error.diagnostics[0])] };
    }
    this.spent += source.expanded.length;
    if (this.ofMetadata) {
      const { problem } = source.metadata;
      return { text, stage: "read", failures: problem ? [failureOf(offsetFinder(text), problem)] : [] };
    }
    const { matcher } = this;
    const [pattern, type] = [matcher.pattern(source.rules), source.rules.head === "match" ? match : game];
    const faults = matcher.fit(pattern, type) ? [] : explainAll(matcher, source.rules, pattern, type);
    this.spent += faults.length * OVERHEAD;
    const offsets = offsetFinder(text);
    // A define or an option may paste one slip in many places.
    const failures = new Map<number, Failure>();
    for (const fault of faults) {
      const start = source.origin(fault.span?.start ?? 0);
      if (!failures.has(start)) failures.set(start, failureOf(offsets, source.diagnose(fault).diagnostics[0], fault));
    }
    return { text, source, stage: "resolve", failures: [...failures.values()].sort((a, b) => a.start - b.start) };
  }

  /** Takes a trial that has resolved on to its build. */
  build(trial: Trial): Trial {
    const { text, source, stage, failures } = trial;
    if (stage !== "resolve" || failures.length > 0 || source?.rules.head !== "game") return trial;
    this.spent += BUILD_FACTOR * (source.expanded.length + OVERHEAD);
    let fault: Fault | undefined;
    const diagnose = (found: Fault) => {
      fault = found;
      return source.diagnose(found);
    };
    try {
      build(Object.create(source, { diagnose: { value: diagnose } }), this.choice);
      return { ...trial, stage: "build" };
    } catch (error) {
      if (!(error instanceof LudError)) throw error;
      return { ...trial, stage: "build", failures: [failureOf(offsetFinder(text), error.diagnostics[0], fault)] };
    }
  }
}

function failureOf(offsets: ReturnType<typeof offsetFinder>, diagnostic: Diagnostic, fault?: Fault): Failure {
  const { code, message, suggestion } = diagnostic;
  const { from: start, to: end } = offsets(diagnostic);
  return { code, message, suggestion, start, end, fault };
}
