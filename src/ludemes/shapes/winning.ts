import { ir } from "../../ir/index.js";
import { activeAfter, playMove, Ranks, trial, withMoves } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { roleOrPlayer } from "../roles.js";
import { opt } from "../signature.js";
import * as t from "../types.js";
import { discs, type } from "./arguments.js";

export const sitesWinning = ludeme({
  name: "sites Winning",
  returns: t.region,
  doc: "The sites on which one of these moves would end and win the game for a player, were it their turn.",
  params: { type, who: opt(roleOrPlayer), moves: t.moves, name: opt(t.string) },
  examples: [
    {
      lud: "(sites Winning Next (add (to (sites Empty))))",
      given: { ...discs("0", "5 6"), end: "(if (is Line 3) (result Mover Win))" },
      gives: "{4 7}",
    },
  ],
  lower(g, { who, moves }) {
    if (!who) return g.regions.fixed([]);
    const { rt, turn } = g;
    const player = ir.hold(who.number(g));
    rt.failIf(player.sub(1).below(turn.players).not(), "bad-player", "only a player can have winning sites");
    const next = player.eq(g.mover).select(turn.player("next"), activeAfter(turn, player));
    const prev = player.eq(g.mover).select(
      turn.player("prev"),
      player
        .add(turn.players - 2)
        .rem(turn.players)
        .add(1),
    );
    return g.regions.build((sites) =>
      turn.as({ mover: player, next, prev }, () =>
        withMoves(g, moves, (list) =>
          list.forEach((move) => {
            const site = move.get("to");
            const wins = () =>
              trial(rt, () => {
                g.spill(() => playMove(rt, move));
                return g.use(Ranks).winners.get().bit(player);
              });
            ir.when(ir.all(site.ge(0).and(sites.has(site).not()), wins), () => sites.add(site));
          }),
        ),
      ),
    );
  },
});
