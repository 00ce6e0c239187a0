/** A failure of the expanded rules, seen from the file: what is written there, and what might have been meant. */
import type { Form, Source, Span, Syntax } from "../../language/index.js";
import { nameOf, type Phrase, STANDARD_BY_TAG, type Written, whole } from "../../language/index.js";
import type { Matcher } from "../resolve-match.js";
import { commentRepairs } from "./characters.js";
import { vocabulary } from "./lexicon.js";
import { frameRepairs, markerRepairs, nameRepairs } from "./names.js";
import { dearer, insert, type Repair, replace } from "./repair.js";
import { headlessRepairs, itemRepairs } from "./spelling.js";
import { Arguments, keywordRepairs, strayRepairs } from "./structure.js";
import type { Failure } from "./trial.js";

const covers = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;
const atomsIn = (syntax: Syntax): Syntax[] => ("items" in syntax ? syntax.items.flatMap(atomsIn) : [syntax]);

export class Site {
  /** From the whole game down to what is at fault. */
  private readonly path: Syntax[] = [];

  constructor(
    private readonly written: Written,
    private readonly source: Source,
    private readonly failure: Failure,
  ) {
    const span = failure.fault?.span ?? source.rules;
    for (let at: Syntax | undefined = source.rules; at; ) {
      this.path.push(at);
      at = "items" in at ? at.items.find((item) => covers(item, span)) : undefined;
    }
  }

  private nodeOf(syntax: Syntax | undefined): Phrase | undefined {
    return syntax && this.written.at(this.source.origin(syntax.start));
  }

  /** The signatures of the nearest form above a place in the path. */
  private signaturesAbove(depth: number) {
    const form = this.path.slice(0, depth).findLast((one): one is Form => one.kind === "form");
    return (form && vocabulary().byHead.get(form.head)) ?? [];
  }

  /** What stands for a place in the path among the arguments that its parent was written with: itself, or a call. */
  private argumentAt(depth: number): Phrase | undefined {
    const [own, parent] = [this.nodeOf(this.path[depth]), this.path[depth - 1]];
    const holder = this.nodeOf(parent);
    if (!own || !holder || !("items" in parent) || own.parent === holder || own === holder) return own;
    const name = own.parent?.text === "define" ? own.parent.items[0].text : undefined;
    const calls = holder.items.filter((item) => item.text === name || covers(item, own));
    if (calls.length === 1) return calls[0];
    return holder.items.length === parent.items.length
      ? holder.items[parent.items.indexOf(this.path[depth])]
      : calls[0];
  }

  *repairs(matcher: Matcher): Iterable<Repair> {
    const { written, failure, path } = this;
    yield* commentRepairs(written, failure.start);
    yield* markerRepairs(written, failure.start);
    yield* frameRepairs(written);
    yield* strayRepairs(written);
    const deepest = path.length - 1;
    const [syntax, node] = [path[deepest], this.nodeOf(path[deepest])];
    if (syntax.kind === "form" && node?.kind === "form") {
      const signatures = vocabulary().byHead.get(syntax.head) ?? [];
      yield* keywordRepairs(matcher, syntax, node);
      if (signatures.length > 0) {
        const inside = new Arguments(written, node, Math.max(node.items.length - 1, 0), signatures, true);
        yield* dearer([...inside.repairs(), ...inside.wrappings(matcher, syntax.items)], 0.1);
        for (const item of node.items.slice(0, 8)) yield* dearer(itemRepairs(written, item, signatures), 0.3);
      }
    }
    // A slip may show only within the argument that holds it, or at the one after it.
    for (let depth = deepest; depth > Math.max(deepest - 3, 0); depth--) {
      const [parent, signatures] = [path[depth - 1], this.signaturesAbove(depth)];
      const distance = [0, 0.3, 0.9][deepest - depth];
      for (const item of new Set([this.nodeOf(path[depth]), this.argumentAt(depth)])) {
        if (!item) continue;
        yield* dearer(itemRepairs(written, item, signatures), distance);
        const holder = item.parent;
        if (!holder || !("items" in parent)) continue;
        if (holder.kind === "form" && !holder.head) yield* dearer(headlessRepairs(holder), distance);
        const index = holder.items.indexOf(item);
        const around = new Arguments(written, holder, index, signatures);
        yield* dearer([...around.repairs(), ...around.wrappings(matcher, parent.items)], distance * 1.5);
        if (depth < deepest) continue;
        for (const earlier of holder.items.slice(Math.max(index - 2, 0), index))
          yield* dearer(itemRepairs(written, earlier, signatures), 0.3);
        if (parent.kind === "form") yield* keywordRepairs(matcher, parent, holder);
      }
    }
    yield* this.paddings();
  }

