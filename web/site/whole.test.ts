import { describe, expect, it } from "vitest";
import { builtSite, describePortal, seriousFaults } from "../testing/index.js";
import { brokenLinks } from "../testing/links.js";
import { pagesOf } from "../testing/site.js";
import { POLICY } from "./frame/policy.js";

const folder = await builtSite();
const pages = [...pagesOf(folder)].sort(([, a], [, b]) => a.length - b.length);
const kindOf = (html) => /<body data-page="([^"]+)"/.exec(html)?.[1];

/** Of each component's pages, the one of middling size. */
const samples = [...new Set(pages.flatMap(([, html]) => kindOf(html) ?? []))].sort().map((kind) => {
  const ofKind = pages.filter(([, html]) => kindOf(html) === kind);
  return [kind, ofKind[ofKind.length >> 1][0].replace(/index\.html$/, "")];
});

describe("the written site", () => {
  it("has no broken link or anchor, and none that leaves its base path", () => {
    expect(brokenLinks(folder)).toEqual([]);
  });

  it("states its policy on every page, and has no inline script", () => {
    const lacking = pages.filter(([, html]) => !/http-equiv="Content-Security-Policy"/i.test(html));
    const inline = pages.filter(([, html]) => /<script(?![^>]* (src=|type="application\/json"))/.test(html));
    expect([...lacking, ...inline].map(([path]) => path)).toEqual([]);
    expect(POLICY).toContain("; script-src 'self' 'wasm-unsafe-eval';");
  });
});

/** The rest of a long list is made like its start, and would take axe minutes. */
const SHORTENED = "main :is(li, tr, dt, dd, article):nth-of-type(n + 9) { display: none !important }";

describePortal("every kind of page", (portal) => {
  it.each(samples)("%s (/%s) fits a phone, and passes axe there in dark and on a desk in light", async (_, path) => {
    const page = await portal.open(path, { colorScheme: "dark", viewport: { width: 340, height: 700 } });
    await page.waitForLoadState("networkidle");
    await expect.poll(() => page.locator("[data-player] > .still").count(), { timeout: 60_000 }).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);
    await page.addStyleTag({ content: SHORTENED });
    expect(await seriousFaults(page)).toEqual([]);

    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await paper();
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize({ width: 1280, height: 800 });
    expect(await paper()).not.toBe(dark);
    expect(await seriousFaults(page)).toEqual([]);
  });
});
