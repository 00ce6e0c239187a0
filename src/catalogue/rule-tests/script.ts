/** Plays through the lines of one test. */

import type { DiceSource, Game, Match } from "../../engine/index.js";
import { stemOf } from "../../engine/index.js";
import { JUDGES, legalMovesOf } from "./claims.js";
import { type Claim, faultAt, type Line, type Step } from "./parse.js";
import { numbersOf, type Vocabulary, wordsOf } from "./vocabulary.js";

const MOST_TIMES = 10_000;

export class Script {
  private match: Match;
  /** The throw that is being made, and how many dice have been asked for. */
  private forced: { readonly line: Line; readonly pips: readonly number[]; asked: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly words: Vocabulary,
  ) {
    this.match = this.start();
  }

  /** Throws `LudError` at the line if it does not hold. */
  follow(line: Line<Step | Claim>): void {
    const { key } = line;
    if (key === "throw") this.throwDice(line);
    else if (key === "play") this.play(line);
    else if (key === "undo") this.undo(line);
    else {
      const instead = JUDGES[key](this.match, line, this.words);
      if (instead) throw faultAt(line, "rule-broken", instead);
    }
  }

  private start(): Match {
    return this.game.start({ seed: 0, dice: (...asked) => this.face(...asked) });
  }

  private face(...[die, , throws]: Parameters<DiceSource>): number {
    if (!this.forced) return throws?.[0] ?? 0;
    const { line, pips } = this.forced;
    const { containers, pieces } = this.game.equipment;
    const { faces = [] } = pieces[containers.flatMap(({ dice = [] }) => dice)[die]];
    // Rules that look ahead roll more than once, and see the same throw each time.
    const wanted = pips[this.forced.asked++ % pips.length];
    const possible = throws ? [...new Set(throws.map((face) => faces[face]))] : faces;
    if (possible.includes(wanted)) return faces.indexOf(wanted);
    throw faultAt(
      line,
      "bad-throw",
      `This die cannot show ${wanted}.`,
      `${wanted}`,
      `Its faces are ${possible.join(" ")}.`,
    );
  }

  /** A throw belongs to the position that it is made in, so that position is reached once more. */
  private throwDice(line: Line): void {
    const forced = { line, pips: numbersOf(line), asked: 0 };
    this.forced = forced;
    const last = this.match.undo();
    if (last) this.match.play(last);
    else this.match = this.start();
    this.forced = undefined;
    if (forced.asked === 0) throw faultAt(line, "bad-throw", "No dice are thrown at this point.");
    if (forced.asked % forced.pips.length !== 0 || forced.pips.length < this.fewestDice())
      throw faultAt(line, "bad-throw", "Give one number for each die that is thrown.");
  }

  private fewestDice(): number {
    return Math.min(...this.game.equipment.containers.flatMap(({ dice }) => dice?.length ?? []));
  }

  private play(line: Line): void {
    const [, value = line.value, times = "1"] = /^(.+), (\d+) times$/.exec(line.value) ?? [];
    if (Number(times) > MOST_TIMES) throw faultAt(line, "too-long", `Moves repeat at most ${MOST_TIMES} times.`, times);
    for (let round = 0; round < Number(times); round++)
      for (const word of wordsOf({ ...line, value })) {
        const moves = this.words.moves(line, word, this.match.legalMoves());
        if (moves.length === 0)
          throw faultAt(line, "rule-broken", `${word} is not legal. ${legalMovesOf(this.match)}`, word);
        if (new Set(moves.map(stemOf)).size > 1)
          throw faultAt(
            line,
            "unclear-move",
            `${word} may be ${moves.map((move) => move.notation).join(" or ")}.`,
            word,
          );
        this.match.play(moves[0]);
      }
  }

  private undo(line: Line): void {
    if (!/^[1-9]\d*$/.test(line.value)) throw faultAt(line, "not-a-number", "Say how many moves to take back.");
    for (let left = Number(line.value); left > 0; left--)
      if (!this.match.undo()) throw faultAt(line, "bad-undo", "Fewer moves than this have been played.");
  }
}
