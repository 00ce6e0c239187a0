/** A match is compiled as one module for each of its subgames. */
import { Fault, LudError, read, type Source, type Span, type Syntax } from "../language/index.js";
import { type MatchDescription, match, type Subgame } from "../ludemes/matches/types.js";
import { LUDEMES } from "../ludemes/registry.js";
import { type BuildChoice, type Built, build } from "./build.js";
import { resolve } from "./resolve.js";

/** Gives the text of a subgame. */
export type FindSubgame = (name: string) => string | undefined | Promise<string | undefined>;

/** The texts of the subgames that were found, by name. */
export type SubgameTexts = ReadonlyMap<string, string>;

export interface BuiltMatch {
  readonly description: MatchDescription;
  readonly subgames: readonly { readonly source: Source; readonly built: Built }[];
  /** Whether a span lies in the text of the match, and not in that of a subgame. */
  owns(span: Span | undefined): boolean;
}

const formsOf = (syntax: Syntax): Syntax[] => [syntax, ...("items" in syntax ? syntax.items.flatMap(formsOf) : [])];

/** Places an error in a subgame's text where the match names it. */
function blame(outer: Source, { name, form }: Subgame, { diagnostics: [first] }: LudError): LudError {
  const message = `In the subgame "${name}", at line ${first.line}, column ${first.column}: ${first.message}`;
  return outer.diagnose(new Fault(first.code, message, { span: form, suggestion: first.suggestion }));
}

function readSubgame(outer: Source, subgame: Subgame, texts: SubgameTexts | undefined): Source {
  const { name, option, form } = subgame;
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
    const source = read(text, { options: option === undefined ? [] : [option], asLudii: outer.asLudii });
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
  const subgames = [];
  for (const [place, subgame] of description.subgames.entries()) {
    const inner = readSubgame(outer, subgame, texts);
    const source: Source = Object.create(inner, {
      diagnose: {
        value: (fault: Fault) =>
          forms.has(fault.span) ? outer.diagnose(fault) : blame(outer, subgame, inner.diagnose(fault)),
      },
    });
    subgames.push({ source, built: build(source, choice, { within: { syntax: outer.rules, place } }) });
  }
  return { description, subgames, owns: (span) => forms.has(span) };
}
