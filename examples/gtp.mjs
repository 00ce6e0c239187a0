// An agent that lets a Go program play, by the Go Text Protocol. The program and its arguments follow the file's name.
//
//     astragal tournament Go.lud --option "Board Size/9x9" -a auto \
//       -a "gnugo=examples/gtp.mjs gnugo --mode gtp --capture-all-dead --positional-superko"
//
// The board must be square and start empty, and P1 is Black. There is no komi. A program that resigns passes instead.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

// GTP has no column I.
const OURS = "ABCDEFGHIJKLMNOPQRSTUVWXY";
const THEIRS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const COLOURS = [undefined, "black", "white"];

let engine;
let lines;

export async function start({ args: [program, ...args] }) {
  if (!program) throw new Error("name a GTP program after gtp.mjs");
  engine = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  await once(engine, "spawn");
}

async function ask(command) {
  engine.stdin.write(`${command}\n`);
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    if (line.value.startsWith("=")) return line.value.slice(1).trim();
    if (line.value.startsWith("?")) throw new Error(`the program refused "${command}": ${line.value.slice(1).trim()}`);
  }
  throw new Error(`the program ended without an answer to "${command}"`);
}

function vertexOf({ kind, to, notation }) {
  if (kind === "pass") return "PASS";
  if (kind !== "add") throw new Error(`${notation} is no move of Go`);
  return THEIRS[OURS.indexOf(to.label[0])] + to.label.slice(1);
}

export async function choose(view) {
  const legal = view.legalMoves();
  const known = [...legal, ...view.history.map(({ move }) => move)];
  // The whole game is sent each time, since `play` has undo.
  await ask(`boardsize ${Math.max(...known.map((move) => Number(vertexOf(move).slice(1)) || 0))}`);
  await ask("clear_board");
  await ask("komi 0");
  for (const { move, mover } of view.history) await ask(`play ${COLOURS[mover]} ${vertexOf(move)}`);
  const answer = (await ask(`genmove ${COLOURS[view.player]}`)).toUpperCase();
  const move = legal.find((move) => vertexOf(move) === (answer === "RESIGN" ? "PASS" : answer));
  if (!move) throw new Error(`the program played ${answer}, which these rules do not allow`);
  return move;
}

export function end() {
  engine?.stdin.end("quit\n");
}
