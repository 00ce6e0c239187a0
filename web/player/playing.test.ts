import { expect, it } from "vitest";
import { NOUGHTS } from "../../src/engine/games.test-support.js";
import { AT_ONCE } from "../../src/engine/views/games.test-support.js";
import { describePortal, seriousFaults } from "../testing/index.js";
import * as on from "./page.test-support.js";
import * as samples from "./samples.test-support.js";

const { button, click, labelOf, move, movesMade, opened, seat, settled, site, status } = on;
const SMALL = { viewport: { width: 800, height: 700 } };

describePortal("the player", (portal) => {
  const visit = async (path, options = {}) => {
    const page = await portal.open(path, { ...SMALL, ...options });
    await settled(page);
    return page;
  };

  it("takes drags and keys, animates them, and steps back through them", async () => {
    const page = await visit("games/chess/", { reducedMotion: "no-preference" });
    await seat(page, 0, 0);
    const from = await on.middleOf(page, site("E2"));
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(from[0], from[1] - 10);
    await page.mouse.move(...(await on.middleOf(page, site("E4"))));
    await page.mouse.up();
    await settled(page, 1);
    expect(await labelOf(page, "E4")).toMatch(/pawn/i);

    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        document.body.dataset.animated = this.dataset.figure;
        return animate.apply(this, given);
      };
    });
    await page.locator(site("C7")).focus();
    for (const key of ["ArrowRight", "Enter", "Escape", "Enter", "n", "Enter"]) await page.keyboard.press(key);
    await settled(page, 2);
    expect(await status(page)).toContain("D7 to D5");
    expect(await page.locator("body").getAttribute("data-animated")).toBe("D5 0");
    await move(page, "E4", "D5");
    expect(await status(page)).toMatch(/E4 to D5, captures a pawn on D5/i);

    await button(page, "One move back").click();
    await settled(page);
    expect([await status(page), await labelOf(page, "E4")]).toEqual([
      expect.stringContaining("After move 2 of 3"),
      expect.stringMatching(/pawn/i),
    ]);
    await button(page, "Play from here").click();
    await settled(page);
    expect((await on.stored(page)).map(({ match }) => match.moves.length)).toEqual([2, 3]);
  });

  it("takes taps on a dark phone, gives hints, and undoes back to the person's turn", async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
    const page = await visit("games/les-pendus/", phone);
    await on.hurry(page);
    await button(page, "Hint").tap();
    await page.getByText(/^Hint: \w+ on/).waitFor();
    await page.touchscreen.tap(...(await on.middleOf(page, site("B2"))));
    await settled(page, 2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await seriousFaults(page)).toEqual([]);
    await button(page, "Undo").tap();
    await settled(page);
    expect([await movesMade(page), await labelOf(page, "B2")]).toEqual([0, "B2: empty, play here"]);
  });

  it("asks which move is meant, in words and pictures", async () => {
    const page = await visit("play/");
    await opened(page, "Promotion", { "a.lud": samples.PROMOTION });
    expect(await move(page, "B2")).toBe("chooser");
    expect(await page.locator("dialog li:has(svg)").allInnerTexts()).toEqual(["B2 becomes queen", "B2 becomes knight"]);
    expect(await seriousFaults(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await movesMade(page)).toBe(0);

    await opened(page, "Either", { "b.lud": samples.EITHER });
    await move(page, "A1", "B2");
    expect(await page.locator("dialog li:has(svg)").count()).toBe(2);
    await page.getByRole("button", { name: /captures .* on C3/ }).click();
    await page.getByText("You win.").waitFor();
    expect([await labelOf(page, "C3"), await labelOf(page, "A3")]).toEqual([
      "C3: empty",
      expect.stringMatching(/disc/i),
    ]);
  });

  it("plays swaps, crowds, puzzles, simulations and matches of subgames", async () => {
    const page = await visit("play/");
    await opened(page, "Pie", { "pie.lud": samples.PIE });
    await on.hurry(page);
    await seat(page, 0, 0);
    await move(page, "B2");
    await button(page, "Swap sides").click();
    await settled(page, 2);
    await page.getByLabel("Who plays").first().selectOption("8");
    expect((await on.stored(page))[0].seats).toEqual([0, 8]);

    await opened(page, "Crowd", { "crowd.lud": samples.CROWD });
    await move(page, "A1");
    expect([await page.getByLabel("Who plays").count(), await movesMade(page)]).toEqual([16, 16]);

    await opened(page, "Latin", { "latin.lud": samples.PUZZLE });
    for (const [i, [label, value]] of Object.entries({ B1: 2, A2: 2, B2: 1 }).entries()) {
      if ((await move(page, label)) === "chooser")
        await page.locator("dialog").getByText(`${value} on ${label}`).click();
      await page.locator(`[data-moves="${i + 1}"]`).waitFor();
      await settled(page);
    }
    expect(await status(page)).toContain("Solved");

    await opened(page, "Growth", { "growth.lud": samples.GROWTH });
    await button(page, "Step").click();
    await settled(page, 1);
    await button(page, "Play on").click();
    await page.getByText("The simulation has ended.").waitFor();

    await opened(page, "Series", { "Sprint.lud": samples.SPRINT, "series.lud": samples.SERIES });
    await seat(page, 0, 0);
    for (const moves of [2, 4]) {
      await move(page, "A1");
      await button(page, "Next game").click();
      await settled(page, moves);
    }
    expect(await status(page)).toMatch(/ wins\./);
  });

  it("shows nobody's secrets when the seats change", async () => {
    const page = await visit("games/battleships/");
    await seat(page, 0, 0);
    await move(page, "B2", "F2");
    await seat(page, 1, 0);
    expect([await settled(page), await labelOf(page, "C2")]).toEqual(["curtain", expect.stringMatching(/ship/i)]);
    await page.reload();
    expect([await settled(page), await page.locator("[data-site]").count()]).toEqual(["curtain", 0]);
  });

  it("draws a curtain between two people, and keeps secrets out of the page", async () => {
    const page = await visit("games/battleships/");
    const markup = () => page.locator("[data-phase]").innerHTML();
    await seat(page, 0, 0);
    await move(page, "B2", "F2");
    expect([await labelOf(page, "C2"), await markup()]).toEqual([
      expect.stringMatching(/ship/i),
      expect.stringContaining("B2 to F2"),
    ]);
    await button(page, "Hand over").click();
    for (const isReloaded of [false, true]) {
      if (isReloaded) await page.reload();
      expect(await settled(page)).toBe("curtain");
      expect(await markup()).not.toMatch(/data-site|data-figure|B2|F2/);
    }
    await page.getByRole("button", { name: /show the board/ }).click();
    await settled(page);
    expect(await page.locator("[data-figure]").count()).toBe(0);
    expect(await markup()).not.toMatch(/B2 to|B2&gt;|B2>/);
    expect(await page.locator(".recent").getAttribute("d")).toBe("");
    expect(await page.getByRole("list", { name: "Moves" }).innerText()).toContain("A hidden move");

    await opened(page, "At once", { "once.lud": AT_ONCE.replace(/\(game "[^"]*"/, '(game "At once"') });
    await seat(page, 0, 0);
    await click(page, ".sites .target");
    await settled(page, 1);
    await button(page, "Hand over").click();
    await page.getByRole("button", { name: /show the board/ }).click();
    await settled(page);
    expect(await status(page)).toContain("A hidden move");
  });

  it("shows faults of the rules at their place, and keeps the match", async () => {
    const page = await visit("play/");
    await opened(page, "Endless", { "endless.lud": samples.ENDLESS });
    await seat(page, 0, 0);
    await move(page, "A1");
    await click(page, site("B1"));
    expect(await page.getByRole("alert").innerText()).toMatch(/at line 5, column 13:.*\(while/s);
    await on.drop(page, { "typo.lud": NOUGHTS.replace("players", "playrs") });
    await page.getByRole("alert").getByText("at line 2").waitFor();
    expect([await settled(page), await movesMade(page)]).toEqual(["person", 1]);
  });

  it("stops a runaway game, and goes on with the match", async () => {
    const page = await visit("games/les-pendus/");
    await seat(page, 0, 0);
    await move(page, "B2");
    await page.clock.install();
    const moves = Array.from({ length: 9000 }, () => ({ move: "pass" }));
    const record = { format: "astragal-match", version: 1, game: "Sluggish", rules: "", options: [], moves };
    await on.drop(page, { "slow.lud": samples.SLUGGISH, "long.json": JSON.stringify(record) });
    while (!(await button(page, "Stop it").isVisible())) await page.clock.runFor(1000);
    await page.clock.runFor(24_000);
    expect(await page.getByRole("alert").innerText()).toMatch(/no answer for 30 seconds.*Your match is kept/);
    await settled(page);
    await move(page, "A1");
    expect([await movesMade(page), await labelOf(page, "B2")]).toEqual([2, expect.not.stringContaining("empty")]);
  });

  it("shows hostile text as text", async () => {
    const { MARKUP, HOSTILE } = samples;
    const page = await visit("play/");
    await opened(page, MARKUP, { "hostile.lud": HOSTILE });
    await seat(page, 0, 0);
    await button(page, `Propose: ${MARKUP}`).click();
    await settled(page, 1);
    await on.tab(page, "Notes");
    await page.getByLabel("Your note").fill(MARKUP);
    await button(page, "Add a note at move 1").click();
    const other = await visit(await on.linkOf(page));
    for (const name of ["Moves", "Notes", "Options"]) {
      await on.tab(other, name);
      expect(await other.getByRole("tabpanel").textContent()).toContain(MARKUP);
      expect(await other.locator("[data-phase] :is(img, script)").count()).toBe(0);
    }
    expect(await other.title()).not.toBe("caught");
  });
});
