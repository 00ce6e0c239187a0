import { describe, expect, test } from "vitest";
import { createAgent } from "../ai/agent.js";
import { compile } from "../driver/compile.js";
import { expectedOf, playBeside, seenBy } from "../driver/host.test-support.js";
import { buildStandalone } from "../driver/standalone.js";
import { DRAW_AND_PASS, whist } from "./card-games.test-support.js";
import type { Game } from "./game.js";
import { wander } from "./games.test-support.js";
import type { Match } from "./match.js";
import { loadMatch, saveMatch } from "./saved.js";
import type { View } from "./view.js";

const LAY_THEM_DOWN = `(game "Lay Them Down" (players 2)
  (equipment { (board (square 3)) (deck) (hand Each size:2) })
  (rules (start (deal Cards 2)) (play (move (from (sites Hand Mover)) (to (sites Empty))))
    (end (if (= 4 (count Moves)) (result Mover Win)))))`;

/** Cards 1 to 3 are the ace, two and three of clubs, 4 to 6 spades, 7 to 9 diamonds and 10 to 12 hearts. */
const small = await compile(whist(2, 3, 3));

/** A match in which the cards are dealt in this order. The rest of the deck lies under them. */
function dealt(game: Game, top: number[]): Match {
  const left = game.equipment.pieces.slice(1).map(({ index }) => index);
  const order = [...left.filter((card) => !top.includes(card)), ...top.toReversed()];
  const outcomes = order.map((card) => {
    const outcome = left.indexOf(card);
    left.splice(outcome, 1);
    return outcome;
  });
  return game.start({ seed: 1, draw: (count) => outcomes[outcomes.length - count] });
}

function playing(match: Match, ...cards: number[]): Match {
  if (match.history.length === 0) match.play("trump:4");
  for (const card of cards) match.play(match.legalMoves().find(({ piece }) => piece === `Card${card}`) ?? "none");
  return match;
}

const at = (from: Match | View, label: string) =>
  from.pieces().flatMap(({ site, piece }) => (site.label === label ? (piece ?? "?") : []));
const whole = (view: View) => [view.pieces(), view.legalMoves(), view.history, view.scores, view.mover];

describe("a deck", () => {
  test("is dealt from the top, one card to each in turn", () => {
    const match = dealt(small, [1, 4, 2, 5, 12, 7]);
    expect([at(match, "h2"), at(match, "h3")]).toEqual([
      ["Card1", "Card2", "Card12"],
      ["Card4", "Card5", "Card7"],
    ]);
  });

  test("is shuffled anew for each match", async () => {
    const game = await compile(LAY_THEM_DOWN);
    const [one, other] = [1, 2].map((seed) => game.start({ seed }));
    expect(new Set(one.pieces().map(({ piece }) => piece)).size).toBe(52);
    expect(at(one, "h9")).not.toEqual(at(other, "h9"));
  });

  test.each([
    [false, 52],
    [true, 51],
  ])("with asLudii %s, has %i cards after one has moved without a level", async (asLudii, cards) => {
    const match = (await compile(LAY_THEM_DOWN, { asLudii })).start({ seed: 1 });
    match.play("h10-A1");
    expect(match.pieces()).toHaveLength(cards);
  });

  test.each([
    ["(deck)", "(deck cardsBySuit:14)", /cards in a suit must be from 1 to 13/],
    ["(deck)", "(deck suits:100000)", /suits must be from 1 to 1000/],
    ["(deck)", "", /no deck to deal from/],
    ["(hand Each size:2)", "(hand P1)", /one hand for each player/],
    ["(deal Cards 2)", "(deal Cards 27)", /too few cards/],
  ])("refuses %s written as %s", async (part, text, message) => {
    await expect(compile(LAY_THEM_DOWN.replace(part, text)).then((game) => game.start())).rejects.toThrow(message);
  });
});

