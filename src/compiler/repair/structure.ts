/** Repairs of how a form's arguments are grouped, labelled and ordered. */
import type { Form, Syntax } from "../../language/index.js";
import { type Phrase, type Written, whole } from "../../language/index.js";
import { hasWords, type Matcher } from "../resolve-match.js";
import type { Signature } from "../resolve-vocabulary.js";
import { FRAME, isHead, labelsIn, leavesIn, vocabulary } from "./lexicon.js";
import { character, insert, type Repair, replace } from "./repair.js";

/** The ludemes that get left out round their arguments, the likeliest first. */
const WRAPPERS =
  "sites to then apply square rectangle result directions from play end start piece board between equipment rules players player".split(
    " ",
  );
/** Within these, several moves are there to choose from. Anywhere else they all happen. */
const CHOOSERS = /^(?:play|piece|forEach|priority)$/;
/** How far from the fault a run of arguments may begin, or an argument move. */
const REACH = 6;
const MOST_ITEMS = 1000;
/** In characters of the expanded text. */
const LONGEST_WRAPPED = 10_000;

/** The arguments of one form or list, about the one at which the fault showed. */
export class Arguments {
  private readonly items: readonly Phrase[];
  private readonly title: string;

  constructor(
    private readonly written: Written,
    private readonly holder: Phrase,
    private readonly index: number,
    /** Of the form that takes the arguments. */
    private readonly signatures: readonly Signature[],
    /** Whether the fault is that of the holder as a whole, which lacks something. */
    private readonly isIncomplete = false,
  ) {
    this.items = holder.items;
    const words = signatures.find(({ words }) => words.every((word, at) => holder.items[at]?.text === word))?.words;
    this.title =
      holder.text === "define"
        ? `The define ${holder.items[0]?.text}`
        : holder.kind === "list"
          ? "This list"
          : `(${[holder.text, ...(words ?? [])].join(" ")} ...)`;
  }

  *repairs(): Iterable<Repair> {
    if (this.items.length > MOST_ITEMS) return;
    yield* this.groupings();
    yield* this.labellings();
    yield* this.reorderings();
    yield* this.closings();
  }

  /** The runs of arguments that take in the one at fault or end just before it, the longest first. */
  private *runs(withLabels = false): Iterable<readonly Phrase[]> {
    const { items, index } = this;
    const starts = new Set([0, 1, 2, index - 2, index - 1, index].filter((at) => at >= 0 && at <= index));
    for (const start of starts) {
      const labelled = items.findIndex(({ label }, at) => label && at > start);
      const limit = labelled < 0 || withLabels ? items.length : labelled;
      for (const end of new Set([limit, limit - 1, limit - 2, labelled, index + 2, index + 1, index]))
        if (end > start && end >= index && end <= limit) yield items.slice(start, end);
    }
  }

  private enclose(run: readonly Phrase[], open: string, close: string): Pick<Repair, "changes" | "at"> {
    const { text } = this.written;
    const [first, last] = [run[0], run[run.length - 1]];
    const previous = this.written.tokens.findLast(({ end }) => end <= first.start);
    const trails = open === "{" && previous && text.slice(previous.end, first.start).includes("\n");
    const hangs = /^ *\n\s*$/.test(text.slice(last.end, this.holder.end - 1));
    const changes = [
      trails ? insert(previous.end, previous.kind === "label" ? open : ` ${open}`) : insert(first.start, open),
      insert(hangs ? this.holder.end - 1 : last.end, close),
    ];
    return { changes, at: { start: trails ? previous.start : first.start, end: changes[1].end } };
  }

  private *groupings(): Iterable<Repair> {
    const { holder, title, written } = this;
    const takesList = leavesIn(this.signatures).some(({ kind }) => kind === "list");
    const isCall = ({ kind, text }: Phrase) => kind === "form" || written.arity(text) !== undefined;
    for (const run of this.runs()) {
      const [first] = run;
      const isAlike = run.every((item) => (isCall(first) ? isCall(item) : item.kind === first.kind));
      const shortness = 0.1 / run.length;
      if (takesList && (run.length > 1 ? isAlike || run.length > 2 : !this.isIncomplete))
        yield {
          ...this.enclose(run, "{", "}"),
          cost: (run.length > 1 ? 1.1 : 1.35) + shortness + (isAlike ? 0 : 0.3),
          title: "Add the braces",
          message: run.length > 1 ? `${title} takes these ${run.length} only as a list.` : undefined,
          suggestion: `Put ${run.length > 1 ? "them" : "it"} in {braces}.`,
        };
      const joiners = CHOOSERS.test(holder.text) && !first.label ? ["or", "and"] : ["and", "or"];
      const isList = run.length === 1 && first.kind === "list";
      if (holder.kind === "form" && (isList || (run.length > 1 && run.every(isCall))))
        for (const [rank, joiner] of joiners.entries())
          yield {
            ...(run.length > 2 ? this.enclose(run, `(${joiner} {`, "})") : this.enclose(run, `(${joiner} `, ")")),
            cost: 1.55 + shortness + rank / 4,
            title: `Join them with (${joiner} ...)`,
            message: `${title} takes one rule here, but found ${isList ? "a list" : run.length}.`,
            suggestion: `Join them with (${joiner} ...).`,
          };
    }
    for (const run of this.runs(true)) {
      const [{ kind, text }] = run;
      const isHeaded =
        kind === "word" ? isHead(text) : kind === "string" && (written.arity(text) ?? 0) >= run.length - 1;
      if (isHeaded && run.length > 1)
        yield {
          ...this.enclose(run, "(", ")"),
          cost: 0.7 + 0.1 / run.length,
          title: "Add the brackets",
          message: `${text} and its arguments need brackets round them.`,
        };
    }
  }

