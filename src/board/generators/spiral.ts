import { Fault } from "../../language/fault.js";
import { Draft } from "../drafting/draft.js";
import { heading, ORIGIN, point, polar } from "../drafting/plane.js";
import { checkSize } from "../limits.js";

const TURN = 2 * Math.PI;

/** How many times as many sites a turn has as the first. The second and the third each double it. */
const crowding = (turn: number): number => 2 ** Math.min(turn - 1, 2);

/** The angle of each site from the second on. The first turn takes as many as lets all but the last turn fill up. */
function evenAngles(turns: number, sites: number): number[] {
  let shares = 0;
  for (let turn = 1; turn < turns; turn++) shares += crowding(turn);
  const inFirst = Math.floor((sites - 1) / shares);
  if (inFirst < 1 || inFirst + 1 >= sites) {
    throw new Fault("bad-board", `A spiral cannot spread ${sites} sites over ${turns} turns.`, {
      suggestion: "Give it at least three turns, and four sites or more for each.",
    });
  }
  return Array.from({ length: turns + 1 }, (_, index) => index + 1).flatMap((turn) => {
    const count = inFirst * crowding(turn);
    const step = TURN / count;
    const start = TURN * turn - (turn === 2 || turn % 2 === 1 ? step / 2 : 0);
    return Array.from({ length: count }, (_, n) => start + n * step);
  });
}

/** One path that winds out from the middle. */
export function spiral(turns: number, sites: number, clockwise: boolean): Draft {
  checkSize("turns", turns);
  checkSize("sites", sites, 1);
  const even = evenAngles(turns, sites);
  const angles = Array.from({ length: sites + 1 }, (_, id) => even[id - 1] ?? 0);
  // Two rounds of averaging smooth the change of spacing from one turn to the next.
  for (let round = 0; round < 2; round++) {
    for (let id = 2; id < sites; id++) angles[id] = (angles[id - 1] + angles[id + 1]) / 2;
  }
  angles[1] -= (angles[2] - angles[1]) / 2;

  const draft = new Draft();
  const middle = draft.addNode(ORIGIN);
  for (const angle of angles.slice(1, sites)) {
    const { x, y } = polar(angle, angle);
    draft.addNode(point(clockwise ? -x : x, y));
  }
  const at = (id: number) => draft.nodes[Math.max(0, Math.min(sites - 1, id))];
  for (let id = 1; id < sites; id++) {
    draft.addLink(at(id - 1), at(id), [heading(at(id - 2), at(id)), heading(at(id + 1), at(id - 1))]);
  }
  for (const node of draft.nodes) node.pivot = middle;
  return draft.claim("Spiral");
}
