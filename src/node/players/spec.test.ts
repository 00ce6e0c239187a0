import { expect, it } from "vitest";
import { scratchFolder } from "../scratch.test-support.js";
import { parsePlayers } from "./spec.js";

const { path, write } = scratchFolder();

it("reads agents, settings and labels", () => {
  expect(parsePlayers(["Human, mcts:seconds=0.1,memory=8", "weak=auto:level=3:iterations=9"])).toMatchObject([
    { kind: "human" },
    { agent: "mcts", options: { seconds: 0.1, memory: 8 } },
    { agent: "auto", options: { level: 3, iterations: 9 }, name: "weak" },
  ]);
});

it("takes a file by its path, whatever is in that", () => {
  const file = write("it's my, agent.mjs", "");
  expect(parsePlayers([file, `"${file}" deep`])).toMatchObject([
    { kind: "module", file, args: [] },
    { kind: "module", file, args: ["deep"] },
  ]);
});

it("gives a program its arguments as they stand", () => {
  expect(parsePlayers([`"${process.execPath}" 'a, "b"' $HOME; C:\\x ""`])).toMatchObject([
    { kind: "program", args: ['a, "b"', "$HOME;", "C:\\x", ""] },
  ]);
});

it.each([
  ["mtcs", "Did you mean mcts"],
  ["mcts:secs=1", "is not a setting"],
  ["mcts:seconds=", "is not a setting"],
  ["auto:level=9", "from 1 to 8"],
  ["human random", "by commas"],
  ["random,", "There is no player"],
  ['python3 "agent.py', "never closed"],
  [path("none.mjs"), "no such JavaScript file"],
  ["no-such-program x", "no such program"],
  [write("plain.py", ""), "cannot be run"],
])("refuses player %#", (text, message) => {
  expect(() => parsePlayers([text])).toThrow(message);
});
