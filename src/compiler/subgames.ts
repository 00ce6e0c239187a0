/** A match is compiled as one module for each of its subgames. */

import { Fault, LudError, type Source, type Span, type Syntax } from "../language/index.js";
import { LUDEMES, type MatchDescription, match, type Subgame } from "../ludemes/index.js";
import { blame, type MatchOrigin, readSubgame, withinMatch } from "../manifest/index.js";
import { type BuildChoice, type Built, build } from "./build.js";
import { resolve } from "./resolve.js";

/** Gives the text of a subgame. */
export type FindSubgame = (name: string) => string | undefined | Promise<string | undefined>;

/** The texts of the subgames that were found, by name. */
export type SubgameTexts = ReadonlyMap<string, string>;

export interface BuiltMatch {
  readonly origin: MatchOrigin;
  readonly subgames: readonly { readonly source: Source; readonly built: Built }[];
}

const formsOf = (syntax: Syntax): Syntax[] => [syntax, ...("items" in syntax ? syntax.items.flatMap(formsOf) : [])];

function sourceOf(outer: Source, subgame: Subgame, texts: SubgameTexts | undefined): Source {
  const { name, form } = subgame;
  const text = texts?.get(name);
  if (text === undefined) {
    const suggestion = texts
      ? `Put "${name}.lud" beside the match.`
      : "Give compile a function resolve(name) that finds it.";
    throw outer.diagnose(
      new Fault("missing-subgame", `The subgame "${name}" was not found.`, { span: form, suggestion }),
    );
  }
  try {
    const source = readSubgame(text, subgame, outer);
    if (source.rules.head === "match") throw source.diagnose(new Fault("nested-match", "A subgame cannot be a match."));
    return source;
  } catch (error) {
    throw error instanceof LudError ? blame(outer, subgame, error) : error;
  }
}

function describe(source: Source): MatchDescription {
  try {
    return resolve(source.rules, match, LUDEMES).value;
  } catch (error) {
    throw error instanceof Fault ? source.diagnose(error) : error;
  }
}

export async function findSubgames(outer: Source, find: FindSubgame): Promise<SubgameTexts> {
  const texts = new Map<string, string>();
  for (const { name } of describe(outer).subgames) {
    const text = texts.get(name) ?? (await find(name));
    if (typeof text === "string") texts.set(name, text);
  }
  return texts;
}

/** Throws a `LudError`, whose place is always in the text of the match. */
export function buildMatch(outer: Source, choice: BuildChoice, texts?: SubgameTexts): BuiltMatch {
  const description = describe(outer);
  const forms = new Set<Span | undefined>(formsOf(outer.rules));
  const owns = (span: Span | undefined) => forms.has(span);
  const subgames = description.subgames.map((subgame, place) => {
    const source = sourceOf(outer, subgame, texts);
    const within = { syntax: outer.rules, place, owns };
    return { source, built: build(withinMatch(outer, subgame, source, owns), choice, { within }) };
  });
  const calls = description.subgames.map(({ name, option, form: { start, end } }) => ({
    name,
    option,
    form: { start, end },
  }));
  return { origin: { name: description.name, subgames: calls, texts: [...(texts ?? [])] }, subgames };
}
