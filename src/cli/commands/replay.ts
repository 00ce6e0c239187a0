import type { Command } from "commander";
import { parseRecording, type Recording, type Replay, replay } from "../../index.js";
import { outcomeOf } from "../draw/position.js";
import { withChoiceFlags, withExamples } from "../flags.js";
import { type ChoiceFlags, choiceOf, findByName, hasChoice, withGame } from "../load.js";
import { listed } from "../notation.js";
import { blamingSave, readRecord } from "../play/saves.js";
import { InputError, type Problem } from "../problems.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly game?: string;
  readonly json?: boolean;
}

export function addReplay(program: Command, terminal: Terminal): void {
  const command = program
    .command("replay")
    .description("replay a saved match or a Ludii trial, up to the first move that the rules do not allow")
    .argument("<file>", "a saved match, or a .trl file")
    .option("-g, --game <game>", "a .lud file, or the id of a bundled game (default: the game that the file names)");
  withChoiceFlags(command).option("--json", "report as JSON");
  withExamples(command, "astragal replay match.json", "astragal replay opening.trl --game my-game.lud");
  command.action(async (file: string, flags: Flags) => {
    const recording = blamingSave(file, () => parseRecording(readRecord(file)));
    const choice = hasChoice(flags) ? choiceOf(flags) : { options: recording.options };
    await withGame(flags.game ?? gameOf(recording, file), choice, (game) => {
      const result = blamingSave(file, () => replay(game, recording));
      const { match, moves, played } = result;
      const problems = problemsIn(result, file);
      const ok = problems.length === 0;
      const summary = { ok, game: game.name, moves, played, ranking: match.ranking, problems };
      report(terminal, flags, summary, () => {
        const ending = match.isOver ? outcomeOf(match) : `Player ${match.mover} is to move.`;
        return `${game.name}: replayed ${played} of ${moves} ${moves === 1 ? "move" : "moves"}. ${ending}`;
      });
      if (!ok) throw new InputError(flags.json ? [] : problems);
    });
  });
}

function gameOf({ game }: Recording, file: string): string {
  const found = findByName(game, file);
  if (found) return found;
  const message = `This is a record of "${game}", which is neither in its folder nor a bundled game.`;
  throw InputError.of("not-found", message, { file, suggestion: "Name the game's file with --game." });
}

function problemsIn({ match, played, refused, otherRanking }: Replay, file: string): Problem[] {
  if (refused) {
    const { line, move, reason } = refused;
    const legal = match.legalMoves().map(({ notation }) => notation);
    const message = `Move ${played + 1}, ${move}, cannot be played: ${reason}.`;
    const suggestion = legal.length > 0 ? `The legal moves are: ${listed(legal)}` : undefined;
    return [{ severity: "error", code: "illegal-move", file, line, message, suggestion }];
  }
  if (!otherRanking) return [];
  const ours = match.ranking ? `the rules give ${match.ranking.join(", ")}` : "by the rules the game goes on";
  const message = `The file records the ranking ${otherRanking.join(", ")}, but ${ours}.`;
  return [{ severity: "error", code: "other-result", file, message }];
}
