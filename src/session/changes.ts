/** What happened between two drawings, worked out from them alone, so that it can tell no secret. */
import type { Drawing, Figure } from "../render/index.js";
import { distance } from "../render/index.js";
import type { Step } from "./protocol.js";

/** Pieces of one kind that left a site, came to one, or both. */
export interface Journey {
  readonly from?: Figure;
  readonly to?: Figure;
  readonly count: number;
}

interface Lot {
  readonly figure: Figure;
  count: number;
}

/** Pairing costs the square of this, and so many pieces in flight would tell nothing. */
const MOST_PAIRED = 300;

const kindOf = ({ piece, owner }: Figure) => `${piece} ${owner}`;

/** The pieces of one drawing that the other lacks on that site. A stack keeps its lowest. */
function surplus({ pieces }: Drawing, other: Drawing): Lot[] {
  const keyOf = (figure: Figure) => `${figure.site} ${kindOf(figure)}`;
  const stock = new Map<string, number>();
  for (const figure of other.pieces) stock.set(keyOf(figure), (stock.get(keyOf(figure)) ?? 0) + figure.count);
  return pieces.flatMap((figure) => {
    const left = (stock.get(keyOf(figure)) ?? 0) - figure.count;
    stock.set(keyOf(figure), Math.max(0, left));
    return left < 0 && figure.form === "piece" ? { figure, count: -left } : [];
  });
}

/** Pairs what left with what arrived: first along the move, then by nearness. */
export function journeys(before: Drawing, after: Drawing, move?: Pick<Step, "from" | "to">): Journey[] {
  const [gone, come] = [surplus(before, after), surplus(after, before)];
  const doubt = (a: Figure, b: Figure) =>
    distance(a, b) - 1e6 * (Number(a.site === move?.from) + Number(b.site === move?.to));
  const pairs = (gone.length + come.length > MOST_PAIRED ? [] : gone)
    .flatMap((from) => come.filter((to) => kindOf(to.figure) === kindOf(from.figure)).map((to) => ({ from, to })))
    .sort((a, b) => doubt(a.from.figure, a.to.figure) - doubt(b.from.figure, b.to.figure));
  const found: Journey[] = [];
  for (const { from, to } of pairs) {
    const count = Math.min(from.count, to.count);
    if (count > 0) found.push({ from: from.figure, to: to.figure, count });
    from.count -= count;
    to.count -= count;
  }
  for (const { figure, count } of gone) if (count > 0) found.push({ from: figure, count });
  for (const { figure, count } of come) if (count > 0) found.push({ to: figure, count });
  return found;
}

/** What a move did that its own name does not say, such as `takes Black pawn on C3`. */
export function sideEffects(
  before: Drawing,
  after: Drawing,
  move: Pick<Step, "kind" | "from" | "to" | "card">,
): string[] {
  const places = new Map([...before.board.places, ...after.board.places].map((place) => [place.site.label, place]));
  const name = ({ site }: Figure) => places.get(site)?.name ?? site;
  const all = journeys(before, after, move);
  const sown = all.filter(({ from, to }) => from && to && from.site === move.from && from.count > 1);
  const told = all.flatMap((journey) => {
    const { from, to, count } = journey;
    if (sown.length > 1 && sown.includes(journey)) return [];
    // A card that turns over on its way is another figure at each end.
    if (move.card && (from ? !to && from.site === move.from : to?.site === move.to)) return [];
    const what = (figure: Figure) =>
      count === figure.count ? figure.description : `${count} of ${figure.description}`;
    // Whoever ends a trick need not be the one who takes it.
    if (move.card && from && !to) return `${what(from)} leaves ${name(from)}`;
    if (from && to) {
      const isNamed = from.site === move.from && to.site === move.to;
      const isTaken = places.get(from.site)?.area === "board" && places.get(to.site)?.area === "hand";
      if (isTaken && !isNamed && !move.card) return `takes ${what(from)} on ${name(from)}`;
      return isNamed ? [] : `moves ${what(from)} from ${name(from)} to ${name(to)}`;
    }
    if (from) return from.site === move.to && move.kind !== "move" ? [] : `takes ${what(from)} on ${name(from)}`;
    const isNamed = to?.site === move.to && (move.kind === "add" || move.kind === "promote");
    return to && !isNamed ? `puts ${what(to)} on ${name(to)}` : [];
  });
  return sown.length > 1 ? [`sows into ${sown.length} places`, ...told] : told;
}

/** A few phrases as one, with a count of the rest. */
export const briefly = (phrases: readonly string[], most = 3): string =>
  [...phrases.slice(0, most), ...(phrases.length > most ? [`and ${phrases.length - most} more changes`] : [])].join(
    ", ",
  );
