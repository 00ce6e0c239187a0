import { type Command, Option } from "commander";
import { freshSeed, withGame } from "../../node/index.js";
import { playBatches, type Tally, withRunners } from "../../node/playout/index.js";
import { counted, number, table } from "../../render/words/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, seconds, seed, wholeNumber, withExamples } from "../flags.js";
import { withProgress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly count?: number;
  readonly seconds?: number;
  readonly seed?: number;
  readonly threads: number;
  readonly json?: boolean;
}

interface Result extends Tally {
  readonly game: string;
  readonly asLudii: boolean;
  readonly seed: number;
  readonly threads: number;
  readonly meanLength: number;
  readonly seconds: number;
  readonly movesPerSecond: number;
}

const USUAL_COUNT = 1000;
const MOST_PLAYOUTS = 2 ** 31 - 1;
const MOST_THREADS = 256;

export function addPlayout(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "playout", "play random games, and report their outcomes and speed")
    .option("-n, --count <n>", `how many games (default: ${USUAL_COUNT})`, wholeNumber(1, MOST_PLAYOUTS))
    .addOption(new Option("-s, --seconds <s>", "play for this long instead").argParser(seconds).conflicts("count"))
    .option("--seed <n>", "one seed and count give one result (default: a new one)", seed)
    .option("-t, --threads <n>", "how many threads", wholeNumber(1, MOST_THREADS), 1);
  withExamples(command, "astragal playout tablut --count 10000 --seed 7", "astragal playout tablut -s 5 -t 2 --json");
  command.action(async (name: string, flags: Flags) => {
    const { count = USUAL_COUNT, seconds, seed = freshSeed(), threads } = flags;
    await withGame(name, choiceOf(flags), async (game, { file }) => {
      const tally = await withProgress(terminal, (progress) =>
        withRunners(game, file, threads, (runners) =>
          playBatches(runners, seconds === undefined ? { count } : { seconds }, seed, (done, { playouts }) =>
            progress.update(done, () => counted(playouts, "playout")),
          ),
        ),
      );
      const rates = {
        meanLength: tally.moves / tally.playouts,
        movesPerSecond: Math.round(tally.moves / tally.seconds),
      };
      const { ruleset, chosen: options } = game.source;
      report(
        terminal,
        flags,
        { game: game.name, ruleset, options, asLudii: game.asLudii, seed, threads, ...tally, ...rates },
        inWords,
      );
    });
  });
}

function inWords(result: Result): string {
  const { game, asLudii, seed, threads, playouts, wins, draws } = result;
  const row = (name: string, count: number) => [name, number(count), `${number((100 * count) / playouts, 1)}%`];
  const losses = wins.length === 1 ? [row("Losses", playouts - wins[0] - draws)] : [];
  return [
    `${game}: ${counted(playouts, "random playout")}, seed ${seed}${asLudii ? ", with Ludii's bugs" : ""}`,
    "",
    table([...wins.map((count, i) => row(`Player ${i + 1} wins`, count)), ...losses, row("Draws", draws)], "lrr"),
    "",
    `Mean length: ${number(result.meanLength, 1)} moves`,
    `Speed: ${number(result.movesPerSecond)} moves a second (${number(result.seconds, 2)} s on ${counted(threads, "thread")})`,
  ].join("\n");
}
