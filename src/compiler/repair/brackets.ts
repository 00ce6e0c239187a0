/**
 * Repairs unmatched brackets by indentation: of all the single brackets that could be added, removed or exchanged, the
 * likeliest leaves the fewest lines at odds with their nesting.
 */

import type { Lexeme, Written } from "../../language/index.js";
import { isHead } from "./lexicon.js";
import { type Change, insert, type Repair, replace } from "./repair.js";

const PARTNER: Readonly<Record<string, string>> = { "(": ")", ")": "(", "{": "}", "}": "{" };
const BLOCK = /^(?:define|game|match|option|rulesets|metadata)$/;
const UNMATCHED = 3;
/** The cost of a bracket that faces the wrong way. It balances like two that are lost, so both are tried. */
const TURNED = 0.5;
/** Tokens that the candidates for one edit may go through in all. */
const STEPS = 500_000;

/** The top-level parts of the file, found without its brackets. Each is mended by itself. */
export function blocksOf({ tokens }: Written): (readonly Lexeme[])[] {
  const blocks: Lexeme[][] = [];
  for (const [at, token] of tokens.entries()) {
    const begins = token.leads && BLOCK.test(tokens.slice(at, at + 3).find(({ text }) => text !== "(")?.text ?? "");
    if (begins || at === 0) blocks.push([]);
    blocks[blocks.length - 1].push(token);
  }
  return blocks;
}

export function isBalanced(block: readonly Lexeme[]): boolean {
  const open: string[] = [];
  const fits = ({ kind, text }: Lexeme) =>
    kind === "open" ? open.push(text) : kind !== "close" || open.pop() === PARTNER[text];
  return block.every(fits) && open.length === 0;
}

class Layout {
  private readonly arities = new Map<string, number | undefined>();
  /** Names of ludemes, which only ever follow a round bracket. */
  readonly heads: ReadonlySet<Lexeme>;

  constructor(written: Written, block: readonly Lexeme[]) {
    for (const { kind, text } of block)
      if (kind === "string" && !this.arities.has(text)) this.arities.set(text, written.arity(text));
    const isNamed = (text: string, at: number) =>
      (block[at - 1]?.text === "(" && /^[a-z]/.test(text)) || (text !== "*" && isHead(text));
    this.heads = new Set(block.filter(({ kind, text }, at) => kind === "word" && isNamed(text, at)));
  }

  /** How far some tokens are from well-kept text. `suspects` gathers the lines that are at odds. */
  disorder(tokens: readonly Lexeme[], suspects?: Set<number>): number {
    const open: { token: Lexeme; arity?: number; items: number }[] = [];
    const outerLines: Lexeme[] = [];
    let [total, leader] = [0, tokens[0]];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const inner = open.at(-1);
      let cost = inner || at === 0 ? 0 : 1;
      if (token.leads) {
        leader = token;
        while (outerLines.length > 0 && outerLines[outerLines.length - 1].indent >= token.indent) outerLines.pop();
        if (inner) cost += misfit(token, inner.token, outerLines.at(-1));
        outerLines.push(token);
      }
      const isHeadPlace = at > 0 && tokens[at - 1].text === "(";
      if (token.kind === "close") {
        // A stray ) is passed over, and a } closes the few brackets that are still open in its list.
        const within =
          token.text === "}"
            ? open
                .slice(-4)
                .reverse()
                .findIndex((one) => one.token.text === "{")
            : -1;
        if (inner?.token.text !== PARTNER[token.text]) {
          cost += UNMATCHED * Math.max(within, 1);
          open.length -= within + 1;
        } else if (inner) {
          open.pop();
          const isUnder = leader.kind === "close" && inner.token.indent === token.indent;
          if (inner.token.line < token.line && !isUnder && token.end > token.start) cost += 0.1;
          if (inner.arity !== undefined) cost += inner.items > inner.arity ? 0.6 : inner.items < inner.arity ? 0.05 : 0;
          if (isHeadPlace) cost += 1;
        }
      } else if (isHeadPlace && token.kind !== "open") {
        if (inner) inner.arity = this.arities.get(token.text);
        if (inner?.arity === undefined && !this.heads.has(token)) cost += 0.5;
      } else {
        if (inner && token.kind !== "label") inner.items++;
        if (token.kind === "open") open.push({ token, items: 0 });
        if (isHeadPlace || this.heads.has(token)) cost += 1;
      }
      if (cost >= 0.4) for (const one of [token, tokens[at - 1], inner?.token]) if (one) suspects?.add(one.line);
      total += cost;
    }
    if (open.length > 0) suspects?.add(tokens[tokens.length - 1].line);
    return total + UNMATCHED * open.length;
  }
}