  /** Puts some arguments into the ludeme that makes of them what is wanted. `given` are the arguments as expanded. */
  *wrappings(matcher: Matcher, given: readonly Syntax[]): Iterable<Repair> {
    if (given.length !== this.items.length) return;
    const wanted = new Set(leavesIn(this.signatures));
    for (const run of this.runs(true)) {
      const start = this.items.indexOf(run[0]);
      if (given[start + run.length - 1].end - given[start].start > LONGEST_WRAPPED) continue;
      const items = given
        .slice(start, start + run.length)
        .map((item, at) => (at > 0 ? item : { ...item, label: undefined }));
      const fixed = run[0].kind === "word" ? headsTaking(run[0].text) : [];
      for (const [rank, head] of [...new Set([...WRAPPERS, ...fixed])].entries()) {
        const givers = (vocabulary().byHead.get(head) ?? []).filter(({ ludeme }) => wanted.has(ludeme.returns));
        if (givers.length === 0) continue;
        const pattern = matcher.pattern({ kind: "form", head, items, start: 0, end: 0 });
        if (!givers.some(({ ludeme }) => matcher.fit(pattern, ludeme.returns))) continue;
        const inner = this.written.slice({ start: run[0].start, end: run[run.length - 1].end });
        const shown = `(${head} ${inner.length > 24 || inner.includes("\n") ? "..." : inner})`;
        yield {
          ...this.enclose(run, `(${head} `, ")"),
          cost: (fixed.includes(head) ? 1.05 : 1.45) + rank / 200 - Math.min(run.length, 4) / 1000,
          title: `Change to ${shown}`,
          message: `${this.title} does not take this by itself, but within (${head} ...).`,
          suggestion: `Did you mean ${shown}?`,
        };
      }
    }
  }

  private *labellings(): Iterable<Repair> {
    const { items, index, holder, title } = this;
    if (holder.kind !== "form" || FRAME.includes(holder.text)) return;
    const own = this.signatures.filter(({ words }) => words.every((word, at) => items[at]?.text === word));
    for (const at of [index, index - 1, index - 2]) {
      const item = items[at];
      if (!item || item.label || own.some(({ words }) => at < words.length)) continue;
      for (const [rank, label] of [...labelsIn(own)].entries()) {
        const isUsual = this.written.text.includes(`${label}:`);
        yield {
          changes: [insert(item.start, `${label}:`)],
          cost: 1.25 + (index - at) / 10 + rank / 500 - (isUsual ? 0.02 : 0),
          at: item,
          title: `Add ${label}:`,
          message: `In ${title}, this argument needs a label.`,
          suggestion: `Put ${label}: before it.`,
        };
      }
    }
  }

