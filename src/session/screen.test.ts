import { expect, test } from "vitest";
import { call } from "../cli/terminal.test-support.js";
import { AT_ONCE, FOG, KUHN, RANKS } from "../engine/views/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";

const { write } = scratchFolder();
const play = async (text: string, seats: string, typed: string) =>
  (await call(["play", write("game.lud", text), "--players", seats, "--seed", "1"], typed)).out;

test("a human sees neither the hidden pieces nor their moves", async () => {
  const out = await play(FOG, "human,random", "A1-A2\nquit\n");
  expect(out).toContain("1. Player 1: A1-A2\n2. Player 2: ?\n");
  expect(out).toContain("King1");
  expect(out).not.toContain("King2");
});

test("two humans hand the terminal over between turns", async () => {
  const out = await play(RANKS, "human,human", "h16-A1\n\n\nquit\n");
  const [first, second] = out.split("Player 2, press Enter when nobody else is looking>");
  expect(first).toContain("Press Enter to clear the screen");
  expect(first).not.toMatch(/Scout2|Major2/);
  expect(second).toContain("1. Player 1: ?-A1");
  expect(second).toContain("?1 hidden piece of player 1");
  expect(second).not.toMatch(/Scout1|Major1/);
});

test("simultaneous choices are announced once all are made", async () => {
  const out = await play(AT_ONCE, "random,human", "A2\nquit\n");
  expect(out.indexOf("1. Player 1")).toBeGreaterThan(out.indexOf("Player 2> A2"));
  expect(out).toMatch(/1\. Player 1: [ABC]1\n2\. Player 2: A2/);
});

test("a human sees the phase and the open variables", async () => {
  expect(await play(KUHN, "human,human", "E1\n\n\nquit\n")).toContain("Variables: bet = 1\n");
  const phased = FOG.replace(/\(play .*\n.*\n.*/, (rule) => `phases:{ (phase "Hunt" ${rule}) }`);
  expect(await play(phased, "human,random", "quit\n")).toContain("Phase: Hunt\n");
});