/** A line belongs in a bracket of the nearest line above that is less indented. A closer stands under its opener's line. */
function misfit(token: Lexeme, opener: Lexeme, outerLine: Lexeme | undefined): number {
  const isUnder = opener.line === outerLine?.line;
  if (token.kind === "close") return opener.indent === token.indent ? 0 : isUnder ? 0.4 : 1;
  return isUnder ? 0 : opener.indent < token.indent ? 0.5 : 1;
}

/** A repair, and the tokens that it puts for `count` of those from `at` on. */
type Splice = Repair & { readonly place: number; readonly count: number; readonly tokens: readonly Lexeme[] };

/** Repairs that together leave a block in balance. */
export interface Plan {
  readonly steps: readonly Repair[];
  readonly cost: number;
}

const BEAM = 12;
const MOST_EDITS = 4;

/** A beam search over single edits, for the plans of the fewest that balance a block. The likeliest come first. */
export function bracketPlans(written: Written, block: readonly Lexeme[]): Plan[] {
  const layout = new Layout(written, block);
  const plans: Plan[] = [];
  let beam = [{ steps: [] as Repair[], tokens: block, spent: 0, cost: 0 }];
  for (let depth = 0; depth < MOST_EDITS && beam.length > 0; depth++) {
    const successors = beam.flatMap(({ steps, tokens, spent }) => {
      const suspects = new Set<number>();
      layout.disorder(tokens, suspects);
      const ranks = new Map([...suspects].map((line, rank) => [line, rank]));
      const rank = (at: number) => ranks.get(tokens[at].line) ?? ranks.size;
      const places = [...tokens.keys()].sort((a, b) => rank(a) - rank(b));
      const edits = new Edits(written, tokens, layout.heads);
      const isApart = ({ changes: [{ start }] }: Repair) =>
        steps.every(({ changes }) => changes.every((made) => start < made.start || start >= made.end));
      return places
        .slice(0, Math.ceil((depth > 0 ? 2 * STEPS : STEPS) / beam.length / tokens.length))
        .flatMap((at) => [...edits.at(at)].filter(isApart))
        .map((step) => {
          const mended = tokens.toSpliced(step.place, step.count, ...step.tokens);
          const cost = spent + step.cost + layout.disorder(mended);
          return { steps: [...steps, step], tokens: mended, spent: spent + step.cost + 1, cost };
        });
    });
    // The same edits in another order are the same plan.
    const keyOf = ({ steps }: Plan) =>
      steps
        .map(({ changes }) => JSON.stringify(changes))
        .sort()
        .join();
    const grown = [...new Map(successors.map((plan) => [keyOf(plan), plan])).values()].sort((a, b) => a.cost - b.cost);
    plans.push(...grown.filter(({ tokens }) => isBalanced(tokens)));
    if (plans.some(({ steps }) => steps.every(({ cost }) => cost < TURNED))) break;
    beam = grown.filter(({ tokens }) => !isBalanced(tokens)).slice(0, BEAM);
  }
  return plans.sort((a, b) => a.cost - b.cost);
}