describe("whist", () => {
  test("makes a player follow suit, and gives the trick to a trump", () => {
    const match = playing(dealt(small, [3, 1, 6, 10, 5, 7]), 3);
    expect(match.legalMoves().map(({ piece }) => piece)).toEqual(["Card1"]);
    playing(match, 1, 6, 10);
    expect([match.scores, match.mover]).toEqual([[1, 1], 2]);
  });

  test("is saved and loaded with its deal", () => {
    const match = playing(dealt(small, [3, 1, 6, 10, 5, 7]), 3, 1, 6);
    const loaded = loadMatch(small, JSON.stringify(saveMatch(match)));
    expect([loaded.pieces(), loaded.history]).toEqual([match.pieces(), match.history]);
  });

  test("is played out alike with and without fast paths", async () => {
    for (const game of [small, await compile(whist(2, 3, 3), { optimize: false })]) {
      const { moves, wins } = game.playouts({ seed: 1, count: 200 });
      expect([moves, wins[0] + wins[1]]).toEqual([200 * 7, 200]);
      expect(Math.min(...wins)).toBeGreaterThan(70);
    }
  });

  test("is played by auto, which names its long suit trumps and overtakes to win", async () => {
    const agent = () => createAgent("auto", { iterations: 300, seed: 1 });
    expect((await agent().choose(dealt(small, [7, 1, 8, 4, 9, 10]))).notation).toBe("trump:3");
    // The two of hearts is led to a hand with the ace and the three. The three may win both tricks, and the ace only draws.
    const long = await compile(whist(2, 4, 2));
    const match = playing(dealt(long, [14, 13, 5, 15]), 14);
    expect((await agent().choose(match)).piece).toBe("Card15");
  });
});

describe("a view of cards", () => {
  test("shows the player's own hand and the table, and the backs of the rest", () => {
    const view = playing(dealt(small, [3, 1, 6, 10, 5, 7]), 3).view(2);
    expect(["A1", "h2", "h3", "h4"].map((label) => at(view, label).join())).toEqual([
      "Card3",
      "?,?",
      "Card1,Card10,Card7",
      "?,?,?,?,?,?",
    ]);
  });

  test("shows a card that the rules turn up, wherever it slides in its hand", async () => {
    const turned = "(start {(deal Cards 3) (set Hidden What at:2 level:2 False to:All)})";
    const game = await compile(whist(2, 3, 3).replace("(start (deal Cards 3))", turned));
    expect(at(playing(dealt(game, [3, 1, 6, 10, 5, 7]), 3).view(2), "h2")).toEqual(["?", "Card5"]);
  });

  test("names the card that ends a trick, though it is gathered at once", () => {
    const { history } = playing(dealt(small, [3, 1, 6, 10, 5, 7]), 3, 1).view(1);
    expect(history.at(-1)?.move.piece).toBe("Card1");
  });

  test("is the same, and gives the same samples, whatever else the opponent held or could have played", () => {
    const [one, other] = [
      [3, 1, 6, 10, 5, 7],
      [3, 1, 6, 2, 5, 12],
    ].map((cards) => playing(dealt(small, cards), 3, 1).view(1));
    expect(whole(one)).toEqual(whole(other));
    for (const seed of [1, 2, 3]) expect(one.sample(seed).pieces()).toEqual(other.sample(seed).pieces());
  });
});

describe("samples of cards", () => {
  test("hold every hand that is possible about equally often, and no card of a suit that was not followed", () => {
    const view = playing(dealt(small, [3, 4, 6, 10, 5, 7]), 3, 4).view(1);
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 450; seed++) {
      const hand = at(view.sample(seed), "h3").sort().join();
      counts.set(hand, (counts.get(hand) ?? 0) + 1);
    }
    // Two of the six diamonds and hearts make 15 hands, each expected 30 times.
    expect([...counts.keys()].filter((hand) => /Card[1-6]\b/.test(hand))).toEqual([]);
    expect(counts.size).toBe(15);
    expect([Math.min(...counts.values()) > 12, Math.max(...counts.values()) < 52]).toEqual([true, true]);
  });

  test.each([
    ["whist for four", whist(4, 13, 13), 40],
    ["a game with draws and unseen passes", DRAW_AND_PASS, 15],
  ])("fit %s exactly, and differ", async (_, text, moves) => {
    const match = (await compile(text)).start({ seed: 2 });
    wander(match, 2, moves);
    const view = match.view(1);
    const samples = [1, 2, 3, 4, 5].map((seed) => view.fit(seed));
    for (const { match: world, isExact } of samples)
      expect([isExact, whole(world.view(1))]).toEqual([true, whole(view)]);
    expect(new Set(samples.map((sample) => JSON.stringify(sample.match.pieces()))).size).toBe(5);
  });
});

test.each([whist(3, 4, 4), DRAW_AND_PASS])(
  "a standalone module deals and hides as the engine does: %#",
  async (text) => {
    const game = await compile(text);
    expect(WebAssembly.validate(buildStandalone(game))).toBe(true);
    playBeside(game, 7, 20, (module, match) => expect(seenBy(module)).toEqual(expectedOf(match)));
  },
);
