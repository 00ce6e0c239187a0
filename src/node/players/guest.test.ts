import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createAgent } from "../../ai/agent.js";
import { referee } from "../../analysis/tournament/referee.js";
import { NOUGHTS, RACE } from "../../engine/games.test-support.js";
import { TWINS } from "../../engine/twins.test-support.js";
import { KUHN } from "../../engine/views/games.test-support.js";
import { findGame } from "../files.js";
import { compileRecipe, readGame } from "../load.js";
import { scratchFolder } from "../scratch.test-support.js";
import { expectEnded } from "./processes.test-support.js";
import { seatPlayer } from "./seat.js";
import { parsePlayer } from "./spec.js";

const { path, write } = scratchFolder();
let files = 0;

async function hold(player: string, text = NOUGHTS, timeout = 60) {
  const spec = parsePlayer(player);
  if (spec.kind === "human") throw new Error("an agent is needed");
  const match = (await compileRecipe({ file: path("game.lud"), text })).start({ seed: 1 });
  const guest = seatPlayer(spec, { timeout }, { seat: 1, seed: 1 });
  return { match, ...(await referee(match, [guest, createAgent("random", { seed: 1 })])) };
}

const module = (source: string) => write(`agent ${files++}.mjs`, source);
const program = (source: string) => `"${process.execPath}" "${module(source)}"`;
const READY = `console.log('{"type":"ready","protocol":1}')`;

describe("a forfeit", () => {
  it.each([
    ["a throw", module('export function choose() { throw new Error("oops"); }'), "crash", "oops"],
    ["a module without choose", module("export const x = 1;"), "crash", "exports no function"],
    ["an illegal move", module('export const choose = () => "Z9";'), "illegal-move", "Z9"],
    ["no move", module("export const choose = () => {};"), "illegal-move", "undefined"],
    ["an exit", program("process.exit(3);"), "crash", "code 3"],
    ["chatter", program('console.log("hello"); process.stdin.resume();'), "protocol", "hello"],
    ["another version", program(READY.replace(":1", ":2")), "protocol", "protocol 2"],
    ["an endless line", program('setInterval(() => process.stdout.write("x".repeat(1e5)));'), "flood", "million"],
    ["an endless log", program('setInterval(() => console.error("x".repeat(1e5)));'), "flood", "million"],
  ])("follows %s", async (_, player, offence, words) => {
    const { forfeit } = await hold(player);
    expect(forfeit).toMatchObject({ seat: 1, offence });
    expect(`${forfeit?.reason} ${forfeit?.log}`).toContain(words);
  });

  it("follows a hang, and ends the agent with its children", async () => {
    const hanging = module(`
      import { spawn } from "node:child_process";
      import { writeFileSync } from "node:fs";
      const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 2e5)"], { stdio: "inherit" });
      writeFileSync(${JSON.stringify(path("pids"))}, JSON.stringify([process.pid, child.pid]));
      export function choose() { for (;;); }`);
    expect((await hold(hanging, NOUGHTS, 0.2)).forfeit).toMatchObject({ offence: "timeout" });
    await expectEnded(JSON.parse(readFileSync(path("pids"), "utf8")));
  });
});

describe("a module", () => {
  it("may name a move by its number among those that read alike", async () => {
    const agent = module('export const choose = (view) => (view.history.length ? view.legalMoves()[0] : "A1-h3#3");');
    const { match, forfeit } = await hold(agent, TWINS.heaps);
    expect([forfeit, match.history[0].move.notation]).toEqual([undefined, "A1-h3:count=3"]);
  });

  it("is told the open variables", async () => {
    const agent = module('export const choose = (view) => (view.variables.bet === -1 ? "E1" : "none");');
    expect((await hold(agent, KUHN)).forfeit).toBeUndefined();
  });

  const spy = (name: string, note: string) =>
    module(`
      import { appendFileSync } from "node:fs";
      const note = (value) => appendFileSync(${JSON.stringify(path(name))}, JSON.stringify(value) + "\\n");
      export async function choose(view) {
        console.log("printing is harmless");
        ${note}
        return view.legalMoves()[0];
      }
      export const end = (view) => note(view.ranking);`);
  const notes = (name: string) =>
    readFileSync(path(name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  it("sees the dice, samples the position, and hears the result", async () => {
    const note = "note([view.dice.length, view.legalMoves(), (await view.sample()).legalMoves()]);";
    const { ranks } = await hold(spy("race", note), RACE);
    const turns = notes("race");
    expect(turns.pop()).toEqual(ranks);
    expect(turns.length).toBeGreaterThan(0);
    for (const [dice, legal, sampled] of turns) expect([dice, sampled]).toEqual([2, legal]);
  });

  it("is told its player's view and no more", async () => {
    const note = `if (view.history.length >= 40) {
      note({ pieces: view.pieces(), history: view.history, guess: (await view.sample(1)).pieces() });
      return "stop";
    }`;
    const { match, forfeit } = await hold(spy("fleet", note), readGame(findGame("battleships")));
    expect(forfeit).toMatchObject({ offence: "illegal-move" });
    const [told] = notes("fleet");
    const view = match.view(1);
    expect(told).toEqual({ pieces: view.pieces(), history: view.history, guess: view.sample(1).pieces() });
    expect(told.guess).not.toEqual(match.pieces());
  });
});