/** The single edits that bring a block nearer to balance. */
class Edits {
  /** For each closing bracket, how many more openers there are than closers. */
  private readonly lack: Record<string, number> = { ")": 0, "}": 0 };
  /** The innermost bracket that is open after each token. */
  private readonly openers: (Lexeme | undefined)[] = [];
  private readonly hasClosingLines: boolean;

  constructor(
    private readonly written: Written,
    private readonly block: readonly Lexeme[],
    private readonly heads: ReadonlySet<Lexeme>,
  ) {
    const open: Lexeme[] = [];
    for (const token of block) {
      if (token.kind === "open") this.lack[PARTNER[token.text]] += Math.sign(open.push(token));
      if (token.kind === "close") {
        this.lack[token.text]--;
        open.pop();
      }
      this.openers.push(open.at(-1));
    }
    this.hasClosingLines = /^ *[)}]/m.test(written.text);
  }

  *at(place: number): Iterable<Splice> {
    const { block, lack } = this;
    const [token, next, opener] = [block[place], block.at(place + 1), this.openers[place]];
    const { kind, text } = token;
    const closer = kind === "open" ? PARTNER[text] : text;
    const other = closer === ")" ? "}" : ")";
    const sign = kind === "open" ? 1 : -1;
    // All the places within a run of like brackets give the same text.
    const endsRun = next?.text !== text || next.leads;
    if (kind === "open" || kind === "close") {
      const isEven = lack[")"] === 0 && lack["}"] === 0;
      if ((sign * lack[closer] > 0 || (isEven && kind === "close")) && endsRun) yield this.removal(place);
      if (sign * lack[closer] > 0 && sign * lack[other] < 0)
        yield this.exchange(place, kind === "open" ? PARTNER[other] : other);
      if (sign * lack[closer] > 1) yield { ...this.exchange(place, PARTNER[text]), cost: TURNED };
      if (kind === "close" && next?.text === other && isEven) yield this.swap(place, next);
    }
    const wanted = opener && PARTNER[opener.text];
    if (opener && wanted && kind !== "label" && (next?.text !== wanted || next.leads))
      if (lack[wanted] > 0) yield this.closing(place, opener, wanted);
    if (lack[")"] < 0 && block[place - 1]?.text !== "(" && (kind === "string" || this.heads.has(token)))
      yield this.opening(place, "(");
    if (lack["}"] < 0 && place > 0 && block[place - 1].text !== "(" && kind !== "label") yield this.opening(place, "{");
  }

  /** The longer a run of like brackets, the more ways there are to slip in it. */
  private runBonus(place: number, text: string): number {
    let length = 0;
    while (length < 8 && this.block[place - length]?.text === text) length++;
    return -0.005 * length;
  }

  private removal(place: number): Splice {
    const [token, next] = [this.block[place], this.block.at(place + 1)];
    const isAlone = token.leads && /^ *\n/.test(this.written.text.slice(token.end, token.end + 80));
    const start = isAlone ? Math.max(token.start - token.indent - 1, 0) : token.start;
    const joinsWords = /\w[(){}]\w/.test(this.written.text.slice(token.start - 1, token.end + 1));
    return {
      ...{
        place,
        count: next ? 2 : 1,
        tokens: next ? [next.leads || !token.leads ? next : { ...next, leads: true }] : [],
      },
      changes: [{ start, end: token.end, text: joinsWords ? " " : "" }],
      cost: (token.kind === "open" ? 0.13 : 0.1) + this.runBonus(place, token.text),
      at: token,
      title: `Remove this ${token.text}`,
      message: `This ${token.text} is one too many.`,
    };
  }

  private exchange(place: number, text: string): Splice {
    const token = this.block[place];
    return {
      ...{ place, count: 1, tokens: [{ ...token, text, kind: text === "(" || text === "{" ? "open" : "close" }] },
      changes: [replace(token, text)],
      cost: 0.1,
      at: token,
      title: `Change to ${text}`,
      message: `This ${token.text} should be a ${text}.`,
    };
  }

  private swap(place: number, next: Lexeme): Splice {
    const token = this.block[place];
    return {
      ...{
        place,
        count: 2,
        tokens: [
          { ...token, text: next.text },
          { ...next, text: token.text },
        ],
      },
      changes: [replace(token, next.text), replace(next, token.text)],
      cost: 0.1,
      at: { start: token.start, end: next.end },
      title: "Swap the two brackets",
      message: `This ${token.text} and the ${next.text} after it are the wrong way round.`,
    };
  }

  private opening(place: number, text: string): Splice {
    const [previous, token] = [this.block[place - 1], this.block[place]];
    const trails = text === "{" && token.leads;
    const added: Lexeme = { ...(trails ? previous : token), kind: "open", text, leads: token.leads && !trails };
    const following = trails || !token.leads ? [] : [{ ...token, leads: false }];
    return {
      ...{ place, count: following.length, tokens: [added, ...following] },
      changes: [trails ? insert(previous.end, previous.kind === "label" ? "{" : " {") : insert(token.start, text)],
      cost: text === "{" && previous.kind === token.kind ? 0.12 : 0.1,
      at: trails ? previous : token,
      title: `Add the ${text}`,
      message: `A ${text} is missing ${trails ? "after" : "before"} this.`,
    };
  }

  private closing(place: number, opener: Lexeme, text: string): Splice {
    const [token, next] = [this.block[place], this.block.at(place + 1)];
    const name = /^\(\s*([^\s(){}]*)/.exec(this.written.text.slice(opener.start, opener.start + 40))?.[1] ?? "";
    const closed = opener.text === "(" ? `(${name} ...)` : "list";
    const startsBelow = opener.line < token.line;
    const lineCloses = this.block.findLast(({ leads, start }) => leads && start <= token.start)?.kind === "close";
    const joinsLine = lineCloses && token.indent === opener.indent;
    const standsAlone = startsBelow && (next?.leads ?? true) && !joinsLine && this.hasClosingLines;
    const { change, at, side } = standsAlone
      ? this.ownLine(token, next, opener, text)
      : { change: insert(token.end, text), at: token, side: "after this" };
    // One without width is not charged for closing an earlier line's bracket at the end of a line.
    const added: Lexeme = { ...token, kind: "close", text, leads: false, end: standsAlone ? token.start : token.end };
    const isAtEdge = token.kind === "close" || !next || next.leads || next.kind === "close";
    return {
      ...{ place: place + 1, count: 0, tokens: [added] },
      changes: [change],
      cost: (isAtEdge ? 0.1 : 0.105) + this.runBonus(place, text),
      at,
      title: `Add the ${text}`,
      message: `A ${text} is missing ${side}: the ${closed}${startsBelow ? ` of line ${opener.line + 1}` : ""} is never closed.`,
    };
  }

  /** Where a closer goes that stands under its opener's line. */
  private ownLine(token: Lexeme, next: Lexeme | undefined, opener: Lexeme, text: string) {
    const file = this.written.text;
    const placed = (change: Change, at = { start: change.start, end: change.end }, side = "here") => ({
      change,
      at,
      side,
    });
    if (next && Math.abs(next.indent - opener.indent - 0.5) < 1 && next.kind === "close")
      return placed(insert(next.start, text), next, "before this");
    const lineEnd = `${file}\n`.indexOf("\n", token.end);
    const margin = " ".repeat(opener.indent);
    const blank = /^\n( *)(?=\n|$)/.exec(file.slice(lineEnd, lineEnd + 200));
    if (blank && (blank[1] !== "" || !next))
      return placed({ start: lineEnd + 1, end: lineEnd + blank[0].length, text: margin + text });
    const change = insert(lineEnd, `\n${margin}${text}`);
    if (blank) return placed(change, { start: lineEnd + 1, end: lineEnd + 1 });
    return next ? placed(change, next, "before this") : placed(change, token, "after this");
  }
}