  /** A fault in a define's body may come of a call with too few arguments. Lending it another call's shows whether it does. */
  private *paddings(): Iterable<Repair> {
    const { written, failure } = this;
    const isInBody = [...written.defines.values()].some((define) => covers(define, failure));
    for (const [name, define] of isInBody ? written.defines : []) {
      const arity = written.arity(name) ?? 0;
      const calls = arity > 0 ? written.nodes.filter((node) => node.text === name && node.parent !== define) : [];
      const model = calls.find(({ items }) => items.length === arity);
      for (const call of calls.filter(({ items }) => items.length < arity).slice(0, 8)) {
        const lent = model?.items.map((item) => written.slice(whole(item)));
        const fillers = lent ? [lent] : ["1", "Mover", "(pass)", '"A"'].map((one) => Array<string>(arity).fill(one));
        const given = call.items.map((item) => written.slice(whole(item)));
        for (const args of fillers)
          yield {
            changes: [replace(call, `(${name} ${(lent ?? [...given, ...args.slice(given.length)]).join(" ")})`)],
            cost: covers(define, failure) ? 1.02 : 1.5,
            at: call,
            message: `The define ${name} has ${arity} ${arity > 1 ? "parameters" : "parameter"}, and this call gives it ${call.items.length || "none"}.`,
            suggestion: `In its body: ${failure.message}`,
          };
      }
    }
  }

  /** The string that the message of a failed build quotes. */
  private named(): Phrase | undefined {
    const quotes = ({ kind, text }: Syntax & { text?: string }) =>
      kind === "string" && this.failure.message.replace(/\d+"/, '"').includes(`"${text?.replace(/\d+$/, "")}"`);
    const atoms = atomsIn(this.path[this.path.length - 1]).filter(quotes);
    const exact = atoms.find((atom) => "text" in atom && this.failure.message.includes(`"${atom.text}"`));
    const node = this.nodeOf(exact ?? atoms[0]);
    return node?.kind === "string" ? node : undefined;
  }

  /** For a name that the equipment or the board lacks. */
  *buildRepairs(): Iterable<Repair> {
    const { written, failure } = this;
    const node = this.named();
    if (!node) return;
    yield* frameRepairs(written);
    if (failure.code === "missing-label") {
      yield { changes: [insert(node.start, "coord:")], cost: 0, title: "Add coord:", suggestion: failure.suggestion };
      return;
    }
    const isSite = failure.code.endsWith("-site");
    if (!isSite) yield* nameRepairs(written, node);
    // Any name that exists lets the build go on.
    const standIn = /"[^"]+"/.exec(failure.suggestion ?? "")?.[0];
    const label = isSite && !node.label && node.parent?.text === "place" ? "coord:" : "";
    if (standIn) yield { changes: [replace(node, label + standIn)], cost: 9 };
  }

  /** The failure in terms of what the author wrote, for when nothing mends it. */
  told(): Failure {
    const { written, failure, path } = this;
    const deepest = path.length - 1;
    const node = this.nodeOf(path[deepest]);
    const named = /^unknown-(?!word|label|ludeme|define)|missing-label/.test(failure.code) && this.named();
    if (named) return { ...failure, start: named.start, end: named.end };
    if (!node) return failure;
    if (failure.code === "unknown-label" && node.label)
      return { ...failure, start: node.label.start, end: node.label.end };
    if (/^unknown-(?:ludeme|define)$/.test(failure.code) && node.head) return { ...failure, ...nameOf(node) };
    const isMisfit = /^(?:wrong-type|(?:extra|misplaced)-argument|missing-label|unknown-(?:word|define))$/.test(
      failure.code,
    );
    const standard = (one: Phrase | undefined) =>
      one && !written.defines.has(one.text) ? STANDARD_BY_TAG.get(one.text) : undefined;
    const isPasted = standard(node) && this.nodeOf(path[deepest - 1]) === node;
    const call = isPasted || (standard(node) && !isMisfit) ? node : isMisfit ? node.parent : undefined;
    const define = standard(call);
    if (call && define) {
      const { parameters } = define;
      const wanted = /^Expected (.*?), but/.exec(failure.message)?.[1];
      const listed = parameters.map((parameter, at) => `#${at + 1} ${parameter}`).join("; ");
      const suggestion = parameters.length > 0 ? `Its parameters are: ${listed}.` : undefined;
      const lacking = parameters.find(
        (one, at) => !one.startsWith("optional") && (call.items[at]?.text ?? "~") === "~",
      );
      const index = call.items.indexOf(node);
      const message = lacking
        ? `${call.text} still needs its argument #${parameters.indexOf(lacking) + 1}: ${lacking}.`
        : index >= 0
          ? `${shown(written, node)} does not suit argument #${index + 1} of ${call.text}: ${parameters[index]}.${wanted ? ` It takes ${wanted}.` : ""}`
          : `These arguments do not suit ${call.text}.`;
      return { ...failure, ...whole(lacking ? call : node), message, suggestion };
    }
    const argument = isMisfit ? (this.argumentAt(deepest) ?? node) : node;
    if (written.arity(argument.text) === undefined || !isMisfit) return failure;
    const found = /but found (.*)\.$/.exec(failure.message)?.[1];
    const message = found
      ? failure.message.replace(
          /but found .*\.$/,
          () => `but found the define ${argument.text}, which stands for ${found}.`,
        )
      : `${failure.message} It comes from the define ${argument.text}.`;
    return { ...failure, ...whole(argument), message };
  }
}

function shown(written: Written, node: Phrase): string {
  const text = written.slice(whole(node));
  return text.length > 40 || text.includes("\n") ? "This" : text;
}
