import { expect, it } from "vitest";
import { describePortal } from "../../testing/index.js";
import { RELEASED, tableOf } from "../../testing/released.js";
import * as on from "../page.test-support.js";

const { button, movesMade, settled, stored, tab } = on;
const EARLIER = "This match goes by earlier rules of Senet, which have since been changed.";
const AS_LUDII = "This match is played as Ludii 1.3.13 does, with its bugs.";

const notices = async (page) =>
  (await page.locator("[data-phase] > .notice > div").allInnerTexts()).filter(
    (text) => !text.includes("came from a link"),
  );

describePortal("what the first release stored", (portal) => {
  const open = (path, { storage } = { storage: {} }) => {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    return portal.open(path, {
      storageState: { cookies: [], origins: [{ origin: new URL(portal.url()).origin, localStorage }] },
    });
  };
  const expectWhole = async (page, visit, expected) => {
    const { moves, notes = [] } = tableOf(visit).match;
    await page.locator("[data-moves]").waitFor();
    await settled(page);
    expect([await movesMade(page), await notices(page)]).toEqual([moves.length, expected]);
    await tab(page, "Notes");
    for (const { text } of notes) expect(await page.getByRole("list", { name: "Notes" }).innerText()).toContain(text);
  };
  const openStored = async (page) => {
    await settled(page);
    if ((await page.locator("[data-moves]").count()) > 0) await tab(page, "Share");
    await page
      .getByRole("button", { name: /^Open(?! a file)/ })
      .first()
      .click();
  };

  it("opens a match and its link, with no notice where nothing has changed", async () => {
    const page = await open("games/les-pendus/", RELEASED.lesPendus);
    await expectWhole(page, RELEASED.lesPendus, []);
    await on.move(page, "C3");
    expect((await stored(page))[0].match).toMatchObject({ version: 2, asLudii: false, notes: [{ text: "Cornered" }] });
    await expectWhole(await open(RELEASED.lesPendus.link), RELEASED.lesPendus, []);
  });

  it("opens a match of a mended game by its earlier rules, and begins the next by today's", async () => {
    const { senet } = RELEASED;
    const page = await open("games/senet/", senet);
    await openStored(page);
    await page.getByText(EARLIER).waitFor();
    await expectWhole(page, senet, [EARLIER]);
    await button(page, "New game").click();
    await page.locator('[data-moves="0"]').waitFor();
    expect(await notices(page)).toEqual([]);
    const [next, old] = await stored(page);
    expect(next.match.rules).not.toBe(old.match.rules);
    expect(old.match).toEqual(tableOf(senet).match);

    await expectWhole(await open(senet.link), senet, [EARLIER]);
    const other = await open("play/");
    await settled(other);
    await on.opened(other, "Senet", { "match.json": JSON.stringify(old.match) });
    await other.reload();
    await expectWhole(other, senet, [EARLIER]);
  });

  it("goes on with Ludii's bugs where a match met one", async () => {
    const { loadedDie } = RELEASED;
    const page = await open("play/", loadedDie);
    await openStored(page);
    await expectWhole(page, loadedDie, [AS_LUDII]);
    await button(page, "New game").click();
    await page.locator('[data-moves="0"]').waitFor();
    expect([await notices(page), (await stored(page))[0].match.asLudii]).toEqual([[], false]);
    await expectWhole(await open(loadedDie.link), loadedDie, [AS_LUDII]);
  });

  it("opens a match of rules with a slip, which a new visitor is offered as Ludii plays them", async () => {
    const notice = [expect.stringMatching(/with its bugs.*slip at line 3.*D9/s)];
    await expectWhole(await open(RELEASED.slip.link), RELEASED.slip, notice);

    const page = await open("play/");
    await settled(page);
    await on.drop(page, { "slip.lud": tableOf(RELEASED.slip).rules.text });
    await button(page, "Play it as Ludii does").click();
    await page.locator("[data-moves]").waitFor();
    expect([await notices(page), (await stored(page))[0].match.asLudii]).toEqual([notice, true]);
  });

  it("opens a draft of the Studio with its match, and its link", async () => {
    const page = await open("studio/", RELEASED.studio);
    await expectWhole(page, RELEASED.studio, []);
    for (const one of [page, await open(RELEASED.studio.link)]) {
      await one.getByText("No problems").waitFor();
      expect(await one.locator(".cm-line").first().innerText()).toBe("// My own Tapatan");
    }
  });

  it("offers a slip in the Studio as Ludii plays it, and remembers the choice", async () => {
    const page = await open("studio/");
    await settled(page);
    await on.drop(page, { "slip.lud": tableOf(RELEASED.slip).rules.text });
    await button(page, "Play it as Ludii does").click();
    await page.getByText(AS_LUDII).waitFor();
    await page.reload();
    await page.getByText(AS_LUDII).waitFor();
    await button(page, "Play it as written").click();
    await page.getByText("A fault in line 3").waitFor();
  });
});
