/**
 * What the signatures allow at a place in an unfinished text. The resolver cannot say: it needs whole rules, with their
 * defines and options written out. Here a parameter or a faulty argument stands for whatever is wanted.
 */
import { leavesOf, Matcher, type Signature, Vocabulary } from "../../compiler/index.js";
import { game, LUDEMES, match, type Type, words } from "../../ludemes/index.js";
import { type Token, tokenize } from "../tokens.js";
import { Macros } from "./macros.js";
import { groupsAround, isForm, isList, type Node, parseLoosely, startOf } from "./tree.js";

/** One thing that may come next. */
export interface Want {
  readonly type: Type;
  /** With its colon. */
  readonly label?: string;
  /** The ludeme, if this is a fixed word of its name. */
  readonly wordOf?: Signature;
}

/** Undefined where anything may stand, as in the body of a define. */
export type Wants = readonly Want[] | undefined;

/** A signature, and how many of its fixed words and slots lie behind. */
interface Progress {
  readonly signature: Signature;
  readonly passed: number;
}

export const VOCABULARY = Vocabulary.of(LUDEMES);

const STEPS = new Map(
  [...VOCABULARY.byHead.values()].flat().map((signature): [Signature, (Want & { optional: boolean })[]] => [
    signature,
    [
      ...signature.words.map((word) => ({ type: words(word, [word]), wordOf: signature, optional: false })),
      ...signature.slots.map(({ label, param: { type, optional } }) => ({
        type,
        optional,
        label: label && `${label}:`,
      })),
    ],
  ]),
);

const stepsLeft = ({ signature, passed }: Progress) => STEPS.get(signature)?.slice(passed) ?? [];

function openSteps(progress: Progress): Want[] {
  const left = stepsLeft(progress);
  return left.slice(0, left.findIndex(({ optional }) => !optional) + 1 || left.length);
}

const isBlank = ({ head, token }: Node) => (head ?? token).kind === "marker";

/** How far to follow a parameter that defines hand on to each other. */
const MOST_CALLS = 8;

export class Reading {
  readonly tokens: readonly Token[];
  readonly top: readonly Node[];
  readonly macros: Macros;
  private readonly matcher = new Matcher(VOCABULARY);
  private readonly verdicts = new Map<Token, Map<Type, boolean>>();

  constructor(readonly text: string) {
    this.tokens = tokenize(text);
    this.top = parseLoosely(this.tokens);
    this.macros = new Macros(text, this.top);
  }

  /** What may be written at `offset`, after the items that end before it. */
  wantsAt(offset: number): Wants {
    return this.within(this.top, [{ type: game }, { type: match }], offset, 0);
  }

  /** The signatures that a form may have where it stands, the likeliest first. */
  signaturesOf(form: Node): readonly Signature[] {
    const rivals = this.rivals(form, this.wantsAt(form.token.start));
    const ways = this.advance(rivals, form.items, true);
    const whole = ways.filter(isComplete);
    const kept = [...new Set((whole.length > 0 ? whole : ways).map(({ signature }) => signature))];
    const spelled = kept.filter(({ words }) => words.every((word, at) => form.items[at]?.token.text === word));
    return spelled.filter(({ words }) => words.length === spelled[0].words.length);
  }

  /** The signatures that a form may still have at `offset`, each with the fixed word or slot that is written there. */
  stepsAt(form: Node, offset: number): { readonly signature: Signature; readonly step: number }[] {
    const begun = form.items.filter((item) => startOf(item) < offset);
    const last = begun.at(-1);
    const isBareLabel = last?.token.kind === "label";
    const ways = this.advance(
      this.rivals(form, this.wantsAt(form.token.start)),
      begun.slice(0, isBareLabel ? -1 : undefined),
      true,
    );
    const steps = ways.flatMap((way) => {
      const { signature, passed } = way;
      if (!isBareLabel) return { signature, step: last && last.end >= offset ? passed - 1 : passed };
      const ahead = stepsLeft(way).findIndex(({ label }) => label === last.token.text);
      return ahead < 0 ? [] : { signature, step: passed + ahead };
    });
    const spelled = steps.filter(({ signature }) =>
      signature.words.every((word, at) => (begun[at]?.token.text ?? word) === word),
    );
    return spelled.filter(({ signature }, at) => at === spelled.findIndex((other) => other.signature === signature));
  }

  fits(node: Node, type: Type): boolean {
    if (isBlank(node)) return true;
    const known = this.verdicts.get(node.token) ?? new Map<Type, boolean>();
    this.verdicts.set(node.token, known);
    if (!known.has(type)) {
      // A define that calls itself meets this.
      known.set(type, false);
      known.set(type, this.judge(node, type));
    }
    return known.get(type) === true;
  }

