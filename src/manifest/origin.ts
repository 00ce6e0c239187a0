/** The texts that a game was compiled from, and the placing of a subgame's faults in the text of its match. */
import { type Choice, Fault, type LudError, read, type Source, type Span } from "../language/index.js";

/** All that is needed to read or compile a game again. */
export interface Origin {
  readonly text: string;
  readonly choice: Choice;
  readonly optimize: boolean;
  /** Only for a match of subgames. */
  readonly match?: MatchOrigin;
}

export interface MatchOrigin {
  readonly name: string;
  readonly subgames: readonly SubgameCall[];
  /** Each once, though a match may list a game many times. */
  readonly texts: readonly (readonly [name: string, text: string])[];
}

/** A subgame as its match lists it. */
export interface SubgameCall {
  readonly name: string;
  readonly option?: string;
  readonly form: Span;
}

export const readSubgame = (text: string, { option }: SubgameCall, { asLudii }: Source): Source =>
  read(text, { options: option === undefined ? [] : [option], asLudii });

/** Places an error in a subgame's text where the match names it. */
export function blame(outer: Source, { name, form }: SubgameCall, { diagnostics: [first] }: LudError): LudError {
  const message = `In the subgame "${name}", at line ${first.line}, column ${first.column}: ${first.message}`;
  return outer.diagnose(new Fault(first.code, message, { span: form, suggestion: first.suggestion }));
}

/** The source of a subgame, whose errors all have their place in the text of the match. */
export function withinMatch(
  outer: Source,
  call: SubgameCall,
  inner: Source,
  isInMatch = (span: Span | undefined): boolean => span !== undefined && "inMatch" in span,
): Source {
  const diagnose = (fault: Fault) =>
    isInMatch(fault.span) ? outer.diagnose(fault) : blame(outer, call, inner.diagnose(fault));
  return Object.create(inner, { diagnose: { value: diagnose } });
}
