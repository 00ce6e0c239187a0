/** Mechanical respellings of a game's conditions, which leave its meaning alone. */
import { resolve } from "../../compiler/resolve.js";
import { type Form, formatSyntax, read, type Syntax } from "../../language/index.js";
import { joins } from "../../ludemes/control/operators.js";
import type { Ludeme, Use } from "../../ludemes/declaration.js";
import * as logic from "../../ludemes/math/logic.js";
import { isMover } from "../../ludemes/players/identity.js";
import { LUDEMES } from "../../ludemes/registry.js";
import { role } from "../../ludemes/roles.js";
import { game } from "../../ludemes/rules/types.js";
import { CANONICAL } from "./index.js";

/** Gives another spelling of a use, whose arguments are respelled already, or nothing. */
type Respelling = (use: Use, items: readonly Syntax[]) => Syntax | false | undefined;

const NOWHERE = { start: 0, end: 0 };
const form = (head: string, ...items: Syntax[]): Form => ({ ...NOWHERE, kind: "form", head, items });
const list = (items: readonly Syntax[]): Syntax => ({ ...NOWHERE, kind: "list", items });
const word = (text: string | number): Syntax => ({ ...NOWHERE, kind: "word", text: String(text) });
const integerOf = (item: Syntax) => (item.kind === "word" && /^-?\d+$/.test(item.text) ? Number(item.text) : undefined);
const isRole = (item: Syntax) => item.kind === "word" && role.kind === "words" && role.words.includes(item.text);
const is = ({ ludeme }: Use, ludemes: readonly Ludeme[]) => ludemes.includes(ludeme);

const MIRRORS = { "<": ">", ">": "<", "<=": ">=", ">=": "<=", "=": "=", "!=": "!=" };
const OPPOSITES = { "<": ">=", ">": "<=", "<=": ">", ">=": "<", "=": "!=", "!=": "=", and: "or", or: "and" };
/** With what is added to the right side. */
const STRICTNESS = { "<": ["<=", -1], "<=": ["<", 1], ">": [">=", 1], ">=": [">", -1] };

const operandsOf = ({ args }: Use, items: readonly Syntax[]) =>
  args.conditions || args.rules ? (items[0] as Form).items : items.slice(0, 2);

/** Whether it matters when this is evaluated: it draws, or leaves its answer in the state. */
const hasEffect = ({ ludeme, args, children }: Use): boolean =>
  ludeme.name === "value Random" || (ludeme.name === "no Moves" && args.who === "Next") || children.some(hasEffect);

const swapped: Respelling = (use, items) => {
  const { name } = use.ludeme;
  if (hasEffect(use)) return undefined;
  if (is(use, logic.junctions)) return form(name, list(operandsOf(use, items).toReversed()));
  const isComparison = is(use, [...logic.orderings, ...logic.equalities]);
  return isComparison && !isRole(items[1]) && form(MIRRORS[name], items[1], items[0]);
};

const otherStrictness: Respelling = (use, [a, b]) => {
  if (!is(use, logic.orderings)) return undefined;
  const [name, step] = STRICTNESS[use.ludeme.name];
  const [left, right] = [integerOf(a), integerOf(b)];
  if (right !== undefined) return form(name, a, word(right + step));
  return left !== undefined && form(name, word(left - step), b);
};

const notOfOpposite: Respelling = (use, items) => {
  const { name } = use.ludeme;
  const not = (condition: Syntax) => form("not", condition);
  if (is(use, logic.junctions)) return not(form(OPPOSITES[name], list(operandsOf(use, items).map(not))));
  if (is(use, logic.parities)) return not(form("is", word(name === "is Even" ? "Odd" : "Even"), items[1]));
  if (is(use, [isMover])) return not(form("!=", form("mover"), items[1]));
  return is(use, [...logic.orderings, ...logic.equalities]) && not(form(OPPOSITES[name], ...items));
};

const regrouped =
  (group: (name: string, operands: readonly Syntax[]) => readonly Syntax[]): Respelling =>
  (use, items) => {
    if (!is(use, [...logic.junctions, ...joins])) return undefined;
    const { name } = use.ludeme;
    return form(name, ...group(name, operandsOf(use, items)), ...(use.args.then ? items.slice(-1) : []));
  };

/** Halves, so that a long list does not nest too deeply. */
function pairs(name: string, operands: readonly Syntax[]): readonly Syntax[] {
  if (operands.length < 2) return [list(operands)];
  const middle = operands.length >> 1;
  return [operands.slice(0, middle), operands.slice(middle)].map((half) =>
    half.length === 1 ? half[0] : form(name, ...pairs(name, half)),
  );
}

const flat = (name: string, operands: readonly Syntax[]) => [
  list(
    operands.flatMap((one) =>
      one.kind === "form" && one.head === name && one.items.length === 1 ? (one.items[0] as Form).items : [one],
    ),
  ),
];

export const RESPELLINGS = {
  swapped,
  otherStrictness,
  notOfOpposite,
  nested: regrouped(pairs),
  flat: regrouped(flat),
} as const;

function respellOnce(rules: Syntax, respelling: Respelling): Syntax {
  const { uses, features } = resolve(rules, game, LUDEMES);
  if (!CANONICAL.holdsFor(features)) return rules;
  const byForm = new Map<Syntax, Use>(uses.map((use) => [use.form, use]));
  const visit = (syntax: Syntax, isInEnclose: boolean): Syntax => {
    const use = byForm.get(syntax);
    // What `enclose` captures depends on where its condition says `not`.
    if (!("items" in syntax) || (isInEnclose && syntax.label === "if" && respelling === notOfOpposite)) return syntax;
    const items = syntax.items.map((item) => visit(item, isInEnclose || use?.ludeme.name === "enclose"));
    return { ...((use && respelling(use, items)) || { ...syntax, items }), label: syntax.label };
  };
  return visit(rules, false);
}

/** The rules of a game, after each respelling in turn. */
export const respell = (text: string, respellings: readonly Respelling[]): string =>
  formatSyntax(respellings.reduce(respellOnce, read(text).rules));
