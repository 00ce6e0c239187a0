/** The compiler driver: from a game's text to a `Game`. */

import { sampleWorld } from "../belief/index.js";
import {
  allErrors,
  type BuildChoice,
  type Built,
  build,
  buildMatch,
  constantsOf,
  type FindSubgame,
  findSubgames,
  type SubgameTexts,
} from "../compiler/index.js";
import { Game, type Unit } from "../engine/index.js";
import { type Choice, LudError, read, type Source, type Syntax } from "../language/index.js";
import type { Origin } from "../manifest/index.js";

export interface CompileOptions extends Choice, BuildChoice {
  /** Gives the text of a subgame of a match. */
  readonly resolve?: FindSubgame;
  /** False stops at the first error and looks for no fix, so that a faulty text is refused sooner. */
  readonly recover?: boolean;
}

const SERVICES = { sampleWorld, inMode };

/** Compiles the text of a `.lud` file. If the text is at fault, rejects with a `LudError` that holds every error. */
export async function compile(text: string, options: CompileOptions = {}): Promise<Game> {
  const { resolve, optimize = true, recover = true, ruleset, asLudii } = options;
  const choice = { ruleset, options: options.options?.slice(), asLudii };
  let source: Source | undefined;
  try {
    source = read(text, choice);
    const texts = source.rules.head === "match" && resolve ? await findSubgames(source, resolve) : undefined;
    const { binaries, assemble } = prepare(source, { text, choice, optimize }, texts);
    return assemble(await Promise.all(binaries.map(moduleOf)));
  } catch (error) {
    throw recover && error instanceof LudError ? allErrors(error, text, { ...choice, optimize }, source) : error;
  }
}

/** Engines compile functions lazily, so a small module takes less time than handing it to another thread would. */
const SMALL_MODULE = 1 << 18;
const moduleOf = (bytes: Uint8Array<ArrayBuffer>) =>
  bytes.length < SMALL_MODULE ? new WebAssembly.Module(bytes) : WebAssembly.compile(bytes);

/** All of compiling but the host's own step, from binaries to modules, which may be waited for or not. */
function prepare(source: Source, origin: Origin, texts: SubgameTexts | undefined) {
  const series = source.rules.head === "match" ? buildMatch(source, origin, texts) : undefined;
  const parts = series?.subgames ?? [{ source, built: build(source, origin) }];
  const assemble = (modules: readonly WebAssembly.Module[]): Game => {
    const units = parts.map((part, i) => unitOf(part.source, part.built, modules[i]));
    return Game.assemble({ ...origin, match: series?.origin }, () => source, units, SERVICES);
  };
  return { binaries: parts.map(({ built }) => built.bytes), assemble };
}

function unitOf(source: Source, { manifest, bytes, rt }: Built, module: WebAssembly.Module): Unit {
  return {
    ...{ manifest, bytes, module, equipment: rt.equipment, source: () => source, asLudii: source.asLudii },
    constants: constantsOf(source, rt, sitesAtStart),
    ir: { module: rt.module, layout: rt.layout },
  };
}

/** A build that carries more than the game, such as a query or the reports of a trace, as a game. */
export const gameOf = (source: Source, built: Built, module = new WebAssembly.Module(built.bytes)): Game =>
  new Game(unitOf(source, built, module), SERVICES);

function sitesAtStart(source: Source, syntax: Syntax): number[] {
  const built = build(source, { optimize: false }, { query: { syntax, kind: "sites" } });
  const { game, position } = gameOf(source, built).start({ seed: 0 });
  return [...new Float64Array(game.machine.query(position.state).buffer)];
}

/**
 * A game's rules with Ludii's bugs or without: the game itself, if it plays so already. It may be a loaded one. Throws
 * `LudError`.
 */
export function inMode(game: Game, asLudii: boolean): Game {
  const { origin } = game;
  if (asLudii === game.asLudii || !origin) return game;
  const choice = { options: game.source.chosen, asLudii };
  const { binaries, assemble } = prepare(
    read(origin.text, choice),
    { ...origin, choice },
    new Map(origin.match?.texts),
  );
  const twin = assemble(binaries.map((bytes) => new WebAssembly.Module(bytes)));
  return playAlike(game, twin) ? game : twin;
}

const partsOf = (game: Game) => (game.subgames.length > 0 ? game.subgames : [game]);

/** Whether two builds of one text meet no bug of Ludii's, and came to the same code. */
function playAlike(one: Game, other: Game): boolean {
  const [ones, others] = [partsOf(one), partsOf(other)];
  const isSame = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, i) => byte === b[i]);
  return (
    [...ones, ...others].every(({ manifest }) => manifest.quirks.length === 0) &&
    ones.every((part, i) => isSame(part.build.bytes, others[i].build.bytes))
  );
}
