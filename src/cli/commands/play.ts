import { type Command, InvalidArgumentError } from "commander";
import { type Game, loadMatch, outline, type SavedMatch } from "../../index.js";
import { locateGame } from "../collection/shelf.js";
import { freshSeed, gameCommand, seed, withExamples } from "../flags.js";
import { type ChoiceFlags, choiceOf, hasChoice, type Request, readGame, withGame } from "../load.js";
import { blamingSave, readSave } from "../play/saves.js";
import { PLAYER_KINDS, type PlayerKind, Sitting } from "../play/sitting.js";
import { blaming, UsageError } from "../problems.js";
import { report, type Terminal } from "../terminal.js";
import { counted } from "../words.js";

interface Flags extends ChoiceFlags {
  readonly players?: readonly PlayerKind[];
  readonly seed?: number;
  readonly save?: string;
  readonly load?: string;
  readonly json?: boolean;
}

function playerList(text: string): PlayerKind[] {
  return text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((word) => {
      const kind = PLAYER_KINDS.find((one) => one === word.toLowerCase());
      if (!kind) throw new InvalidArgumentError(`Each player is one of: ${PLAYER_KINDS.join(", ")}.`);
      return kind;
    });
}

/** The last kind that is named fills the remaining seats. */
function seatsOf({ name, players }: Game, given: Flags["players"]): PlayerKind[] {
  if (given && given.length > players)
    throw new UsageError(`--players names ${given.length}, but ${name} has ${counted(players, "player")}.`);
  const kinds = given ?? ["human", "random"];
  return Array.from({ length: players }, (_, seat) => kinds[Math.min(seat, kinds.length - 1)]);
}

/** Options that the game lacks are left out, so that a match of some other game is reported as just that. */
function savedChoice(name: string, saved: SavedMatch, { games }: ChoiceFlags): Promise<Request> {
  const file = locateGame(name, games);
  return blaming(file, () => {
    const known = outline(readGame(file)).options.flatMap(({ items }) => items.map(({ id }) => id));
    return { options: saved.options.filter((option) => known.includes(option)), games };
  });
}

export function addPlay(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "play", "play in the terminal")
    .option("-p, --players <list>", "human or random for each seat (default: human,random)", playerList)
    .option("--seed <n>", "the seed of the dice and the random players (default: a new one)", seed)
    .option("--save <file>", "keep the match in this file as it goes on")
    .option("--load <file>", "go on with a saved match, under the options that it was played with");
  withExamples(
    command,
    "astragal play tablut --players random,human --save match.json",
    "astragal play tablut --players random,human --load match.json",
  );
  command.action(async (name: string, flags: Flags) => {
    const { load, save, seed = freshSeed() } = flags;
    const saved = load === undefined ? undefined : { file: load, content: readSave(load) };
    const choice = saved && !hasChoice(flags) ? await savedChoice(name, saved.content, flags) : choiceOf(flags);
    const resume = (game: Game) => saved && blamingSave(saved.file, () => loadMatch(game, saved.content, { seed }));
    await withGame(name, choice, async (game) => {
      const seats = seatsOf(game, flags.players);
      const match = resume(game) ?? game.start({ seed });
      // With --json, standard output holds nothing else.
      const screen = flags.json
        ? { input: terminal.input, output: terminal.errors, errors: terminal.errors }
        : terminal;
      await new Sitting(match, { seats, seed, save }, screen).run();
      const { isOver, ranking, scores, history } = match;
      const moves = history.map(({ move }) => move.notation);
      if (flags.json) report(terminal, flags, { game: game.name, seed, isOver, ranking, scores, moves }, String);
    });
  });
}
