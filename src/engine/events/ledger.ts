/** The events of one move so far, and what they have left on each site. */
import type { Site } from "../../manifest/index.js";
import type { SeenPiece } from "../views/sight.js";
import type { Lot, MoveEvent, PieceEvent } from "./event.js";
import type { Pile } from "./piles.js";

export const isSameKind = (a: SeenPiece, b: SeenPiece): boolean => a.piece === b.piece && a.owner === b.owner;

const isAlike = (a: SeenPiece, b: SeenPiece) =>
  isSameKind(a, b) && a.count === b.count && a.state === b.state && a.rotation === b.rotation && a.value === b.value;

/** What one pile lacks of another, and has over it. Each level is that at which the lot leaves or joins the first. */
function stackEdits(old: Pile, now: Pile): { lost: Lot[]; gained: Lot[] } {
  let [start, oldEnd, end] = [0, old.length, now.length];
  while (start < oldEnd && start < end && isAlike(old[start], now[start])) start++;
  while (start < oldEnd && start < end && isAlike(old[oldEnd - 1], now[end - 1])) [oldEnd, end] = [oldEnd - 1, end - 1];
  if (oldEnd === end && old.every((piece, level) => isSameKind(piece, now[level])) && start < end)
    return { lost: [{ ...old[start], level: start }], gained: [{ ...now[start], level: start }] };
  // A greedy common subsequence. It need not be the longest.
  const [lost, gained]: Lot[][] = [[], []];
  let next = start;
  for (let level = start; level <= oldEnd; level++) {
    const match = level === oldEnd ? end : now.findIndex((one, i) => i >= next && i < end && isAlike(one, old[level]));
    if (match < 0) lost.push({ ...old[level], level });
    for (; next <= match; next++) if (next < match) gained.push({ ...now[next], level });
  }
  return { lost, gained };
}

function heapEdits([old]: Pile, [now]: Pile): { lost: Lot[]; gained: Lot[] } {
  const whole = (heap: SeenPiece | undefined) => (heap ? [{ ...heap, level: 0 }] : []);
  if (old && now && isAlike(old, now)) return { lost: [], gained: [] };
  const more = old?.count && now?.count && isSameKind(old, now) ? now.count - old.count : 0;
  if (more > 0) return { lost: [], gained: whole({ ...now, count: more }) };
  return more < 0 ? { lost: whole({ ...old, count: -more }), gained: [] } : { lost: whole(old), gained: whole(now) };
}

export class Ledger {
  readonly events: MoveEvent[] = [];
  private readonly piles = new Map<Site, SeenPiece[]>();

  constructor(
    readonly isStacked: boolean,
    private readonly atStart: (site: Site) => Pile,
  ) {}

  pile(site: Site): SeenPiece[] {
    const pile = this.piles.get(site) ?? [...this.atStart(site)];
    this.piles.set(site, pile);
    return pile;
  }

  /** The sites that have been looked at. */
  get sites(): Site[] {
    return [...this.piles.keys()];
  }

  /** What a site has yet to lose and to gain, to hold `goal`. */
  due(site: Site, goal: Pile): { lost: Lot[]; gained: Lot[] } {
    return (this.isStacked ? stackEdits : heapEdits)(this.pile(site), goal);
  }

  add(event: PieceEvent): void {
    this.events.push(event);
    for (const lot of [event.from, event.back?.from]) if (lot) this.take(lot);
    for (const lot of [event.to, event.back?.to]) if (lot) this.put(lot);
  }

  /** Adds the events that make a site hold `goal`. A piece that is left in its place `stays` the same piece. */
  settle(
    site: Site,
    goal: Pile,
    kindOf: (from: Lot | undefined, to: Lot | undefined) => PieceEvent["kind"],
    stays = isSameKind,
  ): void {
    for (;;) {
      const { lost, gained } = this.due(site, goal);
      const from = lost.at(-1);
      const to = from ? gained.find((lot) => this.takesPlaceOf(lot, from, goal) && stays(from, lot)) : gained.at(0);
      if (!from && !to) return;
      this.add({
        kind: kindOf(from, to),
        ...(from && { from }),
        ...(to && { to: { ...to, level: (from ?? to).level } }),
      });
    }
  }

  private takesPlaceOf(lot: Lot, { site, level }: Lot, goal: Pile): boolean {
    return this.pile(site).length === goal.length && isAlike(goal[level], lot);
  }

  private take({ site, level, count }: Lot): void {
    const pile = this.pile(site);
    const left = this.isStacked ? 0 : (pile[0].count ?? 0) - (count ?? 0);
    pile.splice(level, 1, ...(left > 0 ? [{ ...pile[0], count: left }] : []));
  }

  private put({ level, ...piece }: Lot): void {
    const pile = this.pile(piece.site);
    if (this.isStacked || pile.length === 0) pile.splice(level, 0, piece);
    else pile[0] = { ...piece, count: (pile[0].count ?? 0) + (piece.count ?? 0) };
  }
}
