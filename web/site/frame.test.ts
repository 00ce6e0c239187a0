import { expect, it } from "vitest";
import { describePortal, seriousFaults } from "../testing/index.js";

describePortal("the frame", (portal) => {
  it("brings its styles under a base path", async () => {
    const page = await portal.open("");
    expect(await page.locator("header nav").evaluate((nav) => getComputedStyle(nav).display)).toBe("flex");
    expect(await seriousFaults(page)).toEqual([]);
  });
});
