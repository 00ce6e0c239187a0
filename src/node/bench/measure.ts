/** The measurements of the benchmark. */
import type { Game } from "../../engine/index.js";
import { compileRecipe, type Recipe } from "../load.js";

const COMPILES = 3;
const SEED = 1;
const MB = 2 ** 20;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** What the whole process holds. */
export const residentMb = (): number => process.memoryUsage.rss() / MB;

export interface Measures {
  /** From text to a game ready to play. */
  readonly compileMs: number;
  readonly moduleBytes: number;
  readonly movesPerSecond: number;
  readonly playoutsPerSecond: number;
  readonly residentMb: number;
}

/** Both figures are warm: the first compile and the first playouts, during which code is optimised, are left out. */
export async function measure(recipe: Recipe, seconds: number): Promise<Measures> {
  const game = await compileRecipe(recipe);
  const times: number[] = [];
  for (let i = 0; i < COMPILES; i++) {
    const began = performance.now();
    await compileRecipe(recipe);
    times.push(performance.now() - began);
  }
  game.playouts({ seconds: seconds / 4, seed: SEED });
  const { movesPerSecond, playoutsPerSecond } = speedOf(game, seconds);
  const moduleBytes = game.build.bytes.length;
  return { compileMs: median(times), moduleBytes, movesPerSecond, playoutsPerSecond, residentMb: residentMb() };
}

function speedOf(game: Game, seconds: number, seed = SEED) {
  const began = performance.now();
  const { moves, playouts } = game.playouts({ seconds, seed });
  const taken = (performance.now() - began) / 1000;
  return { moves, movesPerSecond: moves / taken, playoutsPerSecond: playouts / taken };
}

export interface Endurance {
  readonly moves: number;
  /** After each twelfth of the run. */
  readonly samplesMb: readonly number[];
  readonly peakMb: number;
  /** From the first sample to the last. */
  readonly growthMb: number;
}

const SAMPLES = 12;

/** Plays one game for a long time, and watches the memory of the process. */
export function endure(game: Game, seconds: number, onProgress: (done: number) => void): Endurance {
  const samplesMb: number[] = [];
  let moves = 0;
  for (let i = 0; i < SAMPLES; i++) {
    moves += speedOf(game, seconds / SAMPLES, SEED + i).moves;
    samplesMb.push(residentMb());
    onProgress((i + 1) / SAMPLES);
  }
  return { moves, samplesMb, peakMb: Math.max(...samplesMb), growthMb: samplesMb[SAMPLES - 1] - samplesMb[0] };
}
