import type { Choice, Outline } from "./choice.js";
import { normaliseLines, normaliseSpaces } from "./decode.js";
import { LudError, type Place, placeFinder } from "./error.js";
import { applyChoice, type Expanded, expand } from "./expand.js";
import { Fault } from "./fault.js";
import { parseGroup } from "./parse.js";
import { didYouMean } from "./suggest.js";
import type { Form, Span } from "./syntax.js";
import { Text } from "./text.js";

/** One of the file's own defines. */
export interface LocalDefine extends Place {
  readonly name: string;
  /** Whether the rules call it under the chosen options. The second define of a name never is. */
  readonly used: boolean;
}

/** A game's text, expanded for one choice of options and parsed. */
export interface Source extends Outline {
  /** The text that spans refer to. */
  readonly expanded: string;
  /** The `(game ...)` or `(match ...)`. */
  readonly rules: Form;
  readonly defines: readonly LocalDefine[];
  /** Where a span was written. A span from the body of a standard define lies at its call. */
  locate(span: Span): Place;
  /** A fault without a span is placed at the start of the rules. */
  diagnose(fault: Fault): LudError;
}

/** Reads a `.lud` text. Throws `LudError`. */
export function read(text: string, choice: Choice = {}): Source {
  const file = new File(text);
  const expanded = file.run((plain) => expand(plain, choice));
  // Tracing where each character came from costs time that a faultless game need not spend.
  const traced = once((): Expanded => expand(file.text(true), choice));
  const locate = ({ start }: Span) => file.place(traced().rules.origin(start));
  let rules: Form;
  try {
    rules = parseRules(expanded.rules.value);
  } catch (error) {
    throw error instanceof Fault ? LudError.of(error, error.span ? locate(error.span) : file.place(0)) : error;
  }
  const defines = once(() =>
    traced().defines.map((define) => ({
      name: define.tag.slice(1, -1),
      used: traced().used.has(define),
      ...file.place(define.block?.origin(0) ?? 0),
    })),
  );
  return {
    ...expanded.outline,
    expanded: expanded.rules.value,
    rules,
    get defines() {
      return defines();
    },
    locate,
    diagnose: (fault) => LudError.of(fault, locate(fault.span ?? rules)),
  };
}

/** The options and rulesets of a `.lud` text, without the cost of expanding it. Throws `LudError`. */
export function outline(text: string, choice: Choice = {}): Outline {
  return new File(text).run((plain) => applyChoice(plain, choice).outline);
}

class File {
  private readonly written: string;
  private readonly finder = once(() => placeFinder(this.written));

  constructor(text: string) {
    this.written = normaliseLines(text);
  }

  text(traced: boolean): Text {
    return Text.file(normaliseSpaces(this.written), traced);
  }

  place(offset: number): Place {
    return this.finder()(offset);
  }

  /** Runs `work` without tracing, and once more with it if a fault needs its place. */
  run<T>(work: (text: Text) => T, traced = false): T {
    try {
      return work(this.text(traced));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error.span && !traced) return this.run(work, true);
      throw LudError.of(error, this.place(error.span?.start ?? 0));
    }
  }
}

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** The first bracket holds the rules. As in Ludii, whatever lies outside it is ignored. */
function parseRules(text: string): Form {
  const start = text.search(/\(\s*(?:game|match)\s/);
  const first = start < 0 ? text.indexOf("(") : start;
  const shape = 'A game is written (game "Name" (players ...) (equipment ...) (rules ...)).';
  const rules = first < 0 ? undefined : parseGroup(text, first).at(0);
  if (rules?.kind !== "form") {
    const empty = text.trim() === "";
    throw new Fault("no-game", empty ? "The text is empty of rules." : "The text holds no game.", {
      suggestion: shape,
    });
  }
  if (rules.head === "game" || rules.head === "match") return rules;
  throw new Fault("no-game", `Expected (game ...) or (match ...), but found (${rules.head} ...).`, {
    span: rules,
    suggestion: didYouMean(rules.head, ["game", "match"]) ?? shape,
  });
}
