import { expect, it } from "vitest";
import { compile } from "../driver/compile.js";
import { whist } from "../engine/card-games.test-support.js";
import { drawMatch } from "../render/index.js";
import { drawPosition } from "../render/text/position.js";
import { captioned } from "../session/cards.js";
import { findMove } from "../session/notation.js";
import { sceneOf } from "../session/screen.js";

/** An unshuffled deck gives the first player the three and ace of hearts, and the second the two and a diamond. */
const match = (await compile(whist(2, 3, 2))).start({ draw: () => 0 });
match.play("trump:2");

it("the terminal lists a player's cards, and shows the backs of the rest", () => {
  const text = drawPosition(match.game, sceneOf(match, 1), false);
  expect(text.split("\n").slice(-4)).toEqual([
    "Hand of player 1:  3♥  A♥  (h2)",
    "Hand of player 2:  ▒×2 (h3)",
    "Deck:  ▒×8 (h4)",
    "Trumps: spades",
  ]);
});

it.each(["A♥", "ah", "AH", "A♥\ufe0f"])("a card is played by typing %s", (typed) => {
  expect(captioned(match.game, findMove(match, typed))).toBe("h2-A1:level=1 (A♥)");
});

it("a drawing has the faces of a player's own cards alone", () => {
  expect(
    drawMatch(match, { player: 2 })
      .pieces.map(({ site, description }) => `${site} ${description}`)
      .sort(),
  ).toEqual(["h2 hidden card", "h2 hidden card", "h3 three of diamonds", "h3 two of hearts", "h4 8 hidden cards"]);
});
