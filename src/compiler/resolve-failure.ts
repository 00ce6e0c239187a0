/** Explains why a tree fits no signature, by following the readings that got furthest. */

import type { Fault, Form, List, Syntax } from "../language/index.js";
import { didYouMean, numberOf, suggest } from "../language/index.js";
import type { Type } from "../ludemes/index.js";
import { formatType } from "../ludemes/index.js";
import { brokenGroup, hasWords, type Matcher, type Pattern } from "./resolve-match.js";
import { leavesOf, type Signature, type Slot } from "./resolve-vocabulary.js";
import {
  alternatives,
  clip,
  fault,
  leftover,
  MOST_LISTED,
  mismatchAdvice,
  nearestWords,
  slotText,
  textOf,
  title,
  unknownHead,
  wordsOf,
} from "./resolve-wording.js";

/** What some signature could have taken at a point in its arguments. */
interface Opening {
  readonly signature: Signature;
  readonly slot: Slot;
}

/** How far a signature gets: the index of the first argument that it cannot take, and the slots open there. */
interface Attempt {
  readonly signature: Signature;
  readonly reached: number;
  readonly open: readonly Slot[];
}

export function explain(matcher: Matcher, syntax: Syntax, pattern: Pattern, type: Type): Fault {
  return new Explainer(matcher).node(syntax, pattern, [type], undefined);
}

/** The same, and the faults of the arguments after each that is at fault. */
export function explainAll(matcher: Matcher, syntax: Syntax, pattern: Pattern, type: Type): Fault[] {
  const later: Fault[] = [];
  return [new Explainer(matcher, later).node(syntax, pattern, [type], undefined), ...later];
}

const elementsOf = (types: readonly Type[]) =>
  leavesOf(types).flatMap((leaf) => (leaf.kind === "list" ? [leaf.of] : []));

const MOST_FAULTS = 200;

class Explainer {
  /** With `later` it recovers from a fault, and adds the further ones there. */
  constructor(
    private readonly matcher: Matcher,
    private readonly later?: Fault[],
  ) {}

  /**
   * Panic-mode recovery: once an argument is at fault, the slots of the others are unknown. So only those are told
   * that would be wrong in any slot.
   */
  private recover(form: Form | List, pattern: Pattern, from: number, typesOf: (item: Syntax) => readonly Type[]): void {
    const { later, matcher } = this;
    for (let at = from; later && at < form.items.length && later.length < MOST_FAULTS; at++) {
      const [item, own] = [form.items[at], pattern.items[at]];
      const types = typesOf(item);
      const fits = (type: Type) => matcher.fit(own, type);
      if (types.some(fits)) continue;
      if (item.kind === "list") this.recover(item, own, 0, () => elementsOf(types));
      else if (item.kind === "form") {
        const given = (matcher.vocabulary.byHead.get(item.head) ?? []).map(({ ludeme }) => ludeme.returns);
        const isApt = given.length === 0 || matcher.vocabulary.signatures(item.head, types).length > 0;
        if (!given.some(fits)) later.push(this.node(item, own, isApt ? types : given, undefined));
      } else if (item.kind === "word" && /^[A-Z]/.test(item.text) && suggest(item.text, wordsOf(types)))
        later.push(this.node(item, own, types, undefined));
    }
  }

  /** Why the node is none of `types`. */
  node(syntax: Syntax, pattern: Pattern, types: readonly Type[], within: Signature | undefined): Fault {
    if (syntax.kind === "form") {
      const signatures = this.matcher.vocabulary.signatures(syntax.head, types);
      if (signatures.length > 0) return this.form(syntax, pattern, signatures);
      this.recover(syntax, pattern, 0, () => []);
      if (!this.matcher.vocabulary.byHead.has(syntax.head)) return unknownHead(this.matcher.vocabulary, syntax, types);
    } else if (syntax.kind === "list") {
      const elements = elementsOf(types);
      const stops = elements.map((of) => pattern.items.findIndex((item) => !this.matcher.fit(item, of)));
      const index = Math.max(...stops);
      const wanted = elements.filter((_, at) => stops[at] === index);
      if (index >= 0) {
        for (let at = index + 1; this.later && at < syntax.items.length && this.later.length < MOST_FAULTS; at++)
          if (!elements.some((of) => this.matcher.fit(pattern.items[at], of)))
            this.later.push(this.node(syntax.items[at], pattern.items[at], wanted, within));
        return this.node(syntax.items[index], pattern.items[index], wanted, within);
      }
    }
    const message = `Expected ${alternatives(types.map(formatType))}, but found ${this.describe(syntax)}.`;
    const { code, hint } = mismatchAdvice(this.matcher, syntax, pattern, types);
    return leftover(syntax) ?? fault(code, message, syntax, hint, within);
  }

