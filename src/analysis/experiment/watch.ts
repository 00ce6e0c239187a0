/** What happens on the board in one match. In a match of subgames, the board is that of the first. */
import type { Game, Match, Move } from "../../engine/index.js";
import type { Site } from "../../manifest/index.js";
import type { Onlooker } from "./play.js";
import type { Routes } from "./routes.js";

/** By owner, how many pieces stand on each site. Those that are nobody's have owner 0. */
type Holdings = Map<Site, number>[];

function raise<K>(counts: Map<K, number>, key: K, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

export const total = (counts: Map<unknown, number>): number => [...counts.values()].reduce((sum, n) => sum + n, 0);

export class Watch implements Onlooker {
  /** By the label of a site, or for travel the labels of two with a space between. */
  readonly use = new Map<string, number>();
  readonly captures = new Map<string, number>();
  readonly travel = new Map<string, number>();
  /** The names of the pieces, and the places of the phases, that have come up. */
  readonly pieces = new Set<string>();
  readonly phases = new Set<number>();
  tallestPile = 0;
  private readonly occupied = new Set<Site>();
  private readonly owners: ReadonlyMap<string, number>;
  private holdings: Holdings | undefined;

  constructor(
    private readonly board: Game,
    private readonly routes: Routes,
  ) {
    const { pieces, players } = board.equipment;
    this.owners = new Map(pieces.map(({ name, owner }) => [name, owner <= players ? owner : 0]));
  }

  /** The share of the board that has been stood on, among the types of site that are in use. */
  get coverage(): number {
    const { topology } = this.board.equipment;
    let sites = 0;
    for (const type of new Set([...this.occupied].map((site) => site.type)))
      if (type !== "Hand") sites += topology.count(type);
    return sites === 0 ? 0 : this.occupied.size / sites;
  }

  see(match: Match, made?: { readonly move: Move; readonly mover: number }): void {
    const before = this.holdings;
    this.holdings = match.subgame === this.board ? this.survey(match) : undefined;
    if (!made || !before || !this.holdings || made.move.kind === "next") return;
    const { move, mover } = made;
    const { kind, from, to } = move;
    for (const site of from === to ? [to] : [from, to]) if (site && site.type !== "Hand") raise(this.use, site.label);
    const route = kind === "move" && from && to && from !== to ? this.routes.between(from, to, mover) : [];
    for (let i = 1; i < route.length; i++) raise(this.travel, `${route[i - 1].label} ${route[i].label}`);
    const teamOf = (side: number) => match.position.state.get(this.board.manifest.fields.team, side) || -side;
    for (const [owner, held] of before.entries())
      if (owner === 0 || teamOf(owner) !== teamOf(mover)) this.noteLosses(owner, held, this.holdings[owner], from);
  }

  /** A player's pieces that are only pushed about are not lost. Seeds are, even if they go to a store on the board. */
  private noteLosses(owner: number, before: Map<Site, number>, after: Map<Site, number>, lifted?: Site): void {
    if (owner !== 0 && total(after) >= total(before)) return;
    for (const [site, count] of before) {
      const lost = count - (after.get(site) ?? 0);
      if (lost > 0 && (owner !== 0 || site !== lifted)) raise(this.captures, site.label, lost);
    }
  }

  private survey(match: Match): Holdings {
    const { players, manifest } = this.board;
    const holdings: Holdings = Array.from({ length: players + 1 }, () => new Map());
    let [last, pile] = [undefined as Site | undefined, 0];
    for (const { site, piece, count } of match.pieces()) {
      this.pieces.add(piece);
      if (site.type === "Hand") continue;
      raise(holdings[this.owners.get(piece) ?? 0], site, count);
      this.occupied.add(site);
      pile = site === last ? pile + count : count;
      last = site;
      this.tallestPile = Math.max(this.tallestPile, pile);
    }
    for (let side = 1; side <= players; side++) this.phases.add(match.position.state.get(manifest.fields.phase, side));
    return holdings;
  }
}
