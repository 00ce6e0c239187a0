import { describe, expect, it } from "vitest";
import { NOUGHTS } from "../engine/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { add, BOTTOM_ROW, trial } from "../trials/trial.test-support.js";
import { call, json } from "./terminal.test-support.js";

const { path, write } = scratchFolder();
const noughts = write("noughts.lud", NOUGHTS);

describe("replay", () => {
  it("finds a trial's game beside it", async () => {
    const file = write("won.trl", trial("Noughts", ...BOTTOM_ROW, "rankings=0.0,1.0,2.0"));
    expect(await call(["replay", file])).toMatchObject({ code: 0, out: expect.stringContaining("5 of 5 moves") });
    expect(await json("replay", file)).toMatchObject({ ok: true, moves: 5, played: 5, ranking: [1, 2] });
  });

  it("reports the first illegal move at its line", async () => {
    const file = write("twice.trl", trial("Noughts", add(1, 0), add(2, 0)));
    expect(await call(["replay", file])).toMatchObject({ code: 1, err: expect.stringContaining(`${file}:6: error`) });
    expect(await json("replay", file)).toMatchObject({
      ok: false,
      played: 1,
      problems: [{ code: "illegal-move", line: 6 }],
    });
  });

  it("reports another result", async () => {
    const file = write("short.trl", trial("Noughts", add(1, 0), "rankings=0.0,1.0,2.0"));
    expect(await call(["replay", file])).toMatchObject({ code: 1, err: expect.stringContaining("the game goes on") });
  });

  it("asks for --game where the game is not to be found", async () => {
    const file = write("other.trl", trial("Unheard", add(1, 0)));
    expect(await call(["replay", file])).toMatchObject({ code: 1, err: expect.stringContaining("--game") });
    expect((await call(["replay", file, "--game", noughts])).code).toBe(0);
  });

  it("opens a match that was saved in play", async () => {
    await call(["play", "tablut", "--players", "human,human"], `D1-D4\nsave ${path("match.json")}\n`);
    expect(await json("replay", path("match.json"))).toMatchObject({ ok: true, game: "Tablut", played: 1 });
  });
});
