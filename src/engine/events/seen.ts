/**
 * The events of a move as one player may know them. Where the rules hide things, they hold only the changes that the
 * player's own view shows. The true events give those their order and, where the player saw it done, their kind.
 */
import type { Site } from "../../manifest/index.js";
import type { Game } from "../game.js";
import type { Move } from "../moves.js";
import type { Position } from "../position.js";
import { isThrowSeen, observe } from "../views/observation.js";
import type { SeenPiece } from "../views/sight.js";
import { isPieceEvent, type Lot, type MoveEvent, type PieceEvent } from "./event.js";
import { isSameKind, Ledger } from "./ledger.js";
import { type Pile, pileAt, sitesBySlot } from "./piles.js";
import { eventsOf, scoring } from "./telling.js";

/** Whether what is seen of a piece fits another sight of it. */
const mayBe = (a: SeenPiece, b: SeenPiece) =>
  isSameKind(a, b) ||
  ((a.piece === undefined || b.piece === undefined) &&
    (a.owner === undefined || b.owner === undefined || a.owner === b.owner));

const kindOfSight = (from?: Lot, to?: Lot) => (!from ? "appeared" : to ? "changed" : "vanished");

class Witness {
  readonly ledger: Ledger;
  private readonly goals: ReadonlyMap<Site, Pile>;
  /** Whether all that left a site left the same one, so that whatever arrived came from there. */
  private readonly hasOneSource: boolean;

  constructor(
    before: Position,
    after: Position,
    private readonly player: number,
    private readonly move: Move | undefined,
  ) {
    const { sight, manifest } = before.game;
    const touched = sight.differences(before.state, after.state).sort((a, b) => a - b);
    const sites = touched.flatMap((slot) => sitesBySlot(before.game).get(slot) ?? []);
    this.ledger = new Ledger(manifest.pieces.stacked, (site) => pileAt(before.game, before.state, player, site));
    this.goals = new Map(sites.map((site) => [site, pileAt(before.game, after.state, player, site)]));
    this.hasOneSource = sites.filter((site) => this.due(site).lost.length > 0).length === 1;
  }

  follow({ kind, from, to, path }: PieceEvent): void {
    const leaving = from && this.due(from.site).lost.findLast((lot) => mayBe(lot, from));
    const arriving = to && this.due(to.site).gained.find((lot) => mayBe(lot, to));
    if (from && to) {
      if (!leaving || !arriving || !mayBe(leaving, arriving) || from.site === to.site) return;
      const isNamed = from.site === this.move?.from && to.site === this.move.to;
      const isInView = leaving.piece !== undefined && isSameKind(leaving, arriving);
      if (!isNamed && !isInView && !this.hasOneSource) return;
      this.clear(to.site);
      const seen = kind === "swapped" || leaving.owner === undefined ? "moved" : kind;
      this.ledger.add({ kind: seen, from: leaving, to: arriving, ...(path && isNamed && { path }) });
    } else if (leaving && this.saw(leaving))
      this.ledger.add({ kind: leaving.owner === undefined ? "removed" : kind, from: leaving });
    else if (arriving && this.saw(arriving)) {
      this.clear(arriving.site);
      this.ledger.add({ kind, to: arriving });
    }
  }

  /** All else only went out of view, came into it, or looks different. */
  finish(): void {
    for (const [site, goal] of this.goals) this.ledger.settle(site, goal, kindOfSight, mayBe);
  }

  private due(site: Site) {
    const goal = this.goals.get(site);
    return goal ? this.ledger.due(site, goal) : { lost: [], gained: [] };
  }

  /** Without stacks, a piece cannot arrive where another still seems to lie. */
  private clear(site: Site): void {
    if (!this.ledger.isStacked && this.due(site).lost.length > 0) this.ledger.settle(site, [], kindOfSight);
  }

  private saw({ site, owner }: Lot): boolean {
    return owner === this.player || site === this.move?.from || site === this.move?.to;
  }
}

export function seenEventsOf(whole: Game, after: Position, player: number): readonly MoveEvent[] {
  const events = eventsOf(after).filter((event) => event.kind !== "message" || event.to === player);
  const before = after.before?.position;
  if (!before?.game.manifest.features.hiding || after.before?.move.notation === "next") return events;
  const witness = new Witness(before, after, player, observe(whole, after, player).move);
  const closing: MoveEvent[] = scoring(before.scores, after.scores);
  for (const event of events)
    if (isPieceEvent(event)) witness.follow(event);
    else if (event.kind === "thrown") {
      const pips = event.pips.filter((_, die) => isThrowSeen(before, player, die) && isThrowSeen(after, player, die));
      if (pips.length > 0) witness.ledger.events.push({ ...event, pips });
    } else if (event.kind === "ended") {
      // While others play on, the reason why a side is out may be a secret.
      const { rule: _, ...open } = event;
      closing.push(after.state.get(after.game.manifest.fields.active) === 0 ? event : { ...open, parts: [] });
    } else if (event.kind !== "scored") closing.push(event);
  witness.finish();
  return [...witness.ledger.events, ...closing.sort((a, b) => Number(a.kind === "ended") - Number(b.kind === "ended"))];
}
