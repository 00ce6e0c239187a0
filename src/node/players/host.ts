/** The process in which a JavaScript agent runs: `node host.js FILE [ARGUMENT...]` speaks the protocol for it. */
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Game, Match, Move, SeenMove } from "../../engine/index.js";
import type { Notice, Reply, Sampled, Start, Turn } from "./protocol.js";

type Choice = Move | string | undefined;

interface Module {
  start?(setting: object): unknown;
  choose?(view: object, setting: object): Choice | Promise<Choice>;
  end?(view: object): unknown;
}

// The agent may print as it likes, and none of it is taken for a message.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const send = (reply: Reply) => write(`${JSON.stringify(reply)}\n`);

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function receive<T extends Notice>(): Promise<T> {
  const { done, value } = await lines.next();
  return done ? process.exit() : JSON.parse(value);
}

const start = await receive<Start>();
const [file, ...args] = process.argv.slice(2);
const history: SeenMove[] = [];
let game: Promise<Game> | undefined;
/** The protocol allows one question at a time. */
let asking: Promise<unknown> = Promise.resolve();
let state = start.seed;

/** From 0 up to 1: a counter, scrambled. */
function random(): number {
  state = (state + 0x9e3779b9) | 0;
  const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

async function sample(seed = Math.floor(random() * 2 ** 32)): Promise<Match | undefined> {
  const answer = asking.then(() => {
    send({ type: "sample", seed });
    return receive<Sampled>();
  });
  asking = answer;
  // Only an agent that looks ahead waits for the compiler.
  const [{ compile }, { loadMatch }] = await Promise.all([
    import("../../driver/compile.js"),
    import("../../engine/saved.js"),
  ]);
  game ??= compile(start.rules, {
    options: start.options,
    asLudii: start.asLudii,
    resolve: (name) => start.subgames[name],
  });
  const [compiled, { match }] = await Promise.all([game, answer]);
  return match && loadMatch(compiled, match, { seed });
}

function viewOf({ type: _, historyFrom, pieces, marks, legalMoves, ...turn }: Turn): object {
  history.length = historyFrom;
  history.push(...turn.history);
  const lists = { pieces: () => [...pieces], marks: () => [...marks], legalMoves: () => [...legalMoves] };
  return { ...turn, history: [...history], ...lists, sample };
}

const loaded = await import(pathToFileURL(file).href);
const agent: Module =
  typeof loaded.default === "function" ? { ...loaded, choose: loaded.default } : (loaded.default ?? loaded);
if (typeof agent.choose !== "function") {
  console.error(`${file} exports no function "choose".`);
  process.exit(1);
}
const setting = { ...start, args, random };
await agent.start?.(setting);
send({ type: "ready", protocol: start.protocol });

let turn = await receive<Turn>();
for (; turn.type === "turn"; turn = await receive<Turn>()) {
  const choice = await agent.choose(viewOf(turn), setting);
  await asking;
  send({ type: "move", move: String((typeof choice === "object" && choice?.notation) || choice) });
}
await agent.end?.(viewOf(turn));
process.exit();
