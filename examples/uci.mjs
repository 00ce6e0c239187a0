// An agent that lets a chess engine play, by the Universal Chess Interface. The engine follows the file's name, with
// any arguments, and any of its options as NAME=VALUE.
//
//     astragal tournament chess -a auto -a "stockfish=examples/uci.mjs stockfish UCI_LimitStrength=true UCI_Elo=1350"
//
// The game must start from the usual position. A promotion is one move to the engine, and two to the rules.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

let engine;
let lines;
/** The letter of the piece that the engine's last move promotes to. */
let promotion;

export async function start({ args: [program, ...words] }) {
  if (!program) throw new Error("name a UCI engine after uci.mjs");
  const isOption = (word) => /^\w.*=/.test(word);
  const args = words.filter((word) => !isOption(word));
  engine = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  await once(engine, "spawn");
  const offered = await ask("uci", "uciok");
  for (const option of words.filter(isOption)) {
    const [, name, value] = option.match(/^(.+?)=(.*)$/);
    if (!offered.some((line) => line.startsWith(`option name ${name} type`)))
      throw new Error(`the engine has no option "${name}"`);
    engine.stdin.write(`setoption name ${name} value ${value}\n`);
  }
  await ask("ucinewgame\nisready", "readyok");
}

/** The lines of the answer, up to the one that starts with `last`. */
async function ask(command, last) {
  engine.stdin.write(`${command}\n`);
  const answer = [];
  while (!answer.at(-1)?.startsWith(last)) {
    const { value, done } = await lines.next();
    if (done) throw new Error(`the engine ended before it said "${last}"`);
    answer.push(value);
  }
  return answer;
}

function wordOf({ kind, from, to, piece, notation }) {
  if (kind === "promote") return piece.startsWith("Knight") ? "n" : piece[0].toLowerCase();
  if (!from || !to) throw new Error(`${notation} is no move of chess`);
  return `${from.label}${to.label}`.toLowerCase();
}

export async function choose(view, { seconds, iterations }) {
  const legal = view.legalMoves();
  if (legal[0].kind === "promote") return legal.find((move) => wordOf(move) === promotion) ?? legal[0];
  const moves = view.history.map(({ move }) => (move.kind === "promote" ? "" : " ") + wordOf(move)).join("");
  const limit = iterations ? `nodes ${iterations}` : `movetime ${Math.ceil(1000 * seconds)}`;
  const answer = await ask(`position startpos${moves && ` moves${moves}`}\ngo ${limit}`, "bestmove");
  const best = answer.at(-1).split(" ")[1];
  const move = legal.find((move) => wordOf(move) === best.slice(0, 4));
  if (!move) throw new Error(`the engine played ${best}, which these rules do not allow`);
  promotion = best[4];
  return move;
}

export function end() {
  engine?.stdin.end("quit\n");
}
