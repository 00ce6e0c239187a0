import { type BuildChoice, type Built, build } from "../compiler/build.js";
import { type BuiltMatch, buildMatch, type FindSubgame } from "../compiler/subgames.js";
import type { Module } from "../ir/index.js";
import { type Choice, read, type Source, type Span } from "../language/index.js";
import { Ranks } from "../runtime/cycle/ranks.js";
import type { Equipment } from "../runtime/equipment.js";
import { SIMULTANEOUS } from "../runtime/moves/makers.js";
import type { PlayFault } from "../runtime/runtime.js";
import type { Layout } from "../runtime/state/layout.js";
import { type ChanceSource, checkSeed, type DiceSource } from "./chance.js";
import { Machine } from "./machine.js";
import { Match } from "./match.js";
import { type PlayoutOptions, type PlayoutResult, runPlayouts } from "./playouts.js";
import { Position } from "./position.js";
import { SeriesPosition } from "./series.js";

export interface CompileOptions extends Choice, BuildChoice {
  /** Gives the text of a subgame of a match. */
  readonly resolve?: FindSubgame;
}

export interface StartOptions {
  readonly seed?: number;
  /** Supplies the throws of dice in place of the seed. */
  readonly dice?: DiceSource;
  /** Supplies every other outcome of chance, from 0 up to but without `count`, in place of the seed. */
  readonly draw?: (count: number) => number;
  /** The outcomes of chance in the set-up, as `match.firstDraws` recorded them. */
  readonly draws?: readonly number[];
}

/** How a game was compiled. */
export interface Build {
  readonly module: Module;
  readonly bytes: Uint8Array;
  readonly layout: Layout;
  readonly fastPaths: readonly string[];
  /** The fast paths that some part of the rules could not take, each with the reason. */
  readonly declinedPaths: readonly string[];
  /** Where the rules meet a bug of Ludii's, which Astragal follows. */
  readonly quirks: readonly PlayFault[];
  readonly endRules: readonly Span[];
}

/** A compiled game. */
export class Game {
  readonly name: string;
  readonly players: number;
  readonly equipment: Equipment;
  readonly concepts: readonly string[];
  /** Whether a player may know less than the whole position: the rules hide things, or choices are simultaneous. */
  readonly hidesInformation: boolean;
  /** Whether it plays the bugs of Ludii 1.3.13 too. */
  readonly asLudii: boolean;
  readonly build: Build;
  /** The games of a match, in the order of its list. Its own `equipment` and `build` are then those of the first. */
  readonly subgames: readonly Game[];
  /** @internal */
  readonly machine: Machine;

  /** @internal */
  constructor(
    readonly source: Source,
    /** @internal */
    readonly built: Built,
    module: WebAssembly.Module,
    series?: { readonly built: BuiltMatch; readonly games: readonly Game[] },
  ) {
    const { rt, bytes } = built;
    const isOwn = (span?: Span) => series?.built.owns(span) ?? true;
    this.subgames = series?.games ?? [];
    this.name = (series?.built ?? built).description.name;
    this.asLudii = source.asLudii;
    this.players = rt.equipment.players;
    this.equipment = rt.equipment;
    this.concepts = [...new Set([built, ...this.subgames].flatMap((game) => game.concepts))].sort();
    this.hidesInformation =
      rt.has("hiding") || rt.has(SIMULTANEOUS) || this.subgames.some((game) => game.hidesInformation);
    const endRules = rt
      .use(Ranks)
      .endRules.map((rule) => rule.span)
      .filter(isOwn);
    this.build = {
      module: rt.module,
      bytes,
      layout: rt.layout,
      fastPaths: [...rt.fastPaths],
      declinedPaths: [...rt.declinedPaths],
      quirks: rt.quirks.filter(({ span }) => isOwn(span)),
      endRules,
    };
    this.machine = new Machine(source, built, module);
  }

  start({ seed, dice, draw, draws }: StartOptions = {}): Match {
    const source = { seed: checkSeed(seed), dice, draw };
    return new Match(this, source, this.begin(source, draws));
  }

  /** @internal */
  begin(source: ChanceSource, draws?: readonly number[]): Position {
    return this.subgames.length > 0
      ? SeriesPosition.begin(this.subgames, source, draws)
      : Position.first(this, source, draws);
  }

  /** Uniformly random games from the start, on the calling thread. */
  playouts(options: PlayoutOptions): PlayoutResult {
    if (this.subgames.length > 0)
      return SeriesPosition.playouts(this.players, (source) => SeriesPosition.begin(this.subgames, source), options);
    let afresh = false;
    const state = this.machine.run(
      undefined,
      (exports, memory) => {
        exports.start();
        return this.machine.save(memory, undefined);
      },
      () => {
        afresh = true;
        return 0;
      },
    );
    return runPlayouts(this.machine, this.players, { state, afresh }, options);
  }
}

/** Compiles the text of a `.lud` file. Rejects with a `LudError` if the text is at fault. */
export async function compile(text: string, options: CompileOptions = {}): Promise<Game> {
  const source = read(text, options);
  if (source.rules.head === "match") return compileMatch(source, options);
  const built = build(source, options);
  return new Game(source, built, await WebAssembly.compile(built.bytes));
}

async function compileMatch(source: Source, options: CompileOptions): Promise<Game> {
  const built = await buildMatch(source, options, options.resolve);
  const modules = await Promise.all(built.subgames.map((subgame) => WebAssembly.compile(subgame.built.bytes)));
  const games = built.subgames.map((subgame, i) => new Game(subgame.source, subgame.built, modules[i]));
  return new Game(source, games[0].built, modules[0], { built, games });
}
