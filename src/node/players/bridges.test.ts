import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { compile } from "../../driver/compile.js";
import { bundled } from "../../engine/games.test-support.js";
import { PACKAGE_ROOT } from "../files.js";
import { scratchFolder } from "../scratch.test-support.js";

const { path, write } = scratchFolder();

/** Logs what it hears, and answers each request for a move with the next of its arguments. */
const mock = write(
  "engine.mjs",
  `import { appendFileSync } from "node:fs";
  import { createInterface } from "node:readline";
  const [protocol, log, ...moves] = process.argv.slice(2);
  for await (const line of createInterface({ input: process.stdin })) {
    if (line === "quit") break;
    appendFileSync(log, line + "\\n");
    if (protocol === "gtp") console.log(line.startsWith("genmove") ? "= " + moves.shift() + "\\n" : "=\\n");
    else if (line === "uci") console.log("option name Skill Level type spin\\nuciok");
    else if (line === "isready") console.log("readyok");
    else if (line.startsWith("go")) console.log("info depth 1\\nbestmove " + moves.shift() + " ponder a1a1");
  }`,
);

async function bridge(protocol, ...args) {
  const agent = await import(pathToFileURL(join(PACKAGE_ROOT, "examples", `${protocol}.mjs`)).href);
  await agent.start({ args: [process.execPath, mock, protocol, path(protocol), ...args] });
  const move = async (match) => match.play(await agent.choose(match.view(match.mover), { seconds: 0.25 }));
  return { move, end: agent.end, heard: () => readFileSync(path(protocol), "utf8") };
}

const played = (match) => match.history.map(({ move }) => move.notation);

test("the GTP example skips the column I, and passes for a program that resigns", async () => {
  const game = await compile(`(game "Stones" (players 2)
    (equipment { (board (square 9) use:Vertex) (piece "Marker" Each) })
    (rules (play (or (move Add (to (sites Empty))) (move Pass))) (end (if (all Passed) (result All Draw)))))`);
  const match = game.start();
  match.play("Marker1@I9");
  const { move, end, heard } = await bridge("gtp", "j1", "resign", "J9");
  await move(match);
  await move(match);
  await expect(move(match)).rejects.toThrow("the program played J9, which these rules do not allow");
  end();
  expect(played(match)).toEqual(["Marker1@I9", "Marker2@I1", "pass"]);
  expect(heard()).toContain(
    "boardsize 9\nclear_board\nkomi 0\nplay black J9\nplay white J1\nplay black PASS\ngenmove white",
  );
});

test("the UCI example sets options, and promotes as the engine says", async () => {
  const match = (await compile(bundled("chess"))).start();
  for (const move of "A2-A4 B7-B5 A4-B5 A7-A6 B5-A6 C8-B7 A6-B7 H7-H6".split(" ")) match.play(move);
  const { move, end, heard } = await bridge("uci", "b7a8n", "h6h5", "Skill Level=3");
  for (let i = 0; i < 3; i++) await move(match);
  end();
  expect(match.pieces().find(({ site }) => site.label === "A8")?.piece).toBe("Knight1");
  expect(played(match).at(-1)).toBe("H6-H5");
  expect(heard()).toContain("setoption name Skill Level value 3\n");
  expect(heard()).toContain("position startpos moves a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8n\ngo movetime 250");
});
