/** The command `test` notices every kind of false claim, and places every slip. */
import { describe, expect, it } from "vitest";
import { bundled } from "../engine/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { call, json } from "./terminal.test-support.js";

const { path, write } = scratchFolder();
const HEADER = "astragal-tests: 1\n";

async function firstProblem(game: string, text: string) {
  const { ok, files } = await json("test", game, "--tests", write("some.tests", text));
  return { ok, ...files[0].problems[0] };
}

/** The lines of one test, parted by semicolons. Its last line is at fault. */
async function expectFault(game: string, lines: string, code: string, message: string) {
  const all = ["rule: A rule.", ...lines.split("; ")];
  const problem = await firstProblem(game, HEADER + all.join("\n"));
  expect(problem).toMatchObject({ ok: false, code, file: path("some.tests"), line: all.length + 1 });
  expect(problem.message).toContain(message);
}

describe("a false claim", () => {
  it.each([
    ["les-pendus", "play: A1; legal: B1 A1", "A1 is not legal"],
    ["les-pendus", "illegal: A1", "A1 is legal"],
    ["les-pendus", "moves: 8", "is 9"],
    ["les-pendus", "moves: A1 A2 A3 B1 B2 B3 C1 C2", "Also legal"],
    ["les-pendus", "from hand1: A1", "go to: A1 A2"],
    ["les-pendus", "sequences: 9 71 5", "begin 9 72."],
    ["les-pendus", "pieces: 2 Marker1 on hand1", "holds 3 Marker1"],
    ["les-pendus", "only: 3 Marker1 on hand1", "holds 3 Marker2"],
    ["les-pendus", "play: A1; empty: A1", "A1 holds 1 Marker1"],
    ["les-pendus", "play: A1 B1; undo: 1; mover: P1", "The mover is P2"],
    ["les-pendus", "scores: 1 0", "are 0 0"],
    ["les-pendus", "result: draw", "not over"],
    ["les-pendus", "play: A1 A2 B2 A3 C3; result: P2 wins", "P1 wins"],
    ["les-pendus", "play: A1 A2 B2 A3 C3; ranking: 2 1", "is 1 2"],
    ["les-pendus", "mover: P1; play: A1 A1", "A1 is not legal"],
    ["chess", "pieces: Rook1 on A1 with state 0", "with state 1"],
    ["battleships", "play: A1>E1; sight P2: Ship1 on A1", "P2 sees: none"],
  ])("of %s fails: %s", (game, lines, message) => expectFault(game, lines, "rule-broken", message));
});

describe("a slip", () => {
  it.each([
    ["les-pendus", "illegal: A1-Z9", "unknown-site", "Z9"],
    ["les-pendus", "pieces: King1 on A1", "unknown-piece", "King1"],
    ["les-pendus", "pieces: A1", "bad-pieces", "are written"],
    ["les-pendus", "legl: A1", "bad-line", "legl"],
    ["les-pendus", "from: A1", "bad-line", "before the colon"],
    ["les-pendus", "moves: 9; ruleset: five", "late-setting", "must come before"],
    ["les-pendus", "moves: 9; throw: 1", "bad-throw", "No dice"],
    ["les-pendus", "sight P3: none", "bad-player", "P3"],
    ["tabula", "mover: P1; throw: 1 2 7", "bad-throw", "cannot show 7"],
    ["tabula", "mover: P1; throw: 1", "bad-throw", "each die"],
  ])("in a test of %s is an error: %s", expectFault);

  it.each([
    ["ruleset: Six", "unknown-ruleset"],
    ["option: Line/Six", "unknown-option"],
    ["phase: Flying", "unknown-phase"],
    ["start: (plaice 3)", "unknown-ludeme"],
  ])("in a setting is placed there: %s", async (setting, code) => {
    expect(await firstProblem("les-pendus", `${HEADER}rule: A.\n${setting}\nmoves: 9`)).toMatchObject({
      code,
      line: 3,
    });
  });

  it.each([
    ["rule: A.\nmoves: 9", "no-header"],
    ["astragal-tests: 2", "tests-version"],
    [HEADER, "no-rule"],
    [`${HEADER}rule: A.\nplay: A1`, "no-claim"],
  ])("in the file's form is refused: %j", async (text, code) => {
    expect(await firstProblem("les-pendus", text)).toMatchObject({ ok: false, code });
  });
});

describe("a user's game", () => {
  it("is tested by the file beside it, once for each ruleset named", async () => {
    write("mine/game.lud", bundled("les-pendus"));
    write("mine/game.tests", `${HEADER}rule: Nine points.\n  ruleset: every\n  moves: 9\n`);
    const { code, out, err } = await call(["test", path("mine")]);
    expect(code).toBe(1);
    expect(out).toContain("1 test passed, 1 failed.");
    expect(err).toContain(`${path("mine/game.tests")}:4:10: error: The number of legal moves is 25.`);
  });

  it("is blamed for a fault in its own text", async () => {
    const game = write("broken.lud", bundled("les-pendus").replace("(hand Each)", "(hnad Each)"));
    expect(await firstProblem(game, `${HEADER}rule: A.\nmoves: 9`)).toMatchObject({ file: game, line: 7 });
  });

  it("fails without tests", async () => {
    const { files } = await json("test", write("lonely.lud", bundled("les-pendus")));
    expect(files[0].problems).toMatchObject([{ code: "no-tests" }]);
  });
});