  private form(form: Form, pattern: Pattern, signatures: readonly Signature[]): Fault {
    const attempts = signatures
      .filter((signature) => hasWords(form, signature))
      .map((signature) => this.attempt(form, pattern, signature));
    const reached = Math.max(...attempts.map((attempt) => attempt.reached));
    const best = attempts.filter((attempt) => attempt.reached === reached);
    const openings = best.flatMap(({ signature, open }) => open.map((slot) => ({ signature, slot })));
    const keyword = this.unknownKeyword(form, signatures, reached, openings);
    const slots = attempts.flatMap(({ signature }) => signature.slots);
    const typesOf = (item: Syntax) => slots.filter(({ label }) => label === item.label).map(({ param }) => param.type);
    this.recover(form, pattern, Math.max(reached, 0) + 1, typesOf);
    if (keyword) return keyword;
    const omitted = this.omitted(form, best);
    if (omitted) return omitted;
    if (reached === form.items.length) return this.incomplete(form, pattern, best);

    const item = form.items[reached];
    const marker = leftover(item);
    if (marker) return marker;
    const alike = openings.filter(({ slot }) => slot.label === item.label);
    const types = alike.map(({ slot }) => slot.param.type);
    const misplaced = this.misplaced(item, pattern.items[reached], best[0]);
    if (misplaced) return misplaced;
    if (alike.length > 0) return this.node(item, pattern.items[reached], types, alike[0].signature);
    return this.unwanted(item, best[0].signature, openings);
  }

  private attempt(form: Form, pattern: Pattern, signature: Signature): Attempt {
    const { slots, words } = signature;
    let starts = [0];
    for (let reached = words.length; ; reached++) {
      const open = slots.filter((_, at) =>
        starts.some((start) => start <= at && slots[start].required === slots[at].required),
      );
      const item = form.items.at(reached);
      const fitting = open.filter(
        ({ label, param }) => item && label === item.label && this.matcher.fit(pattern.items[reached], param.type),
      );
      if (fitting.length === 0) return { signature, reached, open };
      starts = fitting.map((slot) => slots.indexOf(slot) + 1);
    }
  }

  /** A form such as `(is Emty ...)`, whose fixed words name no ludeme that fits here. */
  private unknownKeyword(
    form: Form,
    signatures: readonly Signature[],
    reached: number,
    openings: readonly Opening[],
  ): Fault | undefined {
    const spelled = ({ words }: Signature) => words.findIndex((word, at) => textOf(form.items[at]) !== word);
    const index = Math.max(...signatures.map(spelled));
    const item = form.items.at(index);
    if (index < Math.max(reached, 0) || (reached === index && item?.kind !== "word")) return undefined;
    const fixed = signatures.filter((signature) => spelled(signature) === index).map(({ words }) => words[index]);
    const free = reached === index ? wordsOf(openings.map(({ slot }) => slot.param.type)) : [];
    const choices = [...new Set([...fixed, ...free])];
    const begun = [form.head, ...form.items.slice(0, index).map(textOf)].join(" ");
    const elsewhere = this.matcher.vocabulary.byHead
      .get(form.head)
      ?.find((other) => other.words.length > index && hasWords(form, other));
    if (elsewhere) {
      const { name, returns } = elsewhere.ludeme;
      const wanted = alternatives(signatures.map(({ ludeme }) => formatType(ludeme.returns)));
      return fault("wrong-type", `Expected ${wanted}, but (${name} ...) gives ${formatType(returns)}.`, form);
    }
    if (reached === index && item?.label !== undefined) return undefined;
    const found = item ? `found ${this.describe(item)}` : "found nothing";
    const isOpen = choices.length > MOST_LISTED && item?.kind === "word" && numberOf(item) === undefined;
    const message = isOpen
      ? `There is no (${begun} ${clip(item.text)} ...).`
      : `Expected ${alternatives(choices)} after (${begun}, but ${found}.`;
    const hint = didYouMean(textOf(item), choices) ?? (isOpen ? nearestWords(item.text, choices, begun) : undefined);
    return (item && leftover(item)) ?? fault("unknown-word", message, item ?? form, hint);
  }

