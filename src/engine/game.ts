import type { Built } from "../compiler/build.js";
import type { BuiltMatch } from "../compiler/subgames.js";
import type { Module } from "../ir/index.js";
import type { Source, Span } from "../language/index.js";
import { Ranks } from "../runtime/cycle/ranks.js";
import type { Equipment } from "../runtime/equipment.js";
import { SIMULTANEOUS } from "../runtime/moves/makers.js";
import type { PlayFault } from "../runtime/runtime.js";
import type { Layout } from "../runtime/state/layout.js";
import { type ChanceSource, checkSeed, type DiceSource, type OutcomeStream } from "./chance.js";
import { Machine } from "./machine.js";
import { Match } from "./match.js";
import { type PlayoutOptions, type PlayoutResult, runPlayouts } from "./playouts.js";
import { Position } from "./position.js";
import { SeriesPosition } from "./series.js";
import type { WorldSampler } from "./view.js";

export interface StartOptions {
  readonly seed?: number;
  /** @internal Another generator than the seed's. */
  readonly stream?: OutcomeStream;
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
  /** Where the rules meet a bug of Ludii's or hold a slip, whether or not it is followed. */
  readonly quirks: readonly PlayFault[];
  readonly endRules: readonly Span[];
}

/** What the engine cannot do itself, and is given by whoever makes a game. */
export interface Services {
  readonly sampleWorld: WorldSampler;
  /** Compiles the same rules with Ludii's bugs or without, and gives `game` itself if they play alike. */
  readonly inMode?: (game: Game, asLudii: boolean) => Game;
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
  private twin: Game | undefined;

  /** @internal */
  constructor(
    readonly source: Source,
    /** @internal */
    readonly built: Built,
    module: WebAssembly.Module,
    /** @internal */
    readonly services: Services,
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

  /**
   * @internal These rules with Ludii's bugs or without: this very game, if it plays so already. A subgame has no other
   * mode. Throws `LudError`.
   */
  inMode(asLudii: boolean): Game {
    if (asLudii === this.asLudii || !this.services.inMode) return this;
    this.twin ??= this.services.inMode(this, asLudii);
    return this.twin;
  }

  start({ seed, stream, dice, draw, draws }: StartOptions = {}): Match {
    const source = { seed: checkSeed(seed), stream, dice, draw };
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
