import { Fault } from "../language/index.js";

/** The most sites that a board may have, counted in the site type that it is played on. */
export const MAX_SITES = 20_000;

/** Room for the vertices and edges of the largest board of cells, so that a runaway one is stopped early. */
const MAX_VERTICES = 3 * MAX_SITES;
const MAX_EDGES = 6 * MAX_SITES;
const MAX_COORDINATE = 1e6;
const MAX_WORK = 20e6;

function tooLarge(detail: string): Fault {
  return new Fault("board-too-large", `This board is too large: ${detail}.`, {
    suggestion: `Keep the board within ${MAX_SITES} sites.`,
  });
}

export function checkSites(count: number): void {
  if (count > MAX_SITES) throw tooLarge(`it has ${count} sites, and the limit is ${MAX_SITES}`);
}

export function checkVertices(count: number): void {
  if (count > MAX_VERTICES) throw tooLarge(`it has more than ${MAX_VERTICES} vertices`);
}

export function checkEdges(count: number): void {
  if (count > MAX_EDGES) throw tooLarge(`it has more than ${MAX_EDGES} edges`);
}

/** Refuses a search that would take more than a moment. */
export function checkWork(steps: number): void {
  if (steps > MAX_WORK) throw tooLarge("laying it out takes too many steps");
}

export function checkCoordinate(value: number): void {
  if (!(Math.abs(value) <= MAX_COORDINATE)) {
    throw new Fault(
      "bad-board",
      `A board's coordinates must lie within ${MAX_COORDINATE} of zero, but one is ${value}.`,
    );
  }
}

/** Checks a count that shapes a board, such as its rows. `what` completes "The number of …". */
export function checkSize(what: string, size: number, least = 0): void {
  if (size < least) throw new Fault("bad-board", `The number of ${what} must be at least ${least}, but it is ${size}.`);
  if (size > MAX_SITES) throw tooLarge(`it has ${size} ${what}`);
}
