/** From a game's syntax tree to its WebAssembly module and its manifest. */

import { emit, isStackOverflow } from "../ir/index.js";
import { Fault, type Source, type Span, type Syntax } from "../language/index.js";
import {
  checkComparedSets,
  checkWrittenSites,
  either,
  finishSetup,
  type GameDescription,
  game,
  LINES_FROM_ABOVE,
  LUDEMES,
  list,
  type MatchDescription,
  match,
  noteRepeatedRemovals,
  prepareEquipment,
} from "../ludemes/index.js";
import type { Manifest } from "../manifest/index.js";
import { CANONICAL, INLINING, OVERRIDES, optimiseBusyCode } from "../optimise/index.js";
import type { Scope } from "../runtime/index.js";
import {
  addExports,
  addReferee,
  addTelling,
  CHANCE_IN_PLAY,
  Runtime,
  Series,
  Standings,
  SUBGAME,
  Turn,
} from "../runtime/index.js";
import { drawsOnlyAtStart } from "./chance.js";
import { manifestOf } from "./manifest.js";
import { addQuery, isQueryKind, type Query, type QueryKind, queryType } from "./query.js";
import { type Resolved, resolve } from "./resolve.js";
import { addShowing } from "./showing.js";

export interface BuildChoice {
  /** False turns every fast path off. The game is the same. */
  readonly optimize?: boolean;
}

/** What a build can carry beside the game. */
export interface Extras {
  readonly query?: Query;
  /** The match that it is a subgame of, its place in that match's list, and which spans are the match's. */
  readonly within?: { readonly syntax: Syntax; readonly place: number; owns(span: Span): boolean };
  /** Whether it reports each step, for tracing. */
  readonly watch?: boolean;
  /** Gives the module another interface, once it has the ordinary one. */
  readonly adapt?: (rt: Runtime) => void;
}

export interface Built {
  readonly manifest: Manifest;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** What they were built from, for the driver alone: the IR, and the equipment with the code of its rules. */
  readonly rt: Runtime;
  readonly queryKind: QueryKind | undefined;
}

function addSiteTypes(syntax: Syntax, features: Set<string>): void {
  if (syntax.kind === "form" || syntax.kind === "list") for (const item of syntax.items) addSiteTypes(item, features);
  else if (syntax.text === "Cell" || syntax.text === "Vertex" || syntax.text === "Edge") features.add(syntax.text);
}

/** A query or a match is resolved together with its game, so that they agree on features and share their shapes. */
function resolveWith({ rules, asLudii }: Source, { query, within, watch }: Extras, optimize: boolean) {
  // A trace follows the rules as they are written.
  const rewriting = optimize && !watch ? CANONICAL : undefined;
  const companion = query ?? within;
  if (!companion)
    return {
      ...pick(resolve(rules, game, LUDEMES, { shareShapes: !watch, asLudii, rewriting })),
      queried: undefined,
      match: undefined,
    };
  const both = list(either({ game, match, queried: queryType(companion) }));
  const { value, uses, features } = resolve(
    { ...rules, kind: "list", items: [rules, companion.syntax] },
    both,
    LUDEMES,
    { asLudii, rewriting },
  );
  if (!value[0].game) throw new Fault("wrong-type", "Expected a game.");
  return { value: value[0].game, uses, features, queried: value[1].queried, match: value[1].match };
}

const pick = ({ value, uses, features }: Resolved<GameDescription>) => ({ value, uses, features });

function joinMatch(rt: Runtime, { players, subgames, end }: MatchDescription, place: number): void {
  const { name, form, ...sequel } = subgames[place];
  if (rt.equipment.players !== players)
    throw new Fault("subgame-players", `The match has ${players} players, and "${name}" has ${rt.equipment.players}.`, {
      span: form,
    });
  addReferee(rt, { ...sequel, subgames: subgames.length, end });
}

function prepare(g: Scope): void {
  if (g.rt.has(SUBGAME)) g.use(Series).takeOver();
  prepareEquipment(g);
}

/** A trace shows what the rules write, though they may never read it. To look for a stalemate could throw dice. */
function keepWritten(rt: Runtime): void {
  rt.module.drain();
  const { stalemated } = rt.use(Turn);
  for (const field of rt.layout.fields)
    if (field.role !== "derived" && field.role !== "piece" && field !== stalemated) field.keep();
}

/** Throws `LudError`. */
export function build(source: Source, { optimize = true }: BuildChoice = {}, extras: Extras = {}): Built {
  const { query, within, watch } = extras;
  try {
    const resolved = resolveWith(source, extras, optimize);
    const description = resolved.value;
    const features = new Set(resolved.features);
    for (const syntax of query ? [source.rules, query.syntax] : [source.rules]) addSiteTypes(syntax, features);
    if (features.has("chance") && (query || within || !drawsOnlyAtStart(resolved.uses))) features.add(CHANCE_IN_PLAY);
    if (within) features.add(SUBGAME);
    if (source.asLudii) features.add(LINES_FROM_ABOVE);
    const rt = new Runtime(description.equipment(features), description.rules, {
      overrides: optimize ? OVERRIDES : undefined,
      features,
      watch,
      asLudii: source.asLudii,
    });
    rt.module.allowsVectors = optimize && !extras.adapt;
    checkWrittenSites(rt, resolved.uses);
    checkComparedSets(rt, resolved.uses);
    noteRepeatedRemovals(rt, resolved.uses);
    const { score, seat } = rt.use(Standings);
    if (rt.has("scores")) score.keep();
    if (rt.has("swaps")) seat.keep();
    addExports(rt, prepare, finishSetup);
    if (within && resolved.match) joinMatch(rt, resolved.match, within.place);
    if (resolved.queried) addQuery(rt, resolved.queried);
    if (!query && !extras.adapt) {
      addTelling(rt);
      addShowing(rt, source, resolved.uses);
    }
    if (watch) keepWritten(rt);
    rt.module.memoryBytes = () => rt.layout.end;
    extras.adapt?.(rt);
    rt.module.finish();
    rt.layout.place();
    const concepts = [...new Set(resolved.uses.flatMap((use) => use.ludeme.concepts ?? []))].sort();
    if (optimize && !watch && !query) optimiseBusyCode(rt);
    const bytes = emit(rt.module, { inline: optimize && INLINING.take(rt) });
    return {
      manifest: manifestOf(rt, { name: description.name, concepts }, within?.owns),
      bytes,
      rt,
      queryKind: Object.keys(resolved.queried ?? {}).find(isQueryKind),
    };
  } catch (error) {
    if (isStackOverflow(error))
      throw source.diagnose(
        new Fault("limit/nesting", "the rules are nested too deeply, or refer to themselves without end"),
      );
    throw error instanceof Fault ? source.diagnose(error) : error;
  }
}
