/** Repairs of one item: its spelling, its quotes, its label and the kind of its brackets. */

import { nameOf, type Phrase, type Written, whole } from "../../language/index.js";
import { ludemesMeaning } from "../../ludemes/index.js";
import type { Signature } from "../resolve-vocabulary.js";
import { isHead, isKeyword, labelsIn, typoCost, vocabulary, wordsIn } from "./lexicon.js";
import { nameRepairs } from "./names.js";
import { character, cheapestFirst, dearer, insert, type Repair, replace, rewrite } from "./repair.js";

/** What other languages, and plain English, have for a head or a word. */
const OTHER_SPELLINGS = new Map(
  Object.entries({
    "=>": ">=",
    "=<": "<=",
    "==": "=",
    "===": "=",
    "<>": "!=",
    "=!": "!=",
    "~=": "!=",
    "/=": "!=",
    "&&": "and",
    "&": "and",
    "||": "or",
    "|": "or",
    "!": "not",
    "**": "^",
    lose: "Loss",
    loses: "Loss",
    loose: "Loss",
    defeat: "Loss",
    victory: "Win",
    won: "Win",
    opponent: "Next Enemy",
    other: "Next",
    me: "Mover",
    self: "Mover",
    current: "Mover",
    player: "Mover",
    player1: "P1",
    player2: "P2",
    white: "P1",
    black: "P2",
    both: "Each",
    every: "Each",
    free: "Empty",
    vacant: "Empty",
    row: "Line",
    place: "Add",
    put: "Add",
    drop: "Add",
    jump: "Hop",
    capture: "Remove",
    middle: "Centre",
    north: "N",
    south: "S",
    east: "E",
    west: "W",
    up: "N",
    down: "S",
    straight: "Orthogonal",
    own: "Friend",
    yes: "True",
    no: "False",
    ...Object.fromEntries(
      "zero one two three four five six seven eight nine ten".split(" ").map((word, n) => [word, `${n}`]),
    ),
  }),
);

const MOST_SPELLINGS = 5;

/** The likeliest of `choices`. Of two that are as near, the one that the file has more often. */
function* respellings(
  written: Written,
  at: Phrase | Phrase["head"],
  typed: string,
  choices: Iterable<string>,
  suffix = "",
) {
  if (!at) return;
  const span = "items" in at ? nameOf(at) : at;
  const near = [...choices].flatMap((choice) => {
    const cost = typoCost(typed, choice);
    if (cost === undefined) return [];
    const uses = written.tokens.filter(({ text }) => text === choice + suffix).length;
    return rewrite(span, choice + suffix, cost - Math.min(uses, 4) / 100);
  });
  yield* cheapestFirst(near).slice(0, MOST_SPELLINGS);
  for (const other of OTHER_SPELLINGS.get(typed.toLowerCase())?.split(" ") ?? [])
    yield rewrite(span, other + suffix, 0.75);
}

/** `signatures` are those of the form that the node is an argument of. */
export function* itemRepairs(written: Written, node: Phrase, signatures: readonly Signature[]): Iterable<Repair> {
  const labels = labelsIn(signatures);
  const { label } = node;
  if (label) {
    const name = label.text.slice(0, -1);
    yield* dearer(respellings(written, label, name, labels, ":"), labels.has(name) ? 1 : 0);
    const message = `This argument takes no label ${label.text}.`;
    const bare = { changes: [replace({ start: label.start, end: node.start }, "")], at: label };
    yield { ...bare, cost: labels.has(name) ? 2.6 : 2.2, title: `Remove ${label.text}`, message };
    if (isHead(name))
      yield {
        changes: [replace({ start: label.start, end: node.start }, `(${name} `), insert(node.end, ")")],
        cost: 1.5,
        at: { start: label.start, end: node.end },
        title: `Change to (${name} ...)`,
        message: `Here ${name} is a ludeme, and not a label.`,
      };
  }
  yield* skippings(written, node);
  if (node.kind === "form") yield* formRepairs(written, node, signatures);
  else if (node.kind === "list") yield* listRepairs(node);
  else if (node.kind === "string") {
    const bare = node.text.slice(1, -1);
    yield* nameRepairs(written, node);
    if (isKeyword(bare) || /^-?[\d.]+$/.test(bare)) yield unquoting(node, bare);
  } else if (node.kind === "word") yield* wordRepairs(written, node, signatures);
}

