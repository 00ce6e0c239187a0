/** Ordinary slips, made at random in the text of a game. The mutators know nothing of the repairs. */
import { readdirSync, readFileSync } from "node:fs";
import { compile } from "../../driver/compile.js";
import { hashOf } from "../../engine/saved.js";
import { applyFix, LudError, read } from "../../language/index.js";
import { tokenize } from "../../tooling/index.js";

const LIBRARY = `${process.cwd()}/library`;

export const GAMES = readdirSync(LIBRARY, { recursive: true })
  .filter((file) => file.endsWith(".lud"))
  .sort()
  .map((file) => ({ file, text: readFileSync(`${LIBRARY}/${file}`, "utf8") }))
  .filter(({ text }) => read(text).rules.head === "game");

/** The tokens outside comments and metadata. One that begins an item has the `last` token of it, and a form its `items`. */
function tokensOf(text) {
  const tokens = tokenize(text.replace(/\(metadata[\s\S]*/, "")).filter(({ kind }) => kind !== "comment");
  const open = [];
  for (const [at, token] of tokens.entries()) {
    Object.assign(token, { previous: tokens[at - 1], next: tokens[at + 1], last: token, items: [] });
    if (token.kind === "close") open.pop().last = token;
    else if (token.kind !== "head" && token.kind !== "label") open.at(-1)?.items.push(token);
    if (token.kind === "open") open.push(token);
  }
  return tokens;
}

const put = ({ start, end }, text) => ({ start, end, text });
const span = (first, last = first) => ({ start: first.start, end: last.last.end });
const is = (kind) => (token) => token.kind === kind;
const reads = (pattern) => (token) => pattern.test(token.text);
const form = (pattern) => (token) => token.text === "(" && pattern.test(token.next.text);
const isName = ({ kind, text }) => kind === "string" && /^"[A-Za-z]{3}\w*"$/.test(text);
const isLong = (kind) => (token) => token.kind === kind && /^[A-Za-z]{3}/.test(token.text);
const drop = (token) => [put(token, "")];
const unwrap = (open) => [put({ start: open.start, end: open.items[0].start }, ""), put(open.last, "")];

/** Swaps, drops, doubles or changes a letter. */
function typo(token, below) {
  const { text } = token;
  const letters = [...text.matchAll(/[A-Za-z](?=[A-Za-z])/g)].map(({ index }) => index);
  const at = letters[below(letters.length)];
  const [a, b] = text.slice(at);
  const pair = [b + a, a, a + b + b, a + "abcdefghijklmnopqrstuvwxyz"[below(26)]][below(4)];
  return [put(token, text.slice(0, at) + pair + text.slice(at + 2))];
}

const flipCase = (token) => [
  put(
    token,
    token.text.replace(/[A-Za-z]/, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase())),
  ),
];

const FOREIGN = { ">=": "=>", "<=": "=<", "=": "==", "!=": "<>", and: "&&", or: "||", not: "!", remove: "capture" };