  private judge(node: Node, type: Type): boolean {
    if (isForm(node))
      return this.advance(VOCABULARY.signatures(node.head?.text ?? "", [type]), node.items, false).some(isComplete);
    if (isList(node)) {
      const items = this.macros.writeOut(node.items);
      return elementsOf([type]).some((element) => items.every((item) => this.fits(item, element)));
    }
    const { kind, text, start, end } = node.token;
    const atom =
      kind === "string"
        ? ({ kind, text, start, end } as const)
        : ({ kind: "word", text: text.split("..")[0], start, end } as const);
    return this.matcher.fit(this.matcher.pattern(atom), type) !== undefined;
  }

  /** Every way to deal out the items. With `isLenient`, a faulty one goes by its head, or else counts as a parameter. */
  private advance(signatures: readonly Signature[], items: readonly Node[], isLenient: boolean): Progress[] {
    let ways = signatures.map((signature) => ({ signature, passed: 0 }));
    for (const item of ways.length > 0 ? this.macros.writeOut(items) : []) {
      const taking = (takes: (want: Want) => boolean) =>
        ways.flatMap((progress) =>
          openSteps(progress).flatMap((want, at) =>
            takes(want) ? { ...progress, passed: progress.passed + at + 1 } : [],
          ),
        );
      const label = item.label?.text;
      const isFree = isBlank(item) && !label;
      let next = isFree ? [] : taking((want) => want.label === label && this.fits(item, want.type));
      if (isLenient && next.length === 0 && item.head) {
        const head = item.head.text;
        next = taking((want) => want.label === label && VOCABULARY.signatures(head, [want.type]).length > 0);
      }
      if (isFree || (isLenient && next.length === 0))
        next = [...ways, ...taking((want) => isFree || want.label === label)];
      ways = next.filter(
        (one, at) => at === next.findIndex((other) => other.signature === one.signature && other.passed === one.passed),
      );
    }
    return ways;
  }

  /** A form that gives the wrong type for its place still has arguments of its own to be helped with. */
  private rivals({ head, items }: Node, wants: Wants): readonly Signature[] {
    const all = VOCABULARY.byHead.get(head?.text ?? "") ?? [];
    const leaves = leavesOf(typesOf(wants));
    const apt = all.filter(({ ludeme }) => leaves.includes(ludeme.returns));
    const isSpelled = ({ words }: Signature) => words.length > 0 && words[0] === items[0]?.token.text;
    return apt.length === 0 || (all.some(isSpelled) && !apt.some(isSpelled)) ? all : apt;
  }

  private within(top: readonly Node[], outermost: Wants, offset: number, calls: number): Wants {
    let wants = outermost;
    const path = groupsAround(top, offset);
    for (const [depth, group] of path.entries()) {
      const at = path.at(depth + 1)?.token.start ?? offset;
      const begun = group.items.filter((item) => startOf(item) < at);
      const last = begun.at(-1);
      const label = last?.token.kind === "label" ? last.token : last && last.end > at ? last.label : undefined;
      wants = this.after(group, label ? begun.slice(0, -1) : begun, wants, calls);
      if (label) wants = wants?.flatMap((want) => (want.label === label.text ? { type: want.type } : []));
    }
    return wants;
  }

  /** What may follow the items `before` in a group that stands where `wants` hold. */
  private after(group: Node, before: readonly Node[], wants: Wants, calls: number): Wants {
    if (isList(group)) {
      const elements = elementsOf(typesOf(wants));
      const items = this.macros.writeOut(before);
      const apt = elements.filter((element) => items.every((item) => this.fits(item, element)));
      return elements.length === 0 ? undefined : (apt.length > 0 ? apt : elements).map((type) => ({ type }));
    }
    const macro = this.macros.calledBy(group);
    if (macro) {
      const parameter = findMarker(macro.body, `#${before.length + 1}`);
      if (!parameter) return [];
      return calls < MOST_CALLS ? this.within(macro.body, wants, parameter.start, calls + 1) : undefined;
    }
    const rivals = this.rivals(group, wants);
    return rivals.length === 0 ? undefined : this.advance(rivals, before, true).flatMap(openSteps);
  }
}

const isComplete = (progress: Progress) => stepsLeft(progress).every(({ optional }) => optional);

/** The types that may stand without a label. */
export const typesOf = (wants: Wants) => wants?.flatMap(({ label, type }) => (label ? [] : type)) ?? [];

const elementsOf = (types: readonly Type[]) => leavesOf(types).flatMap((leaf) => (leaf.kind === "list" ? leaf.of : []));

function findMarker(nodes: readonly Node[], marker: string): Token | undefined {
  for (const { head, token, items } of nodes) {
    const own = head ?? token;
    const found = own.kind !== "comment" && own.text.includes(marker) ? own : findMarker(items, marker);
    if (found) return found;
  }
  return undefined;
}
