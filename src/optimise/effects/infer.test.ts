import { expect, it } from "vitest";
import { build } from "../../compiler/build.js";
import { read } from "../../language/index.js";
import { useOf } from "../../ludemes/code.js";
import { Scope } from "../../runtime/scope.js";
import { effectsOf, movesEffectsOf } from "./index.js";

const game = (condition, moves, piece) =>
  read(`(game "Effects" (players 2) (equipment {(board (square 4)) (piece "Disc" Each ${piece}) (dice num:1)})
    (rules (play (if ${condition} ${moves})) (end (if (is Full) (result Mover Win)))))`);

/** Asks about the parts of the play rule, while the game is built. */
function ask(question, { condition = "True", moves = "(move Pass)", piece = "(move Step (to))" }) {
  const answers = [];
  const adapt = (rt) => {
    answers.push(question(Scope.routine(rt), useOf(rt.rules.phases[0].play).args));
  };
  const { bytes } = build(game(condition, moves, piece), {}, { adapt });
  expect(bytes).toEqual(build(game(condition, moves, piece), {}, { adapt: () => {} }).bytes);
  return answers[0];
}
const ofCondition = (condition, piece?) => ask((g, args) => effectsOf(g, args.condition), { condition, piece });
const ofMoves = (moves) => ask((g, args) => movesEffectsOf(g, args.yes), { moves });

it("finds the registers and fields that a condition reads", () => {
  const effects = ofCondition("(= (who at:(to)) (score Player))");
  expect(effects.readsRegister("to") && effects.readsRegister("player")).toBe(true);
  expect(effects.readsOnlyRegisters("to", "player")).toBe(true);
  expect(["who", "score", "mover"].map((name) => effects.reads(name))).toEqual([true, true, false]);
  expect([effects.isSpeculatable, effects.loops]).toEqual([true, false]);
});

it("leaves out a register that the code binds itself", () => {
  const effects = ofCondition("(all Sites (sites Empty) if:(< (site) (from)))");
  expect([effects.readsRegister("site"), effects.readsRegister("from"), effects.loops]).toEqual([false, true, true]);
  expect(effects.cost).toBeGreaterThan(ofCondition("(< (site) (from))").cost);
});

it("finds chance and failure, also in the rules of the pieces", () => {
  expect(ofCondition("(= 1 (value Random (range 1 2)))").draws).toBe(true);
  expect(ofCondition("(= 1 (count Pips))").draws).toBe(false);
  expect(ofCondition("(= 1 (/ 4 (score Mover)))").mayFail).toBe(true);
  expect(ofCondition("(= 1 (/ (score Mover) 4))").mayFail).toBe(false);
  const lucky = "(move Step (to if:(= 1 (value Random (range 1 2)))))";
  expect(ofCondition("(can Move (forEach Piece))", lucky).draws).toBe(true);
  expect(ofCondition("(can Move (forEach Piece))").draws).toBe(false);
});

it("tells keeping a field up from asking about it", () => {
  const marks = ofCondition("(can Move (move Add (to (sites Empty))))");
  expect([marks.writes("visited"), marks.reads("visited")]).toEqual([true, false]);
  expect(ofCondition("(is Visited 3)").reads("visited")).toBe(true);
  expect(ofCondition("(no Moves Next)").writes("stalemated")).toBe(true);
  expect(ofCondition("(no Moves Mover)").writes()).toBe(false);
});

it("tells listing moves from making them", () => {
  const isPiece = ({ role }) => role === "piece";
  const scoring = ofMoves("(addScore Mover 1)");
  expect(scoring.generating.writes()).toBe(false);
  expect([scoring.applying.writes("score"), scoring.applying.writes(isPiece)]).toEqual([true, false]);
  const followed = ofMoves("(addScore Mover 1 (then (remove 3)))");
  expect([scoring.hasConsequences, followed.hasConsequences]).toEqual([false, true]);
  expect(followed.applying.writes(isPiece)).toBe(true);
  expect(followed.actions).toEqual(scoring.actions);
});

it("counts what a look ahead carries out, and nothing more", () => {
  const { generating } = ofMoves("(do (move Add (to (sites Empty))) ifAfterwards:(is Empty 0))");
  expect([generating.triesMoves, generating.writes("what"), generating.writes("stalemated")]).toEqual([
    true,
    true,
    false,
  ]);
});

it("takes faulty code to do anything", () => {
  const effects = ask((g, args) => effectsOf(g, useOf(args.condition).args.conditions[1]), {
    condition: '(or True (= 1 (id "Nothing")))',
  });
  expect([effects.draws, effects.writes("score"), effects.readsRegister("pips")]).toEqual([true, true, true]);
});