  private *reorderings(): Iterable<Repair> {
    const { items, index, written, title, holder } = this;
    const textOf = (node: Phrase) => written.slice(whole(node));
    for (const at of [index, index - 1, index + 1]) {
      const [previous, item] = [items[at - 1] ?? holder.head, items[at]];
      if (!item || !previous) continue;
      const isTwin =
        at > 0 ? [textOf(items[at - 1]), written.slice(previous)].includes(textOf(item)) : textOf(item) === holder.text;
      if (isTwin || (item.kind === "word" && /^[^\w"({<#~]+$/.test(item.text)))
        yield {
          changes: [replace({ start: previous.end, end: item.end }, "")],
          cost: isTwin ? 0.65 : 1.4,
          at: whole(item),
          title: isTwin ? "Remove the second" : `Remove this ${item.text}`,
          message: isTwin ? "This is written twice." : undefined,
        };
    }
    if (holder.kind !== "form" || holder.text === "define") return;
    for (let from = Math.max(index - REACH, 0); from <= index; from++) {
      const [least, most] = this.isIncomplete
        ? [from + 1, from + 2]
        : [index, from === index ? index + REACH : index + 1];
      for (let to = Math.max(least, from + 1); to < Math.min(items.length, most); to++) {
        const run = items.slice(from, to + 1);
        const orders = [
          [run[run.length - 1], ...run.slice(0, -1)],
          [...run.slice(1), run[0]],
        ];
        for (const [which, order] of orders.slice(0, run.length - 1).entries())
          yield {
            changes: run.map((item, at) => replace(whole(item), textOf(order[at]))),
            cost: 1.2 + run.length / 10 + which / 100,
            at: { start: whole(run[0]).start, end: run[run.length - 1].end },
            title: run.length === 2 ? "Swap the two" : "Put them in order",
            message: `These arguments of ${title} are in the wrong order.`,
            suggestion: `Put ${brief(order[0])} before ${brief(order[1])}${run.length > 2 ? ", and so on" : ""}.`,
          };
      }
    }
  }

  /** A closing bracket that stands too early or too late, though the count is right. */
  private *closings(): Iterable<Repair> {
    const { items, index, holder } = this;
    for (const at of [index, index - 1]) {
      const stop = items[at - 1] ?? (at === 0 ? holder.head : undefined);
      if (stop && holder.parent && at < items.length)
        yield moveCloser(this.written, holder, stop.end, 1.6 + (index - at) / 10);
    }
    const inner = items[index - 1];
    if (inner?.kind === "form" || inner?.kind === "list")
      for (const last of new Set([items.at(-1), items[index]]))
        if (last && last !== inner) yield moveCloser(this.written, inner, last.end, 1.6);
    const siblings = holder.parent?.items.slice(holder.parent.items.indexOf(holder) + 1) ?? [];
    for (const sibling of siblings.slice(0, REACH)) yield moveCloser(this.written, holder, sibling.end, 1.65);
  }
}

export function moveCloser(written: Written, node: Phrase, to: number, cost: number): Repair {
  const closer = character(node.end - 1);
  const mark = written.slice(closer);
  const isEarly = to > closer.start;
  const changes = [replace(closer, ""), insert(to, mark)];
  // What the bracket is to take in should be indented as its own, and what it is to leave out should not.
  const tokenAt = (offset: number) => written.tokens.find(({ start }) => start >= offset);
  const [opener, next] = [tokenAt(node.start), tokenAt(isEarly ? node.end : to)];
  const agrees = opener && next && next.indent > opener.indent === isEarly;
  return {
    changes: isEarly ? changes : changes.toReversed(),
    cost: cost + (next?.leads ? (agrees ? -0.6 : 1) : 0),
    at: isEarly ? closer : character(to - 1),
    title: `Move the ${mark}`,
    message: isEarly
      ? `This ${mark} closes ${brief(node)} too soon.`
      : `The ${mark} of ${brief(node)} belongs after this.`,
  };
}

function brief({ kind, text, label }: Phrase): string {
  return label?.text ?? (kind === "form" ? `(${text} ...)` : kind === "list" ? "the list" : text.slice(0, 40));
}

const headsTaking = (word: string) =>
  [...vocabulary().byHead].filter(([, rivals]) => rivals.some(({ words }) => words[0] === word)).map(([head]) => head);

/** For a form that lacks its fixed word, as `(is 3)` does: the word, if just one of them fits. */
export function* keywordRepairs(matcher: Matcher, form: Form, node: Phrase): Iterable<Repair> {
  const fitting = new Set<string>();
  for (const signature of vocabulary().byHead.get(form.head) ?? []) {
    if (signature.words.length !== 1 || hasWords(form, signature)) continue;
    const word: Syntax = { kind: "word", text: signature.words[0], start: 0, end: 0 };
    if (matcher.fit(matcher.pattern({ ...form, items: [word, ...form.items] }), signature.ludeme.returns))
      fitting.add(word.text);
  }
  const [word] = fitting;
  if (fitting.size === 1 && node.head)
    yield {
      changes: [insert(node.head.end, ` ${word}`)],
      cost: 1.5,
      at: node,
      title: `Add ${word}`,
      suggestion: `Did you mean (${form.head} ${word} ...)?`,
    };
}

/** A define that is closed too soon leaves the rest of its body outside, where it is passed over. */
export function* strayRepairs(written: Written): Iterable<Repair> {
  const parts = written.nodes.filter(({ parent }) => !parent);
  const isPart = ({ kind, text }: Phrase) => kind === "form" && FRAME.includes(text);
  for (const [at, part] of parts.entries()) {
    let end = at + 1;
    while (isPart(part) && end < parts.length && !isPart(parts[end])) end++;
    if (end > at + 1) yield moveCloser(written, part, parts[end - 1].end, 1.2);
  }
}