  /** A form that lacks one part which only one ludeme gives, such as the `(end ...)` of the rules. */
  private omitted(form: Form, attempts: readonly Attempt[]): Fault | undefined {
    for (const { signature, open, reached } of attempts) {
      const slot = open.find(({ param, label }) => !param.optional && label === undefined);
      const giver = slot && this.matcher.vocabulary.soleGiver(slot.param.type);
      const [item, rest] = [form.items.at(reached), signature.slots.slice(slot && signature.slots.indexOf(slot) + 1)];
      const isLater = ({ label, param }: Slot) =>
        item?.kind === "form" &&
        label === item.label &&
        this.matcher.vocabulary.signatures(item.head, [param.type]).length > 0;
      if (!giver || (item && !rest.some(isLater))) continue;
      if (form.items.some((one) => one.kind === "form" && one.head === giver.name)) continue;
      const example = giver.examples.find(({ lud }) => lud.length <= 80)?.lud;
      const hint = `${giver.doc}${example ? ` For example: ${example}` : ""}`;
      return fault("missing-argument", `${title(signature)} has no (${giver.name} ...).`, form, hint);
    }
    return undefined;
  }

  /** Every argument has a slot, yet one is missing or two exclude each other. */
  private incomplete(form: Form, pattern: Pattern, attempts: readonly Attempt[]): Fault {
    for (const { signature } of attempts) {
      const args = this.matcher.assign(pattern, form, signature, () => true);
      const group = args && brokenGroup(signature, args);
      if (!group) continue;
      const members = signature.slots.filter(({ name }) => group.includes(name));
      const some = members.some((slot) => args[signature.slots.indexOf(slot)]);
      const message = `${title(signature)} ${some ? "takes only one of" : "needs"} ${alternatives(members.map(slotText))}.`;
      return fault(some ? "conflicting-arguments" : "missing-argument", message, form, undefined, signature);
    }
    const missing = attempts.flatMap(({ open }) => open.filter(({ param }) => !param.optional).slice(0, 1));
    const { signature } = attempts[0];
    const message = `${title(signature)} still needs ${alternatives(missing.map(slotText))}.`;
    return fault("missing-argument", message, form, undefined, signature);
  }

  /** An argument that is sound, but suits a slot other than those that are open. */
  private misplaced(item: Syntax, pattern: Pattern, { signature, open }: Attempt): Fault | undefined {
    const suited = signature.slots.filter(({ param }) => this.matcher.fit(pattern, param.type));
    const subject = item.label === undefined ? this.describe(item) : `${item.label}:`;
    if (suited.some(({ label }) => label === item.label)) {
      const message = `${title(signature)} does not take ${subject} at this point.`;
      const hint = "Arguments keep the order of the signature, labelled ones too; one before it may also be missing.";
      return fault("misplaced-argument", message, item, hint, signature);
    }
    const labels = suited.filter((slot) => open.includes(slot)).map(({ label }) => `${label}:`);
    if (item.label !== undefined || labels.length === 0) return undefined;
    const hint = `Put ${alternatives(labels)} before it.`;
    return fault("missing-label", `In ${title(signature)}, ${subject} needs a label.`, item, hint, signature);
  }

  /** An argument for which no slot is open under its label. */
  private unwanted(item: Syntax, signature: Signature, openings: readonly Opening[]): Fault {
    const name = title(signature);
    if (item.label === undefined) {
      const wanted = alternatives(openings.map(({ slot }) => slotText(slot)));
      const message = `${name} takes ${wanted ? `${wanted} here` : "no more arguments"}, but found ${this.describe(item)}.`;
      const hint = "A closing bracket may be in the wrong place.";
      return fault("extra-argument", message, item, hint, signature);
    }
    const labels = [...openings.map(({ slot }) => slot), ...signature.slots].flatMap(({ label }) => label ?? []);
    if (labels.includes(item.label)) {
      return fault(
        "misplaced-argument",
        `${name} does not take ${item.label}: at this point.`,
        item,
        undefined,
        signature,
      );
    }
    const hint = didYouMean(item.label, labels, (label) => `${label}:`);
    return fault("unknown-label", `${name} has no argument labelled ${item.label}:.`, item, hint, signature);
  }

  private describe(syntax: Syntax): string {
    if (syntax.kind === "list") return "a list";
    if (syntax.kind !== "form") return clip(syntax.kind === "string" ? `"${syntax.text}"` : syntax.text);
    const spelled = this.matcher.vocabulary.byHead.get(syntax.head)?.find((signature) => hasWords(syntax, signature));
    const words = spelled?.words ?? [];
    return `(${[clip(syntax.head), ...words, ...(syntax.items.length > words.length ? ["..."] : [])].join(" ")})`;
  }
}
