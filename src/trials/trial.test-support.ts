/** Writes small trials in Ludii's format. */

export const move = (mover: number, ...actions: string[]): string =>
  `Move=[Move:mover=${mover},actions=${actions.map((action) => `[${action}]`).join(",")}]`;

export const add = (mover: number, to: number): string =>
  move(mover, `Add:type=Cell,to=${to},what=${mover},decision=true`);

/** Its first move is on line 5. */
export const trial = (game: string, ...lines: string[]): string =>
  [
    `game=../games/${game}.lud`,
    "START GAME OPTIONS",
    "END GAME OPTIONS",
    "RNG internal state=1,2,3,4,5,6,7,-8",
    ...lines,
    "",
  ].join("\n");

/** The first player fills the bottom row of Noughts. */
export const BOTTOM_ROW = [add(1, 0), add(2, 3), add(1, 1), add(2, 4), add(1, 2)];
