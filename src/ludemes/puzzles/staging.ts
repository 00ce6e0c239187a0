import type { Example } from "../example.js";

/** A puzzle of two cells by two, for examples. */
export const puzzle = (constraint: string, equipment: string, start = "(set {{0 1}})"): Example["given"] => ({
  players: "(players 1)",
  board: "(board (square 2) (values Cell (range 1 2)))",
  equipment,
  start,
  play: `(satisfy ${constraint})`,
  end: "(if (is Solved) (result P1 Win))",
});
