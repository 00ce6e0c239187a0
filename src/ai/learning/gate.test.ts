import { expect, test } from "vitest";
import { Gate } from "./gate.js";

function compared(points, haste) {
  const program = new Gate(2, 1, 2, () => 0).compare(new Float32Array(), new Float32Array());
  program.next();
  return program.next([{ positions: 1, points, haste }]).value;
}

const BY_SEAT = [
  [0, 0],
  [1, 1],
];

test("where the seat decides every game, the weights that win later are behind", () => {
  expect(compared(BY_SEAT, -40)).toEqual({ share: 0.5, lead: -1 });
  expect(compared(BY_SEAT, 40)).toEqual({ share: 0.5, lead: 1 });
});

test("elsewhere only the points count", () => {
  const mixed = [
    [0, 1],
    [1, 0],
  ];
  expect(compared(mixed, -40)).toEqual({ share: 0.5, lead: 0 });
});
