/** The compiler driver: from a game's text to a `Game`. */
import { sampleWorld } from "../belief/belief.js";
import { type BuildChoice, type Built, build } from "../compiler/build.js";
import { buildMatch, type FindSubgame, findSubgames, type SubgameTexts } from "../compiler/subgames.js";
import { Game } from "../engine/game.js";
import { type Choice, read, type Source } from "../language/index.js";

export interface CompileOptions extends Choice, BuildChoice {
  /** Gives the text of a subgame of a match. */
  readonly resolve?: FindSubgame;
}

/** What a game was compiled from, besides its options. */
interface Origin extends BuildChoice {
  readonly text: string;
  readonly subgames?: SubgameTexts;
}

/** Compiles the text of a `.lud` file. Rejects with a `LudError` if the text is at fault. */
export async function compile(text: string, options: CompileOptions = {}): Promise<Game> {
  const { resolve, optimize } = options;
  const source = read(text, options);
  const subgames = source.rules.head === "match" && resolve ? await findSubgames(source, resolve) : undefined;
  const { binaries, assemble } = prepare(source, { text, subgames, optimize });
  return assemble(await Promise.all(binaries.map((bytes) => WebAssembly.compile(bytes))));
}

/** All of compiling but the host's own step, from binaries to modules, which may be waited for or not. */
function prepare(source: Source, origin: Origin) {
  const series = source.rules.head === "match" ? buildMatch(source, origin, origin.subgames) : undefined;
  const parts = series?.subgames ?? [{ source, built: build(source, origin) }];
  const inMode = (game: Game, asLudii: boolean): Game => {
    const other = prepare(read(origin.text, { options: source.chosen, asLudii }), origin);
    const twin = other.assemble(other.binaries.map((bytes) => new WebAssembly.Module(bytes)));
    return playAlike(game, twin) ? game : twin;
  };
  const assemble = (modules: readonly WebAssembly.Module[]): Game => {
    const games =
      series?.subgames.map((part, i) => new Game(part.source, part.built, modules[i], { sampleWorld })) ?? [];
    return new Game(source, parts[0].built, modules[0], { sampleWorld, inMode }, series && { built: series, games });
  };
  return { binaries: parts.map(({ built }) => built.bytes), assemble };
}

const buildsOf = (game: Game) => (game.subgames.length > 0 ? game.subgames : [game]).map(({ built }) => built);

/** Whether two builds of one text meet no bug of Ludii's, and came to the same code. */
function playAlike(one: Game, other: Game): boolean {
  const [ones, others] = [buildsOf(one), buildsOf(other)];
  const isSame = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, i) => byte === b[i]);
  return (
    [...ones, ...others].every(({ rt }) => rt.quirks.length === 0) &&
    ones.every(({ bytes }, i) => isSame(bytes, others[i].bytes))
  );
}

/** A build that carries more than the game, such as a query or the reports of a trace, as a game. */
export const gameOf = (source: Source, built: Built, module = new WebAssembly.Module(built.bytes)): Game =>
  new Game(source, built, module, { sampleWorld });
