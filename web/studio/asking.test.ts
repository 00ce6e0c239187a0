import { expect, it } from "vitest";
import { describePortal, seriousFaults } from "../testing/index.js";

describePortal("asking in the Studio", (portal) => {
  it("says why a press is refused, and lights up a region", async () => {
    const page = await portal.open("studio/");
    await page.locator("header input[type=file]").setInputFiles("library/chess/chess.lud");
    await page.locator('[data-site="H8"]').waitFor();
    const press = (site) => page.locator(`[data-site="${site}"]`).click();
    await page.locator('[data-phase="person"]').waitFor();
    await press("A1");
    await press("A3");
    await page.getByText("But for this, A1-A3 would be legal").waitFor();
    await page.getByText("(between) = A2").waitFor();
    expect(await seriousFaults(page)).toEqual([]);

    await page.getByLabel("A move or an expression").fill('(sites Mover "PawnRow")');
    await page.keyboard.press("Enter");
    await page.getByText("{A2 B2 C2 D2 E2 F2 G2 H2}").waitFor();
    expect((await page.locator("path.lit").getAttribute("d")).match(/M/g)).toHaveLength(8);
  });
});