/** For each kind of slip: the tokens at which it can be made, and the edits that make it. */
export const SLIPS = {
  "a ) too few": [reads(/^\)$/), drop],
  "a ) too many": [reads(/^\)$/), (token) => [put(token, "))")]],
  "a ( too few": [reads(/^\($/), drop],
  "a ( too many": [reads(/^\($/), (token) => [put(token, "((")]],
  "a brace too few": [reads(/^[{}]$/), drop],
  "the wrong closer": [is("close"), (token) => [put(token, token.text === ")" ? "}" : ")")]],
  "a ) too soon": [
    (token) => form(/^[a-z]/)(token) && token.items.length > 1 && token.items.at(-1).previous.kind !== "label",
    ({ items, last }) => [put(items.at(-1).previous, `${items.at(-1).previous.text})`), put(last, "")],
  ],
  "a lost quote": [isName, (token, below) => [put(token, below(2) ? token.text.slice(1) : token.text.slice(0, -1))]],
  "no quotes": [isName, (token) => [put(token, token.text.slice(1, -1))]],
  "other quotes": [isName, (token, below) => [put(token, token.text.replace(/"(.*)"/, below(2) ? "'$1'" : "“$1”"))]],
  "a quoted word": [isLong("word"), (token) => [put(token, `"${token.text}"`)]],
  "a misspelt ludeme": [isLong("head"), typo],
  "a misspelt word": [isLong("word"), typo],
  "a misspelt label": [is("label"), typo],
  "a misspelt name": [isName, typo],
  "a misspelt option": [reads(/^<\w\w+:\w+>$/), typo],
  "the wrong case": [(token) => isLong("head")(token) || isLong("word")(token) || isName(token), flipCase],
  "another language's word": [
    (token) => token.kind === "head" && token.text in FOREIGN,
    (token) => [put(token, FOREIGN[token.text])],
  ],
  "an infix operator": [
    (token) => form(/^(?:[<>!]?=|[<>+*]|and|or)$/)(token) && token.items.length === 2,
    ({ next, items }) => [
      put({ start: next.start, end: items[0].start }, ""),
      put(items[0].last, `${items[0].last.text} ${next.text}`),
    ],
  ],
  "no braces": [reads(/^\{$/), (token) => [put(token, ""), put(token.last, "")]],
  "other brackets for braces": [
    reads(/^\{$/),
    (token, below) =>
      [
        [put(token, "("), put(token.last, ")")],
        [put(token, "["), put(token.last, "]")],
      ][below(2)],
  ],
  "commas in a list": [
    (token) => token.text === "{" && token.items.length > 1,
    ({ items }) => items.slice(0, -1).map(({ last }) => put(last, `${last.text},`)),
  ],
  "no (and ...)": [(token) => form(/^(?:and|or)$/)(token) && token.items.length === 2, unwrap],
  "no wrapper": [(token) => form(/^(?:sites|square|to|then|apply|result)$/)(token) && token.items.length > 0, unwrap],
  "no brackets": [
    (token) => form(/^[a-z]/)(token) && token.items.length < 2,
    (token) => [put(token, ""), put(token.last, "")],
  ],
  "no label": [is("label"), drop],
  "no colon": [is("label"), (token, below) => [put(token, token.text.replace(":", below(2) ? " " : "="))]],
  "a label as a ludeme": [
    is("label"),
    ({ start, end, text, next: { last } }) => [
      put({ start, end }, `(${text.slice(0, -1)} `),
      put(last, `${last.text})`),
    ],
  ],
  "no space": [
    (token) => isLong("word")(token) && token.previous.kind === "head",
    (token) => [put({ start: token.previous.end, end: token.start }, "")],
  ],
  "a word twice": [isLong("word"), (token) => [put(token, `${token.text} ${token.text}`)]],
  "two arguments swapped": [
    (token) =>
      form(/^[a-z]/)(token) && token.items.length > 1 && token.items.every(({ previous }) => previous.kind !== "label"),
    ({ items }, below, text) => {
      const [a, b] = items.slice(below(items.length - 1)).map((item) => span(item));
      return [put(a, text.slice(b.start, b.end)), put(b, text.slice(a.start, a.end))];
    },
  ],
  "an argument left out": [
    (token) =>
      form(/./)(token) && token.items.length > 0 && token.items.length < 4 && token.last.end - token.start < 50,
    ({ items, last }) => [put({ start: items.at(-1).start, end: last.start }, "")],
  ],
  "a site off the board": [reads(/^"[A-Z]\d"$/), (token) => [put(token, '"Z40"')]],
};

const diagnosticsOf = (text) =>
  compile(text).then(
    () => [],
    (error) => (error instanceof LudError ? error.diagnostics : Promise.reject(error)),
  );

function hashOrNothing(text) {
  try {
    return hashOf([read(text)]);
  } catch {
    return undefined;
  }
}

/** Makes `count` slips of a kind that are errors, and judges what is said of each. */
export async function* trySlips(kind, count, seed, games = GAMES) {
  let state = [...kind].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, seed);
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const [suits, mutate] = SLIPS[kind];
  for (let [made, tries] = [0, 0]; made < count && tries < 100 * count; tries++) {
    const { file, text: original } = games[below(games.length)];
    const places = tokensOf(original).filter(suits);
    if (places.length === 0) continue;
    const edits = mutate(places[below(places.length)], below, original);
    const text = edits.reduceRight(
      (sofar, edit) => sofar.slice(0, edit.start) + edit.text + sofar.slice(edit.end),
      original,
    );
    const diagnostics = hashOrNothing(text) === hashOrNothing(original) ? [] : await diagnosticsOf(text);
    if (diagnostics.length === 0) continue;
    made++;
    const [{ line, fix }] = diagnostics;
    const slipLine = original.slice(0, edits[0].start).split("\n").length;
    const isRestored = fix !== undefined && hashOrNothing(applyFix(text, fix)) === hashOrNothing(original);
    yield { kind, file, text, slipLine, diagnostics, isOnLine: line === slipLine, isRestored };
  }
}
