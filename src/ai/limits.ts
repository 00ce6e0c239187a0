/** The options of an agent, checked and made complete. */
import { checkSeed } from "../engine/index.js";

export interface AgentOptions {
  /** The time for a move. It is 1 second unless this, `iterations` or `level` is given. */
  readonly seconds?: number;
  /** The work for a move. With a seed and no `seconds`, the agent plays the same way every time. */
  readonly iterations?: number;
  /** From 1, a beginner, to 8, full strength, which is the default. */
  readonly level?: number;
  readonly seed?: number;
  /** The most megabytes that its search may keep. 256 by default. */
  readonly memory?: number;
}

export interface Limits {
  readonly seconds: number;
  readonly iterations: number;
  /** The share of its moves that it makes without thinking. */
  readonly lapses: number;
  readonly seed: number;
  readonly bytes: number;
}

const UNLIMITED = Number.POSITIVE_INFINITY;

/**
 * A level is so much work. Its seconds bind only in a slow game or on a busy machine, and since they double from level
 * to level, the order holds even then.
 */
const LEVELS = [
  { iterations: 8, lapses: 0.9, seconds: 0.2 },
  { iterations: 16, lapses: 0.6, seconds: 0.4 },
  { iterations: 40, lapses: 0.35, seconds: 0.8 },
  { iterations: 120, lapses: 0.16, seconds: 1.6 },
  { iterations: 400, lapses: 0.05, seconds: 3 },
  { iterations: 1500, lapses: 0, seconds: 6 },
  { iterations: 10_000, lapses: 0, seconds: 12 },
  { iterations: 100_000, lapses: 0, seconds: 24 },
];

export function limitsOf(options: AgentOptions): Limits {
  const { seconds, iterations, level = LEVELS.length, memory = 256 } = options;
  const demand = (name: keyof AgentOptions, holds: boolean, wanted: string) => {
    if (options[name] !== undefined && !holds) throw new RangeError(`${name} must be ${wanted}, not ${options[name]}`);
  };
  demand("seconds", Number.isFinite(seconds) && Number(seconds) > 0, "a number above 0");
  demand("iterations", Number.isSafeInteger(iterations) && Number(iterations) > 0, "a whole number above 0");
  demand("level", Number.isInteger(level) && level >= 1 && level <= LEVELS.length, "a whole number from 1 to 8");
  demand("memory", Number.isFinite(memory) && memory >= 1, "1 megabyte or more");
  const rung = LEVELS[level - 1];
  const isLevelAlone = options.level !== undefined && seconds === undefined && iterations === undefined;
  // The top level takes whatever time or work it is given.
  const most = level < LEVELS.length || isLevelAlone ? rung.iterations : UNLIMITED;
  return {
    seconds: isLevelAlone ? rung.seconds : (seconds ?? (iterations === undefined ? 1 : UNLIMITED)),
    iterations: Math.min(iterations ?? UNLIMITED, most),
    lapses: rung.lapses,
    seed: checkSeed(options.seed),
    bytes: memory * 2 ** 20,
  };
}
