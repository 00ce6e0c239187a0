/** Repairs of the names that the file gives: a name may be misspelt where it is used, or where it is declared. */
import type { Span } from "../../language/index.js";
import { nameOf, type Phrase, STANDARD_BY_TAG, type Written } from "../../language/index.js";
import { english, FRAME, isHead, typoCost, wordsOf } from "./lexicon.js";
import { type Repair, rewrite } from "./repair.js";

const DECLARES = /^(?:define|piece|tile|regions|map|track|phase|hints)$/;
const stem = (name: string) => name.replace(/\d*"$/, '"');
const occurrences = (text: string, part: string) => text.split(part).length - 1;

/** How unlike a name is to the words of the reference and of the rest of the file, by whole words and by trigrams. */
function strangeness({ text }: Written, name: string): number {
  const [known, own] = [english() + wordsOf(text.replace(name.replace(/\d*"$/, ""), "")), wordsOf(name)];
  const grams = [
    ...(own.match(/ \w+(?= )/g) ?? []).map((word) => `${word} `),
    ...Array.from(own, (_, at) => own.slice(at, at + 3)),
  ];
  return grams.filter((gram) => !/\w \w/.test(gram) && !known.includes(gram)).length + Number(/^"[a-z]/.test(name));
}

/** Whether it is rather the declaration that is misspelt: nothing else spells it so, and the use looks sounder. */
const blamesDeclaration = (written: Written, declared: string, used: string, uses: number) =>
  uses > 1 || strangeness(written, declared) > strangeness(written, used);

function renaming(at: Span, declared: string, used: string, cost: number): Repair {
  return rewrite(at, used, cost - 0.05, `Nothing uses the name ${declared}, and ${used} is used but not declared.`);
}

/** For a string, or the head of a call, that names nothing. */
export function* nameRepairs(written: Written, node: Phrase): Iterable<Repair> {
  const used = node.text;
  const number = /\d*"$/.exec(used)?.[0] ?? "";
  const strings = written.tokens.filter(({ kind }) => kind === "string").map(({ text }) => stem(text));
  const count = (name: string) => strings.filter((one) => one === stem(name)).length;
  const isDeclared = ({ kind, parent }: Phrase) => kind === "string" && DECLARES.test(parent?.text ?? "");
  const declarations = written.nodes.filter((one) => isDeclared(one) && one.parent?.items[0] === one && one !== node);
  for (const declaration of declarations) {
    const declared = declaration.text;
    const isPlain = declaration.parent?.text === "define" || stem(declared) !== declared;
    const [typed, meant] = isPlain ? [used, declared] : [stem(used), declared];
    const cost = typoCost(typed.slice(1, -1), meant.slice(1, -1));
    if (cost === undefined) continue;
    const isLone = count(declared) === 1;
    yield rewrite(nameOf(node), isPlain ? declared : declared.slice(0, -1) + number, cost - (isLone ? 0.02 : 0));
    if (isLone && blamesDeclaration(written, declared, typed, count(used)))
      yield renaming(declaration, declared, typed, cost);
  }
  for (const name of [...STANDARD_BY_TAG.keys(), '"Hand"', '"Board"']) {
    const cost = typoCost(used.slice(1, -1), name.slice(1, -1));
    if (cost !== undefined) yield rewrite(nameOf(node), name, cost + 0.05);
  }
}

/** For a marker such as `<Board:size>` that no option fills in. */
export function* markerRepairs(written: Written, offset: number): Iterable<Repair> {
  const { text } = written;
  const from = Math.max(offset - 80, 0);
  const found = [...text.slice(from, offset + 80).matchAll(/<?\w+(?:[:.] ?\w+)?>?/g)].find(
    ({ 0: marker, index }) => from + index <= offset && offset < from + index + marker.length && /[<>]/.test(marker),
  );
  if (!found) return;
  const [used, at] = [found[0], { start: from + found.index, end: from + found.index + found[0].length }];
  const usedParts = used.match(/\w+/g) ?? [];
  for (const header of text.matchAll(/\(option\s+"[^"]*"\s*<(\w+)>\s*args\s*:\s*\{([^{}]*)\}/dg)) {
    const [tag, [tagStart], [argsStart]] = [header[1], header.indices?.[1] ?? [0], header.indices?.[2] ?? [0]];
    const args = [...header[2].matchAll(/\w+/g)].map(({ 0: name, index }) => ({ name, start: argsStart + index }));
    for (const arg of [undefined, ...args]) {
      const marker = `<${tag}${arg ? `:${arg.name}` : ""}>`;
      const cost = typoCost(used, marker);
      if (cost === undefined) continue;
      yield rewrite(at, marker, cost);
      const isOfTag = usedParts[0] !== tag;
      const [part, meant] = isOfTag ? [{ name: tag, start: tagStart }, usedParts[0]] : [arg, usedParts[1]];
      const isLone = isOfTag ? occurrences(text, `<${tag}`) === 1 : !text.includes(marker);
      const uses = occurrences(text, isOfTag ? `<${meant}` : used);
      if (part && meant && isLone && blamesDeclaration(written, part.name, meant, uses))
        yield renaming({ start: part.start, end: part.start + part.name.length }, part.name, meant, cost);
    }
  }
}

/** Slips in the parts of a file. A part that is not recognised is passed over, so the fault shows where it is needed. */
export function* frameRepairs(written: Written): Iterable<Repair> {
  for (const node of written.nodes) {
    const { kind, text, parent, items } = node;
    const isFramed = parent?.kind === "list" && /^(?:option|rulesets)$/.test(parent.parent?.text ?? "");
    if (kind !== "form" || (parent && !isFramed)) continue;
    for (const head of isHead(text) ? [] : FRAME) {
      const cost = typoCost(text, head);
      if (cost !== undefined) yield rewrite(nameOf(node), head, cost, `No part of a file begins with (${text}.`);
    }
    const [name] = items;
    if (/^(?:define|option|item)$/.test(text) && name?.kind === "word")
      yield rewrite(name, `"${name.text}"`, 0.9, `The name of this ${text} needs quotes.`);
    if (text === "option" && name) yield* headerRepairs(written, { start: name.end, end: node.end });
  }
}

/** Writes an option's tag and the names of its arguments in the one way that is read. */
function* headerRepairs(written: Written, rest: Span): Iterable<Repair> {
  const header = /^[^"]*?(?=\s*[{[(]?\s*\(item\s)/.exec(written.slice(rest).slice(0, 1000))?.[0] ?? "";
  if (/^\s*<\w+>\s*args\s*:\s*\{[^{}]*\}/.test(header)) return;
  const [tag, ...names] = header.match(/\w+/g) ?? [];
  const args = names.filter(
    (name, at) => at > 0 || header.includes(`<${name}>`) || (name !== "args" && !typoCost(name, "args")),
  );
  const at = { start: rest.start + header.length - header.trimStart().length, end: rest.start + header.length };
  if (args.length > 0) yield rewrite(at, `<${tag}> args:{ ${args.map((name) => `<${name}>`).join(" ")} }`, 1);
}

/** For a ruleset's `"Category/Item"` that no option has. */
export function* itemNameRepairs(written: Written, offset: number): Iterable<Repair> {
  const used = written.at(offset);
  for (const { text, items, parent } of written.nodes) {
    const heading = text === "item" ? parent?.parent?.items[0].text : undefined;
    const id = heading && items.length > 0 && `${heading.slice(0, -1)}/${items[0].text.slice(1)}`;
    const cost = used && id ? typoCost(used.text, id) : undefined;
    if (used && id && cost !== undefined) yield rewrite(used, id, cost);
  }
}
