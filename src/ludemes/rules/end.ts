import { type Expr, ir } from "../../ir/index.js";
import type { BoolCode, Code, Scope } from "../../runtime/index.js";
import { decideMatch, Ranks, Series, Standings, SUBGAME } from "../../runtime/index.js";
import { argsOf, ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import { numberOf, type Role, role } from "../roles.js";
import { anyOf, category, list, named, oneOrMore, opt, words } from "../signature.js";
import * as t from "../types.js";
import { explaining } from "./reasons.js";
import * as part from "./types.js";

/** An example of `lud` within an end rule, by the ranking after one move. */
const ending = (lud: string, end: string, gives: string) => [
  { lud, given: { end }, after: "Disc1@A1", shows: "ranking", gives },
];

const isRanking = (result: object): boolean => !argsOf(result, resultLudeme);

/** The conditions of the rules around the one that is being built. */
const conditionsAround = ({ rt }: Scope): BoolCode[] => rt.memo(conditionsAround, () => []);

export const endLudeme = ludeme({
  name: "end",
  returns: part.end,
  doc: "Tried after every move, while the mover is still the one who made it. Every rule is tried, even after one has fired.",
  params: { rules: oneOrMore(part.endRule) },
  examples: [
    {
      lud: "(end (if True (result Next Win)))",
      given: { rules: "(rules (play (move Pass)) #)" },
      after: "pass",
      shows: "ranking",
      gives: "{2 1}",
    },
  ],
  lower(g, { rules }) {
    for (const rule of rules) rule(g);
  },
});

export const endIf = ludeme({
  name: "if",
  returns: part.endRule,
  doc: "When the condition holds, the first of the `inner` rules that fits applies, or else the `result`.",
  params: { condition: t.bool, inner: opt(oneOrMore(part.endRule), []), result: opt(part.result) },
  examples: ending("(if (is Occupied 0) (result Mover Loss))", "#", "{2 1}"),
  lower(g, { condition, inner, result }) {
    const around = conditionsAround(g);
    const explain = explaining(g, [...around, condition]);
    const fire = result && g.use(Ranks).endRule({ reranks: isRanking(result), explain });
    const holds = ir.pin(condition(g));
    const tryInner = () => {
      around.push(condition);
      const fits = ir.any(...inner.map((rule) => () => rule(g)));
      around.pop();
      return fits;
    };
    ir.when(holds, () =>
      ir.unless(tryInner(), () => {
        fire?.();
        const mayBeDropped = inner.length > 0 && result && isRanking(result);
        const bug = "Ludii ignores a ranking by scores or payoffs that follows inner end rules";
        if (!(mayBeDropped && g.rt.followsBug("dropped-result", bug))) result?.(g, true);
      }),
    );
    return holds;
  },
});

export const endForEach = ludeme({
  name: "forEach",
  returns: part.endRule,
  doc: "Tries the condition for each player who is still in the game, as `(player)`, or for each track, as `(track)`. NonMover leaves out the mover.",
  params: { over: opt(anyOf(role, words("track", ["Track"]))), if: named(t.bool), result: part.result },
  features: ({ over }) => [over === "Track" && "each track"],
  examples: ending("(forEach NonMover if:True (result Player Loss))", "#", "{1 2}"),
  lower(g, args) {
    const register = args.over === "Track" ? "track" : "player";
    const explain = explaining(g, [...conditionsAround(g), args.if], register);
    const fire = g.use(Ranks).endRule({ reranks: isRanking(args.result), explain });
    const attempt = (subject: Expr) => {
      const scope = g.with({ [register]: subject });
      ir.when(args.if(scope), () => {
        fire(subject);
        args.result(scope, false);
      });
    };
    if (args.over === "Track")
      ir.range(0, g.equipment.tracks.length, (track) => ir.when(g.turn.active.get(), () => attempt(track)));
    else
      ir.range(1, g.turn.players + 1, (player) =>
        ir.when(g.turn.isActive(player).and(args.over === "NonMover" ? player.ne(g.mover) : 1), () => attempt(player)),
      );
    return ir.int(true);
  },
});

export const resultLudeme = ludeme({
  name: "result",
  returns: part.result,
  doc: "A win takes the best rank that is free and a loss the worst, and play goes on while two players are left. The members of a team share a rank. A draw ends the game, and any result ends a match.",
  params: { who: role, outcome: words("outcome", ["Win", "Loss", "Draw", "Tie", "Abandon", "Crash"]) },
  examples: ending("(result Mover Draw)", "(if True #)", "{1.5 1.5}"),
  lower(g, { who, outcome }, ifActive) {
    const ranks = g.use(Ranks);
    const { turn } = g;
    const player = numberOf(g, who);
    const isTeam = who.includes("Team");
    if (isTeam && (outcome === "Loss" || outcome === "Draw")) {
      if (g.rt.followsBug("team-result", `in Ludii a ${outcome} for a team does nothing`)) return;
      const playing = ir.pin(g.use(Standings).members(player).and(turn.active.get()));
      ir.when(playing, () => (outcome === "Draw" ? ranks.draw() : ranks.teamLoss(playing)));
      return;
    }
    ir.when(ifActive ? turn.isActive(player).or(player.eq(turn.players + 1)) : true, () => {
      if (outcome !== "Win" && outcome !== "Loss" && outcome !== "Draw") turn.active.set(0);
      else if (isTeam) ranks.teamWin(player);
      else if (g.rt.has(SUBGAME) && g.use(Series).judging) decideMatch(g, outcome, player);
      else if (outcome === "Draw") ranks.draw();
      else if (who === "All") ranks.rankTheRest(outcome === "Win" ? 1 : turn.players);
      else if (outcome === "Loss") ranks.lose(player);
      else {
        g.rt.failIf(
          player.sub(1).below(turn.players).not(),
          "no-such-player",
          `${who} is no single player, and so cannot win`,
        );
        ranks.win(player);
      }
    });
  },
});

interface Award {
  readonly who: Role;
  readonly amount: Code<Expr>;
}

const finalScore = category<Award>("final score", "A score to set at the end.");
const payoff = category<Award>("payoff", "What a player gains at the end.");

export const finalScoreLudeme = staticLudeme({
  name: "score",
  returns: finalScore,
  doc: "Sets a player's score before the players are ranked.",
  params: { who: role, amount: t.int },
  examples: ending("(score P2 3)", "(if True (byScore {#}))", "{2 1}"),
  build: (args) => args,
});

export const byScore = ludeme({
  name: "byScore",
  returns: part.result,
  doc: "Ends the game and ranks everybody by score: the highest first, or with `misere` the lowest.",
  params: { scores: opt(list(finalScore), []), misere: opt(named(t.bool)) },
  features: ["scores"],
  concepts: ["Scoring"],
  examples: ending("(byScore {(score P2 3)} misere:True)", "(if True #)", "{1 2}"),
  lower(g, { scores, misere }) {
    const { score } = g.use(Standings);
    const flip = ir.pin((misere?.(g) ?? ir.int(0)).negate());
    for (const { who, amount } of scores) score.setAt(numberOf(g, who), amount(g));
    g.use(Ranks).rankBy((player) => score.get(player).xor(flip));
  },
});

export const payoffLudeme = staticLudeme({
  name: "payoff",
  returns: payoff,
  doc: "What one player gains.",
  params: { who: role, amount: t.float },
  examples: ending("(payoff P2 0.5)", "(if True (payoffs {#}))", "{2 1}"),
  build: (args) => args,
});

export const payoffs = ludeme({
  name: "payoffs",
  returns: part.result,
  doc: "Ends the game and ranks everybody by what they gain. Alone, a player wins by gaining anything.",
  params: { payoffs: list(payoff) },
  examples: ending("(payoffs {(payoff P1 -1) (payoff P2 -2)})", "(if True #)", "{1 2}"),
  lower(g, args) {
    const { players } = g.turn;
    const gains = g.rt.memo(payoff, () =>
      g.rt.layout.field("payoff", { role: "rules", width: "f64", length: players + 2 }),
    );
    for (const { who, amount } of args.payoffs) gains.setAt(numberOf(g, who), amount(g));
    g.use(Ranks).rankBy((player) => gains.get(player));
    if (players === 1) g.use(Standings).rank.set(gains.get(1).gt(0), 1);
  },
});
