/** Exact values, by a depth-first search that stops at a position once a win is proven there. */
import type { Match, Move } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { Simulator } from "../simulator.js";
import { DRAW, Graph, OPEN, OutOfMemory } from "./graph.js";
import { Walker } from "./walker.js";

export interface SolveOptions {
  /** No limit by default. */
  readonly seconds?: number;
  /** The most megabytes for its table of positions. 1,024 by default. */
  readonly memory?: number;
  onProgress?(positions: number): void;
}

/** The seat that wins with best play. In a game for one, a draw means that it cannot be won. */
export type Value = number | "draw";

export interface Solution {
  /** Undefined if a limit was reached first. */
  readonly value: Value | undefined;
  readonly stopped?: "time" | "memory";
  /** How many were examined. */
  readonly positions: number;
  /** The moves that are known to keep the value. In a game for one, the search ends at the first. */
  readonly best: readonly Move[];
  /** In a game for one that can be won, the moves of a solution. */
  readonly line?: readonly Move[];
}

export class UnsolvableError extends Error {
  override readonly name = "UnsolvableError";
}

class OutOfTime extends Error {}

/** A position on the path of the search. Its saved state and its moves lie in the module's memory. */
interface Frame {
  readonly node: number;
  readonly saved: number;
  readonly end: number;
  readonly focus: ReturnType<Walker["focus"]>;
  record: number;
  move: number;
}

const CHECK_EVERY = 256;
const FINISHED = -1;

class Solver {
  readonly graph: Graph;
  /** For each move of the first position that has been tried, the position that it leads to or its outcome. */
  readonly openings = new Map<number, { node: number; outcome: number }>();
  private readonly path: Frame[] = [];

  constructor(
    private readonly walker: Walker,
    bytes: number,
    private readonly tick: () => void,
  ) {
    this.graph = new Graph(bytes);
  }

  search(): void {
    const { graph, path, walker } = this;
    const { sim } = walker;
    walker.identify();
    this.enter(sim.base);
    for (let steps = 0; path.length > 0; steps++) {
      if (steps % CHECK_EVERY === 0) this.tick();
      const frame = path[path.length - 1];
      const wantsAll = path.length === 1 && sim.players > 1;
      if (frame.record === frame.end || (graph.valueOf(frame.node) !== OPEN && !wantsAll)) {
        graph.close(frame.node);
        path.pop();
        continue;
      }
      const { record, move } = frame;
      frame.record = sim.next(record);
      frame.move++;
      if (!frame.focus || walker.siteOf(record) === frame.focus.site) this.follow(frame, record, move);
    }
  }

  private follow(frame: Frame, record: number, move: number): void {
    const { graph, walker } = this;
    const { sim } = walker;
    sim.restore(frame.saved);
    sim.play(record, frame.end);
    const outcome = sim.isOver ? walker.outcome : OPEN;
    let node = FINISHED;
    if (outcome === OPEN) {
      walker.identify();
      node = graph.find(walker.keyLow, walker.keyHigh);
      if (node < 0) node = this.enter(frame.end, frame);
    }
    if (frame.node === 0) this.openings.set(move, { node, outcome });
    const value = node === FINISHED ? outcome : graph.valueOf(node);
    if (value === OPEN) graph.link(frame.node, move, node);
    else graph.learn(frame.node, move, value);
  }

  private enter(saved: number, parent?: Frame): number {
    const { graph, walker } = this;
    const { sim } = walker;
    const { seat } = walker;
    const node = graph.add(walker.keyLow, walker.keyHigh, seat);
    const start = sim.save(saved);
    const end = sim.list(start);
    const focus = walker.focus(start, end);
    // In a puzzle, a site that has run out of values leaves the list.
    const isDeadEnd = focus && parent?.focus && focus.openSites < parent.focus.openSites - 1;
    if (sim.players === 1) graph.learn(node, 0, DRAW);
    this.path.push({ node, saved, end, focus, record: isDeadEnd ? end : start, move: 0 });
    // A win in one saves the search below all the other moves.
    for (let record = start, move = 0; !focus && parent && record < end; record = sim.next(record), move++) {
      sim.restore(saved);
      sim.play(record, end);
      if (!sim.isOver || walker.outcome !== seat) continue;
      graph.learn(node, move, seat);
      break;
    }
    return node;
  }
}

function refuseUnsolvable({ game }: Match, sim: Simulator): void {
  const reasons = [
    game.players > 2 && "more than two players",
    sim.manifest.features.chance && "chance",
    sim.manifest.features.hiding && "hidden information",
    sim.manifest.features.simultaneous && "simultaneous moves",
    sim.manifest.series && "subgames",
  ].filter(Boolean);
  if (reasons.length > 0)
    throw new UnsolvableError(`${game.name} cannot be solved exactly: it has ${reasons.join(" and ")}.`);
}

function lineOf(match: Match, walker: Walker, graph: Graph): Move[] {
  const line: Move[] = [];
  for (const copy = match.clone(); !copy.isOver; copy.play(line[line.length - 1])) {
    walker.sim.run(copy.position.state, () => walker.identify());
    line.push(copy.legalMoves()[graph.proofOf(graph.find(walker.keyLow, walker.keyHigh))]);
  }
  return line;
}

/** The value of a position with best play. Endless play is a draw. Throws `UnsolvableError` for games that have none. */
export function solve(
  match: Match,
  { seconds = Number.POSITIVE_INFINITY, memory = 1024, onProgress }: SolveOptions = {},
): Solution {
  if (!(seconds > 0 && memory > 0)) throw new RangeError("the limits of time and memory must be above 0");
  const sim = new Simulator(match.subgame);
  refuseUnsolvable(match, sim);
  const walker = new Walker(sim);
  const named = (value: number): Value => (value === DRAW || value === OPEN ? "draw" : value);
  const { state } = match.position;
  if (match.isOver) return { value: named(sim.run(state, () => walker.outcome)), positions: 1, best: [] };

  const deadline = performance.now() + 1000 * seconds;
  const fresh = (): Solver =>
    new Solver(walker, memory * 2 ** 20, () => {
      onProgress?.(solver.graph.size);
      if (performance.now() > deadline) throw new OutOfTime();
    });
  let solver = fresh();
  let stopped: Solution["stopped"];
  try {
    sim.run(state, () => {
      solver = fresh();
      solver.search();
    });
  } catch (error) {
    const isFull =
      error instanceof OutOfMemory || (error instanceof LudError && error.diagnostics[0].code === "limit/memory");
    if (!isFull && !(error instanceof OutOfTime)) throw error;
    stopped = isFull ? "memory" : "time";
  }

  const { graph, openings } = solver;
  const known = (value: number) => (stopped && value === OPEN ? undefined : named(value));
  const value = known(graph.size > 0 ? graph.valueOf(0) : OPEN);
  const best = match.legalMoves().filter((_, move) => {
    const opening = openings.get(move);
    return (
      opening &&
      value !== undefined &&
      value === known(opening.node === FINISHED ? opening.outcome : graph.valueOf(opening.node))
    );
  });
  const line = sim.players === 1 && value === 1 ? lineOf(match, walker, graph) : undefined;
  return { value, ...(stopped && { stopped }), positions: graph.size, best, ...(line && { line }) };
}
