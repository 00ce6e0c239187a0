/** Writes the manifest of a module that is finished, and whose state has been laid out. */

import type { Span } from "../language/index.js";
import type { Field, Fields, Finding, Manifest, RuleSpan, Secrecy } from "../manifest/index.js";
import { TRUMP_SUIT } from "../manifest/index.js";
import type { Field as BuiltField, PlayFault, Runtime } from "../runtime/index.js";
import {
  Accounts,
  Actions,
  biasesOf,
  CARDS,
  Cards,
  COUNTS_MOVES,
  Dice,
  Entries,
  Pieces,
  PUZZLE,
  Random,
  Ranks,
  REPETITIONS,
  Round,
  repetitionFeature,
  Series,
  SIMULTANEOUS,
  Standings,
  SUBGAME,
  Turn,
  Variables,
  Watcher,
} from "../runtime/index.js";
import { formOf } from "./templates.js";

function fieldOf({ name, role, width, length, bytes, address, spec: { initial = 0 } }: BuiltField): Field {
  const values = typeof initial === "number" ? initial : Array.from({ length }, (_, index) => initial(index));
  return { name, role, width, length, bytes, address, initial: values };
}

const fieldsOf = <Name extends string>(fields: Readonly<Record<Name, BuiltField>>) =>
  Object.fromEntries(Object.entries<BuiltField>(fields).map(([name, field]) => [name, fieldOf(field)])) as Record<
    Name,
    Field
  >;

function namedFields(rt: Runtime): Fields {
  const { mover, next, prev, active, turns, moves, phase } = rt.use(Turn);
  const { amount, pot } = rt.use(Accounts);
  const { score, team, seat, rank } = rt.use(Standings);
  return {
    ...fieldsOf({ mover, next, active, turns, moves, phase, score, team, seat, rank, winners: rt.use(Ranks).winners }),
    ...fieldsOf({ prev, amount, pot }),
    ...(rt.has(PUZZLE) && { zeros: fieldOf(rt.use(Entries).zero) }),
    ...(rt.has(SIMULTANEOUS) && { choices: fieldOf(rt.use(Round).choices) }),
  };
}

/** A variable that no rule reads is no part of the state. */
export const openVariables = (rt: Runtime): (readonly [name: string, field: BuiltField])[] =>
  [
    ...rt.rules.secrecy.openVariables.map((name) => [name ?? "", rt.use(Variables).named(name)] as const),
    ...(rt.rules.secrecy.isTrumpOpen ? [[TRUMP_SUIT, rt.use(Cards).trumpSuit] as const] : []),
  ].filter(([, field]) => field.need.wanted);

/** The names of the phases, or none if a view shows no phase. */
export const openPhases = ({ rules: { phases, secrecy } }: Runtime): string[] =>
  secrecy.isPhaseOpen && phases.some(({ name }) => name !== "") ? phases.map(({ name }) => name) : [];

/** By the number of its function, the track that a consequence sows along. */
export const tracksByConsequence = (rt: Runtime): Map<number, string> =>
  new Map(
    [...rt.use(Actions).shapes].flatMap(([number, shape]) =>
      shape in rt.rules.sownTracks ? [[number, rt.rules.sownTracks[shape]] as const] : [],
    ),
  );

function secrecyOf(rt: Runtime): Secrecy {
  const { blurredMarks, secretFields, concealingShapes } = rt.rules.secrecy;
  return {
    variables: openVariables(rt).map(([name, field]) => [name, fieldOf(field)]),
    phases: openPhases(rt),
    blurredMarks,
    secretFields,
    concealing: [...rt.use(Actions).shapes].flatMap(([number, shape]) =>
      concealingShapes.includes(shape) ? number : [],
    ),
  };
}

function seriesOf(rt: Runtime): Manifest["series"] {
  if (!rt.has(SUBGAME)) return undefined;
  const { place, finished, score, carried } = rt.use(Series);
  return { ...fieldsOf({ place, finished, score }), carried: carried.map(fieldOf) };
}

/** `isInMatch` tells a subgame's spans from those of its match. */
export function manifestOf(
  rt: Runtime,
  { name, concepts }: Pick<Manifest, "name" | "concepts">,
  isInMatch?: (span: Span) => boolean,
): Manifest {
  const spanOf = (span: Span): RuleSpan => ({
    start: span.start,
    end: span.end,
    ...(isInMatch?.(span) && { inMatch: true }),
  });
  const findingOf = ({ code, message, span }: PlayFault): Finding => ({ code, message, span: span && spanOf(span) });
  const { layout } = rt;
  const { stacked, counted, covering, firstSlot, nowhere, fields, amount } = rt.use(Pieces);
  const dice = rt.use(Dice);
  return {
    name,
    concepts,
    features: {
      chance: rt.use(Random).used,
      chanceInPlay: rt.use(Random).usedInPlay,
      hiding: rt.has("hiding"),
      simultaneous: rt.has(SIMULTANEOUS),
      puzzle: rt.has(PUZZLE),
      cards: rt.has(CARDS),
      stacks: rt.has("stacks"),
      counts: rt.has("counts"),
      countsMoves: rt.has(COUNTS_MOVES),
      repetition: REPETITIONS.some((kind) => rt.has(repetitionFeature(kind))),
    },
    layout: {
      fields: layout.fields.filter(({ address }) => address >= 0).map(fieldOf),
      journals: layout.journals.filter(({ items }) => items.address >= 0).map((journal) => fieldsOf({ ...journal })),
      levels: fieldOf(layout.levels),
      starts: layout.starts,
      rowBytes: layout.rowBytes,
      end: layout.end,
    },
    fields: namedFields(rt),
    pieces: { stacked, counted, covering, firstSlot, nowhere, fields: fieldsOf(fields), amount: fieldOf(amount) },
    dice: {
      sites: dice.sites,
      unspent: fieldOf(dice.unspent),
      biases: Object.fromEntries(biasesOf(rt).flatMap((bias, die) => (bias ? [[die, bias]] : []))),
    },
    actions: Object.fromEntries([...rt.use(Actions).variants].map(([number, variant]) => [number, formOf(variant)])),
    sownTracks: Object.fromEntries(tracksByConsequence(rt)),
    endRules: rt.use(Ranks).endRules.map(({ span, fired, reranks, parts }) => ({
      span: spanOf(span),
      fired: fieldOf(fired),
      reranks,
      parts: parts.map(spanOf),
    })),
    faults: rt.faults.map(findingOf),
    phases: rt.rules.phases.map((phase) => phase.name),
    secrecy: secrecyOf(rt),
    series: seriesOf(rt),
    watchPoints: rt.use(Watcher).points.map(({ happening, span }) => ({ happening, span: span && spanOf(span) })),
    fastPaths: [...rt.fastPaths],
    declinedPaths: [...rt.declinedPaths],
    quirks: rt.quirks.map(findingOf),
  };
}
