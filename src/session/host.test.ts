import { describe, expect, it } from "vitest";
import { bundled } from "../engine/games.test-support.js";
import { TWINS } from "../engine/twins.test-support.js";
import { RANKS, SECRET_SELECT } from "../engine/views/games.test-support.js";
import { Host } from "./host.js";

async function opened(text, record) {
  const host = new Host();
  await host.open({ rules: { text }, record, seed: 1 });
  return host;
}

describe("the worker", () => {
  it("shows a seat the same, whichever piece its opponent has set down in secret", async () => {
    const hosts = [await opened(RANKS), await opened(RANKS)];
    for (const [i, piece] of ["Scout", "Major"].entries())
      hosts[i].play(hosts[i].show(0, 1).moves.find(({ words }) => words === `${piece} on A1`).notation);
    expect(hosts[0].show(1, 2)).toEqual(hosts[1].show(1, 2));
    expect(hosts.map((host) => host.show(1, 1).lines[0].words)).toEqual(["Scout on A1", "Major on A1"]);
  });

  it("shows a seat the same, whichever piece its opponent has marked in secret", async () => {
    const hosts = [await opened(SECRET_SELECT), await opened(SECRET_SELECT)];
    for (const [i, site] of ["A1", "C1"].entries()) hosts[i].play(site);
    expect(hosts[0].show(1, 2)).toEqual(hosts[1].show(1, 2));
  });

  it("says how many pieces each of several moves takes", async () => {
    const host = await opened(TWINS.heaps);
    const alike = host.show(0, 1).moves.flatMap(({ from, notation }) => (from === "A1" ? notation : []));
    expect(host.compare(alike).map(({ words }) => words.split(":")[0])).toEqual(
      ["1 piece", "2 pieces", "3 pieces"].map((count) => `A1 off the board, ${count}`),
    );
  });

  it("offers as one the moves that two equal dice allow, and tells what is left of the throw", async () => {
    const saved = { format: "astragal-match", version: 1, game: "", rules: "", options: [], moves: [] };
    const host = await opened(bundled("tabula"), JSON.stringify({ ...saved, draws: [2, 2, 4] }));
    const { moves, thrown } = host.show(0, 1);
    const alike = moves.filter(({ to }) => to === "C1").map(({ notation }) => notation);
    expect([thrown, alike.length, host.compare(alike).length]).toEqual(["3, 3 and 5", 2, 1]);
    host.play(alike[0]);
    expect(host.show(1, 1).unplayed).toBe("3 and 5");
  });
});
