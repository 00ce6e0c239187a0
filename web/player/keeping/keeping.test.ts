import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { NOUGHTS } from "../../../src/engine/games.test-support.js";
import { parseSavedMatch } from "../../../src/index.js";
import { scratchFolder } from "../../../src/node/scratch.test-support.js";
import { BOTTOM_ROW, trial } from "../../../src/trials/trial.test-support.js";
import { describePortal, host, seriousFaults } from "../../testing/index.js";
import * as on from "../page.test-support.js";

const { button, labelOf, move, movesMade, opened, seat, settled, status, stored, tab } = on;
const { path } = scratchFolder();

describePortal("a match", (portal) => {
  const visit = async (address) => {
    const page = await portal.open(address, { viewport: { width: 800, height: 700 } });
    await settled(page);
    return page;
  };
  const begun = async (...labels) => {
    const page = await visit("games/les-pendus/");
    await seat(page, 0, 0);
    for (const label of labels) await move(page, label);
    return page;
  };
  const reload = async (page) => {
    await page.reload();
    await settled(page);
  };

  it("outlasts a reload with its notes, and travels by link and by file without harm to another", async () => {
    const page = await begun("B2", "A1");
    await tab(page, "Notes");
    await button(page, "tense").click();
    await page.getByLabel("Your note").fill("Cornered");
    await button(page, "Add a note at move 2").click();
    await page.getByLabel("Your note").fill("Half a thou");
    await reload(page);
    await tab(page, "Notes");
    expect(await page.getByRole("list", { name: "Notes" }).innerText()).toMatch(/At move 2\s+tense.*Cornered/s);
    expect(await page.getByLabel("Your note").inputValue()).toBe("Half a thou");
    const link = await on.linkOf(page);
    const file = await on.downloaded(page, "Download");
    expect(parseSavedMatch(file).notes).toEqual([{ at: 2, feeling: "tense", text: "Cornered" }]);

    const other = await begun("C3");
    await other.goto(link);
    await settled(other, 2);
    expect(await other.getByRole("tab", { name: "Notes" }).innerText()).toMatch(/1/);
    await move(other, "A3");
    await reload(other);
    expect([await movesMade(other), other.url()]).toEqual([3, portal.url("games/les-pendus/")]);
    await button(other, "Back to your own").click();
    await other.locator('[data-moves="1"]').waitFor();
    expect(await labelOf(other, "C3")).not.toContain("empty");

    await other.goto(portal.url("play/"));
    await settled(other);
    await other.locator("input[type=file]").setInputFiles({ name: "m.json", mimeType: "", buffer: Buffer.from(file) });
    await settled(other, 2);
    expect(await labelOf(other, "B2")).not.toContain("empty");
  });

  it("keeps its throws through an undo and a reload", async () => {
    const page = await visit("games/snakes-and-ladders/");
    await seat(page, 0, 0);
    const play = async (moves) => {
      await on.click(page, ".actions .move");
      await settled(page, moves);
    };
    for (const moves of [1, 2, 3]) await play(moves);
    const [{ match }] = await stored(page);
    for (const _ of [1, 2, 3]) await button(page, "Undo").click();
    await page.locator('[data-moves="0"]').waitFor();
    await reload(page);
    expect(await status(page)).toContain(`threw ${match.draws[0] + 1}.`);
    for (const moves of [1, 2, 3]) await play(moves);
    expect((await stored(page))[0].match).toEqual(match);
  });

  it("opens from a trial with its rules, which its link then holds", async () => {
    const page = await begun("B2");
    await on.drop(page, { "row.trl": trial("Noughts", ...BOTTOM_ROW) });
    expect(await page.getByRole("alert").innerText()).toContain("a match of Noughts. Open it together with");
    expect(await opened(page, "Noughts", { "row.trl": trial("Noughts", ...BOTTOM_ROW), "n.lud": NOUGHTS })).toBe(
      "over",
    );
    const link = await on.linkOf(page);
    expect(link.startsWith(portal.url("play/#match=1."))).toBe(true);
    await page.goto(link.slice(0, -20));
    expect(await page.getByRole("alert").innerText()).toContain("This link is damaged");
    await page.goto(link);
    expect([await settled(page, 5), await movesMade(page)]).toEqual(["over", 5]);
    expect(await seriousFaults(page)).toEqual([]);
  });

  it("is kept and offered if it no longer fits the rules, or is of a newer version", async () => {
    const page = await begun("B2", "A1");
    const [{ key, ...entry }] = await stored(page);
    const moves = [entry.match.moves[0], { move: "Z9-Z1" }];
    const cases = [
      [{ ...entry, match: { ...entry.match, moves } }, /no longer fits the rules.*Move 2 of 2/, "Z9-Z1"],
      [{ ...entry, version: 2, more: "from the future" }, /A newer Astragal wrote it/, "from the future"],
    ];
    for (const [value, message, content] of cases) {
      await page.evaluate(
        ([at, text]) => [localStorage.clear(), localStorage.setItem(at, text)],
        [key, JSON.stringify(value)],
      );
      await reload(page);
      expect(await page.getByRole("alert").innerText()).toMatch(message);
      expect(await on.downloaded(page, "Download it")).toContain(content);
      await on.hurry(page);
      await move(page, "C3");
      const entries = await stored(page);
      expect(entries).toHaveLength(2);
      expect(entries.find((one) => one.key === key)).toMatchObject({ version: value.version, match: value.match });
    }
  });

  it("goes on where storage is blocked, and says so", async () => {
    const page = await portal.open("about:blank");
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        });
    });
    await page.goto(portal.url("games/les-pendus/"));
    await settled(page);
    await seat(page, 0, 0);
    await move(page, "B2");
    expect(await page.getByRole("alert").innerText()).toContain("storage is full or blocked");
    expect(parseSavedMatch(await on.downloaded(page, "Download it")).moves).toHaveLength(1);
  });

  it("holds in an awkward page with only the script beside it, and resets as a kiosk", async () => {
    writeFileSync(path("plain.lud"), NOUGHTS);
    writeFileSync(path("embed.js"), await (await fetch(portal.url("embed.js"))).text());
    writeFileSync(
      path("awkward.html"),
      `<!doctype html><meta charset="utf-8"><script src="embed.js"></script><astragal-game src="plain.lud"></astragal-game>
       <style>html { font-size: 62.5% } body { display: flex; flex-direction: column; align-items: center }</style>`,
    );
    const museum = await host(path(""));
    try {
      const page = await visit(`${museum.url}awkward.html`);
      const set = (...pair) =>
        page.locator("astragal-game").evaluate((game, given) => game.setAttribute(...given), pair);
      expect((await page.locator(on.site("A1")).boundingBox()).width).toBeGreaterThan(60);
      expect(await page.locator(".player").evaluate((player) => getComputedStyle(player).fontSize)).toBe("16px");
      await seat(page, 0, 0);
      await move(page, "B2");
      await move(page, "A1");
      await page
        .getByRole("button", { name: /previous|back/i })
        .first()
        .click();
      await settled(page);
      const link = await on.linkOf(page);
      expect(link).toContain("awkward.html#match=");
      expect(await status(await visit(link))).toContain("After move 1 of 2");

      await set("kiosk", "3600");
      await page.locator('[data-moves="0"]').waitFor();
      expect(await page.getByRole("tab").allInnerTexts()).toEqual(["Moves", "Options"]);
      await page.clock.install();
      await seat(page, 0, 0);
      await move(page, "B2");
      await page.clock.fastForward(3_601_000);
      await page.locator('[data-moves="0"]').waitFor();

      await set("ruleset", "Wdie");
      await page.getByText('The attribute ruleset of <astragal-game> is wrong. There is no ruleset "Wdie".').waitFor();
    } finally {
      await museum.close();
    }
  });

  it("is played in a page of another origin, whose styles do not reach it", async () => {
    const rules = `${NOUGHTS.replace("(square 3)", "(square <Size>)")}
      (option "Size" <Size> args:{<n>} { (item "3" <3> "")* (item "4" <4> "") })
      (rulesets { (ruleset "Ruleset/Wide" {"Size/4"}) })`;
    writeFileSync(path("noughts.lud"), rules);
    writeFileSync(
      path("index.html"),
      `<!doctype html><style>button { display: none }</style><script src="${portal.url("embed.js")}"></script>
       <astragal-game src="noughts.lud" ruleset="Wide"></astragal-game>`,
    );
    const museum = await host(path(""));
    try {
      const page = await visit(museum.url);
      await on.hurry(page);
      await move(page, "D4");
      await reload(page);
      expect([await movesMade(page), await button(page, "Undo").isVisible()]).toEqual([2, true]);
      const other = await visit(await on.linkOf(page));
      expect(await labelOf(other, "D4")).toMatch(/disc/i);
      await page.locator("astragal-game").evaluate((element) => element.setAttribute("src", "absent.lud"));
      await page.getByText("could not be loaded: the server answered 404").waitFor();
    } finally {
      await museum.close();
    }
  });
});
