import { expect, it } from "vitest";
import { whist } from "../../src/engine/card-games.test-support.js";
import { describePortal } from "../testing/index.js";
import { button, click, labelOf, opened, settled } from "./page.test-support.js";

describePortal("cards in the player", (portal) => {
  it("are played by a click on one of the fan", async () => {
    const page = await portal.open("play/", { viewport: { width: 1100, height: 800 } });
    await settled(page);
    await opened(page, "Whist", { "whist.lud": whist(2, 13, 5) });
    await button(page, "Choose a move…").click();
    await page.getByRole("button", { name: "Trumps: hearts" }).click();
    await settled(page, 1);
    const hand = (await labelOf(page, "h2")).match(/\w+ of (clubs|spades|diamonds|hearts)/g);
    expect(hand).toHaveLength(5);
    expect(await labelOf(page, "h3")).not.toMatch(/ of (clubs|spades|diamonds|hearts)/);
    await click(page, '[data-figure="h2 2"]');
    await settled(page, 3);
    const left = await labelOf(page, "h2");
    expect(hand.filter((card) => !left.includes(card))).toEqual([hand[2]]);
  });
});
