/** Giving out ranks as players finish. Solitaire ranks a win 1 and anything else 0. */

import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Span } from "../../language/index.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import type { Field } from "../state/layout.js";
import { Standings } from "../state/standings.js";
import { playerBit, Turn } from "../state/turn.js";
import { Watcher } from "../watcher.js";

/** What an end rule's field holds once it has fired. In play, the player or track of a `forEach` is added. */
export const FIRED = { afterEnd: 1, inPlay: 2 } as const;

/** Builds code that finds which parts made a rule's conditions hold, and calls `note` for each. */
export type Explain = (g: Scope, subject: Expr, note: (part: Span) => void) => void;

export interface EndRule {
  readonly span: Span;
  readonly fired: Field;
  /** Whether it ranks everybody afresh, and so overrules any result before it. */
  readonly reranks: boolean;
  readonly explain: Explain;
  /** The parts that `explain` may note, by their number. */
  readonly parts: Span[];
}

export class Ranks {
  readonly endRules: EndRule[] = [];
  readonly winners: Field;
  readonly losers: Field;
  /** The losses in the list of end rules at hand, which share their ranks. */
  readonly lossesNow: Field;
  /** Whether a team has won. The others stay active until the list of end rules is through. */
  readonly teamHasWon: Field;
  private readonly turn: Turn;
  private readonly rank: Field;

  constructor(private readonly rt: Runtime) {
    this.winners = rt.layout.field("winners", { role: "rules" });
    this.losers = rt.layout.field("losers", { role: "rules" });
    this.lossesNow = rt.layout.field("losses now", { role: "derived", width: "u8" });
    this.teamHasWon = rt.layout.field("team has won", { role: "derived", width: "u8" });
    this.turn = rt.use(Turn);
    this.rank = rt.use(Standings).rank;
  }

  /** Lists the end rule at hand, and gives what builds the note that it has fired. */
  endRule(rule: Pick<EndRule, "reranks" | "explain">): (subject?: Int) => void {
    const { span = { start: 0, end: 0 }, layout } = this.rt;
    const known = this.endRules.find((rule) => rule.span === span);
    const fired = known?.fired ?? layout.field("end rule fired", { role: "derived", width: "u8" }).keep();
    if (!known) this.endRules.push({ ...rule, span, fired, parts: [] });
    return (subject = 0) => {
      fired.set(this.turn.active.get().select(ir.int(subject).add(FIRED.inPlay), FIRED.afterEnd));
      this.rt.use(Watcher).report("end rule", span);
    };
  }

  win(who: Int): void {
    const func = this.rt.func("win", { params: 1 }, (player) => {
      const rank = this.winners.get().popcount().add(1);
      this.finish(player, rank, this.winners);
      this.withLastPlayer((last) => this.finish(last, rank.add(1), this.losers));
    });
    ir.call(func, who);
  }

  lose(who: Int): void {
    const { turn, rank } = this;
    const func = this.rt.func("lose", { params: 1 }, (player) => {
      ir.when(turn.isActive(player), () => {
        if (turn.players === 1) return turn.active.set(0);
        const worst = ir.int(turn.players).sub(this.losers.get().popcount());
        const shared = this.lossesNow.get().float().mul(0.5).add(worst);
        this.eachPlayer((other) => ir.when(rank.get(other).eq(shared.add(0.5)), () => rank.set(shared, other)));
        this.finish(player, shared, this.losers);
        ir.when(turn.next.get().eq(player), () => turn.next.set(activeAfter(turn, player)));
        this.withLastPlayer((last) => this.finish(last, this.winners.get().popcount().add(1), this.winners));
      });
      this.lossesNow.update((count) => count.add(1));
    });
    ir.call(func, who);
  }

  draw(): void {
    const func = this.rt.func("draw", {}, () => {
      const active = this.turn.active.get().popcount();
      this.rankTheRest(active.add(1).float().mul(0.5).add(this.winners.get().popcount()));
    });
    ir.call(func);
  }

  /** Ends the game, with this rank for all who have none. */
  rankTheRest(value: Int): void {
    const { turn, rank } = this;
    if (turn.players === 1) rank.set(0, 1);
    else this.eachPlayer((player) => ir.when(rank.get(player).eq(0), () => rank.set(value, player)));
    turn.active.set(0);
  }

  teamWin(team: Int): void {
    const { turn, rank } = this;
    const standings = this.rt.use(Standings);
    const func = this.rt.func("team win", { params: 1 }, (winning) => {
      const members = ir.hold(standings.members(winning));
      const best = ir.variable(1);
      const isTaken = () =>
        ir.search(false, (answer) =>
          this.eachPlayer((player) => ir.when(rank.get(player).eq(best), () => answer(true))),
        );
      ir.loopWhile(isTaken, () => best.increment());
      ir.eachBit(members, (player) => this.finish(player, best, this.winners));
      const active = turn.active.get();
      const rivalTeam = standings.teamOf(active.ctz());
      const rivals = ir.hold(standings.members(rivalTeam));
      ir.when(active.ne(0).and(rivalTeam.ne(0)).and(active.and(rivals.invert()).not()), () => {
        ir.eachBit(rivals, (player) => rank.set(best.add(members.popcount()), player));
        this.teamHasWon.set(1);
      });
    });
    ir.call(func, team);
  }

  /** These players share a rank behind all who still play. If those are one team, it has won. */
  teamLoss(members: Expr): void {
    const { turn } = this;
    const standings = this.rt.use(Standings);
    const func = this.rt.func("team loss", { params: 1 }, (losing) => {
      const left = ir.pin(turn.active.get().and(losing.invert()));
      const best = ir.pin(this.winners.get().popcount().add(1));
      ir.eachBit(losing, (player) => this.finish(player, best.add(left.popcount()), this.losers));
      const team = standings.teamOf(left.ctz());
      const areAllied = team.ne(0).and(left.and(standings.members(team).invert()).not());
      ir.when(
        areAllied.or(left.popcount().le(1)),
        () => ir.eachBit(left, (player) => this.finish(player, best, this.winners)),
        () => ir.unless(turn.isActive(turn.next.get()), () => turn.next.set(activeAfter(turn, turn.next.get()))),
      );
    });
    ir.call(func, members);
  }

  /** Ends the game, and ranks everybody afresh: the highest `merit` first, and equals at their average. */
  rankBy(merit: (player: Expr) => Expr): void {
    this.eachPlayer((player) => {
      const own = merit(player);
      const halves = ir.variable(1);
      this.eachPlayer((other) => {
        const theirs = merit(other);
        halves.increment(theirs.gt(own).add(theirs.ge(own)));
      });
      this.rank.set(halves.float().mul(0.5), player);
    });
    this.turn.active.set(0);
  }

  private eachPlayer(body: (player: Expr) => void): void {
    ir.range(1, this.turn.players + 1, body);
  }

  private finish(player: Expr, rank: Int, among: Field): void {
    this.turn.active.update((mask) => mask.and(playerBit(player).invert()));
    this.rank.setAt(player, rank);
    among.update((mask) => mask.or(playerBit(player)));
  }

  private withLastPlayer(body: (player: Expr) => void): void {
    const active = this.turn.active.get();
    ir.when(active.popcount().eq(1), () => body(active.ctz()));
  }
}

/** The next player round the table who is still in the game. */
export function activeAfter(turn: Turn, player: Expr): Expr {
  if (turn.players <= 2) return ir.int(turn.players + 1).sub(player);
  const active = turn.active.get();
  const later = ir.pin(active.and(ir.int(-2).shl(player)));
  return active.select(later.select(later, active).ctz(), player);
}