const unquoting = (node: Phrase, bare: string): Repair => ({
  ...rewrite(node, bare, 0.85),
  suggestion: `Write ${bare} without quotes.`,
});

function* wordRepairs(written: Written, node: Phrase, signatures: readonly Signature[]): Iterable<Repair> {
  const { text, parent } = node;
  const [words, labels] = [wordsIn(signatures), labelsIn(signatures)];
  const next = parent?.items[parent.items.indexOf(node) + 1];
  if (/^-?[\d.]+$/.test(text)) {
    if (/^\d+\.0*$/.test(text)) yield rewrite(node, text.split(".")[0], 1);
    // A player, written as a number.
    if (words.has(`P${text}`)) yield rewrite(node, `P${text}`, 1.9);
    return;
  }
  yield* dearer(respellings(written, node, text, words), isKeyword(text) ? 0.9 : 0);
  const stem = text.replace(/\d+$/, "");
  const isName = (one: string) => stem.length > 1 && one.replace(/\d*"$/, "") === `"${stem}`;
  const isNamed = written.arity(`"${text}"`) !== undefined || written.tokens.some((token) => isName(token.text));
  const isFixed = parent?.items[0] === node && signatures.some(({ words }) => words.length > 0);
  if (isNamed || (/^[A-Za-z]/.test(text) && !isFixed && !words.has(text)))
    yield { ...rewrite(node, `"${text}"`, isNamed ? 0.7 : 1.6), suggestion: `Did you mean "${text}", in quotes?` };
  if (isHead(text)) yield { ...rewrite(node, `(${text})`, 0.78), suggestion: `Did you mean (${text}), in brackets?` };
  if (isHead(text.toLowerCase())) yield rewrite(node, `(${text.toLowerCase()})`, 1.3);
  if (/^[\dOlI]+$/.test(text)) yield rewrite(node, text.replaceAll("O", "0").replace(/[lI]/g, "1"), 1.3);
  if (/^\d+\.{3}\d+$|^\d+-\d+$/.test(text)) yield rewrite(node, text.replace(/\D+/, ".."), 1);
  if (/^\d+x\d+$/.test(text)) yield rewrite(node, text.replace("x", " "), 1);

  const colonless = (label: string, end: number): Repair => ({
    ...rewrite({ start: node.start, end }, `${label}:`, 0.7, `The label ${label} needs a colon.`),
  });
  for (const label of labels) {
    if (!text.startsWith(label)) continue;
    const rest = text.slice(label.length);
    const value = next?.text === "=" ? parent?.items[parent.items.indexOf(next) + 1] : next;
    if ((rest === "" || rest === "=") && value)
      yield colonless(label, written.text.slice(node.end, value.start).includes("\n") ? node.end : value.start);
    else if (/^[=.]?[^a-z]/.test(rest)) yield colonless(label, node.start + label.length + Number(/^[=.]/.test(rest)));
  }
  for (let cut = 1; cut < Math.min(text.length, 40); cut++) {
    const halves = [text.slice(0, cut), text.slice(cut)];
    if (halves.every((half) => words.has(half) || /^\d+$/.test(half))) yield rewrite(node, halves.join(" "), 1);
  }
  for (const other of [next, parent?.items[parent.items.indexOf(node) - 1]]) {
    if (other?.kind !== "word") continue;
    const [first, second] = other === next ? [node, other] : [other, node];
    if (words.has(first.text + second.text))
      yield rewrite({ start: first.start, end: second.end }, first.text + second.text, 0.9);
  }
}

const rebracket = (node: Phrase, open: string, close: string) => [
  replace(character(node.start), open),
  replace(character(node.end - 1), close),
];

function* listRepairs(node: Phrase): Iterable<Repair> {
  const [first] = node.items;
  if (first?.kind === "word" ? isHead(first.text) : first?.kind === "string") {
    const message = "A ludeme or a call goes in round brackets; braces make a list.";
    const cost = first.kind === "word" ? 0.6 : 1.6;
    yield { changes: rebracket(node, "(", ")"), cost, at: node, title: "Use round brackets", message };
  }
  const message = "This takes no braces here.";
  yield { changes: rebracket(node, "", ""), cost: 1.7, at: node, title: "Remove the braces", message };
}

/** For round brackets that begin with no ludeme. */
export function* headlessRepairs(node: Phrase): Iterable<Repair> {
  const { head, items } = node;
  const isLone = items.length === (head ? 0 : 1);
  const needless = { changes: rebracket(node, "", ""), at: node, title: "Remove the brackets" };
  yield { ...needless, cost: isLone ? 0.95 : 2, message: "These brackets hold no ludeme." };
  const message = "A list goes in braces; round brackets begin with a ludeme.";
  yield { changes: rebracket(node, "{", "}"), cost: isLone ? 1.2 : 0.85, at: node, title: "Use braces", message };
  yield* infixRepairs(node);
}

function* infixRepairs(node: Phrase): Iterable<Repair> {
  const { head, items } = node;
  const [left, operator] = head ? [head, items[0]] : items;
  const name = operator && (OTHER_SPELLINGS.get(operator.text) ?? operator.text);
  if (operator?.kind !== "form" && name && isHead(name))
    yield {
      changes: [insert(left.start, `${name} `), replace({ start: left.end, end: operator.end }, "")],
      cost: 0.7,
      at: node,
      title: `Put ${name} first`,
      message: `The name of a ludeme comes before its arguments, as in (${name} a b).`,
    };
}

function* formRepairs(written: Written, node: Phrase, outer: readonly Signature[]): Iterable<Repair> {
  const { text, head, items } = node;
  const heads = vocabulary().byHead;
  if (!head || (!isHead(text) && written.arity(text) === undefined)) yield* headlessRepairs(node);
  if (!head) return;
  if (head.kind === "string") {
    if (written.arity(text) === undefined) yield* nameRepairs(written, node);
    else yield* infixRepairs(node);
    if (isHead(text.slice(1, -1)))
      yield { ...unquoting(node, text.slice(1, -1)), ...rewrite(head, text.slice(1, -1), 0.85) };
    return;
  }
  const known = isHead(text) ? 0.9 : 0;
  yield* dearer(respellings(written, node, text, heads.keys()), known);
  if (written.arity(`"${text}"`) !== undefined)
    yield { ...rewrite(head, `"${text}"`, 0.7), suggestion: `Did you mean "${text}", in quotes?` };
  for (const [rank, name] of ludemesMeaning(text.toLowerCase()).slice(0, MOST_SPELLINGS).entries())
    yield rewrite(nameOf(node), name, 1.3 + known + rank / 100);

  if (labelsIn(outer).has(text) && !node.label && items.length === 1)
    yield {
      changes: [replace({ start: node.start, end: items[0].start }, `${text}:`), replace(character(node.end - 1), "")],
      cost: 0.6,
      at: node,
      title: `Change to ${text}:`,
      message: `Here ${text} is a label, and not a ludeme.`,
      suggestion: `Write ${text}: before its value, with no brackets round the two.`,
    };
  const [first] = items;
  for (const [name, signatures] of heads) {
    const rest = text.startsWith(name) ? text.slice(name.length).replace(/^[-_.]/, "") : "";
    if (/^[A-Z\d#]/.test(rest) || (rest && !/\w/.test(name)))
      yield rewrite(nameOf(node), `${name} ${rest}`, 0.95 + known);
    if (first?.kind === "word" && name.toLowerCase() === (text + first.text).toLowerCase())
      yield rewrite({ start: head.start, end: first.end }, name, 0.85);
    if (signatures.some(({ words }) => words[0] === text))
      yield rewrite(head, `${name} ${text}`, 0.9, `${text} is no ludeme, but a word that follows one.`);
  }
}

/** An argument of a define may be meant for a later parameter. */
function* skippings(written: Written, node: Phrase): Iterable<Repair> {
  const call = node.parent;
  const spare = call?.kind === "form" ? (written.arity(call.text) ?? 0) - call.items.length : 0;
  for (let count = 1; count <= spare; count++) {
    const marks = "~ ".repeat(count);
    const suggestion = `It suits a later parameter. Skip ${count > 1 ? "those" : "the one"} before it with ${marks.trim()}.`;
    yield {
      changes: [insert(whole(node).start, marks)],
      cost: 1.2 + count / 100,
      title: `Add ${marks.trim()}`,
      suggestion,
    };
  }
}
