import type { Command } from "commander";
import type { Game } from "../../engine/index.js";
import { rulesHash } from "../../engine/index.js";
import { locateGame } from "../../node/collection/index.js";
import { earlierEditions } from "../../node/editions/index.js";
import { findByName, notify } from "../../node/index.js";
import { blamingSave, readRecord, withRecordedGame } from "../../node/play/index.js";
import { outcomeOf } from "../../render/index.js";
import { listed } from "../../session/index.js";
import { InputError, type Problem } from "../../tooling/problems/index.js";
import { parseRecording, type Recording, type Replay, replay } from "../../trials/index.js";
import { type ChoiceFlags, choiceOf, withChoiceFlags, withExamples } from "../flags.js";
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
    const rules = flags.game === undefined ? gameOf(recording, file) : locateGame(flags.game);
    const recorded = { path: file, record: recording, file: rules, isNamed: flags.game !== undefined };
    await withRecordedGame(recorded, choiceOf(flags), (game) => {
      const result = blamingSave(file, () => replay(game, underRules(game, recording)));
      const { match, moves, played } = result;
      const problems = problemsIn(result, file);
      const ok = problems.length === 0;
      const summary = { ok, game: game.name, asLudii: game.asLudii, moves, played, ranking: match.ranking, problems };
      report(terminal, flags, summary, () => {
        const ending = match.isOver ? outcomeOf(match) : `Player ${match.mover} is to move.`;
        return `${game.name}: replayed ${played} of ${moves} ${moves === 1 ? "move" : "moves"}. ${ending}`;
      });
      if (!ok) throw new InputError(flags.json ? [] : problems);
    });
  });
}

/** The record, to be held against `game` in the mode that this has. The user hears if those are other rules. */
function underRules(game: Game, recording: Recording): Recording {
  if (recording.format === "ludii-trial") return recording;
  if (recording.rules !== rulesHash(game)) notify("These are not the rules that the match was played by.");
  else if (game.asLudii && !recording.asLudii)
    notify("The match was played as its rules are written, and is replayed with Ludii's bugs.");
  return { ...recording, asLudii: game.asLudii };
}

function gameOf({ game }: Recording, file: string): string {
  const found = findByName(game, file) ?? earlierEditions(game).at(0)?.file;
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
