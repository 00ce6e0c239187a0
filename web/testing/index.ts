/** Tests of the portal in a real browser. */
import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { findChromium, launchChromium } from "../../src/node/bench/chromium.js";
import { builtSite, type Host, host } from "./site.js";

export { builtSite, host };

export interface Portal {
  /** The whole address of a path of the site. */
  url(path?: string): string;
  /** Opens a path, or a whole address, in a fresh profile that is closed after the test. */
  open(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** Uncaught errors, breaches of the policy and outside requests. Any that a test leaves here fail it. */
  readonly faults: string[];
}

const BUILD_MS = 600_000;

/** A suite with a browser and a hosted site, skipped where there is no Chromium. `flags` are for `astragal site`. */
export function describePortal(name: string, suite: (portal: Portal) => void, flags: readonly string[] = []): void {
  describe.skipIf(!findChromium())(name, () => {
    let browser: Browser;
    let site: Host;
    const faults: string[] = [];
    const url = (path = "") => new URL(path, site.url).href;

    beforeAll(async () => {
      site = await host(await builtSite(...flags));
      browser = await launchChromium();
    }, BUILD_MS);
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    }, BUILD_MS);
    afterAll(() => Promise.all([browser?.close(), site?.close()]), BUILD_MS);

    async function open(path: string, options?: BrowserContextOptions): Promise<Page> {
      const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1[:/]|localhost[:/])/.test(request.url())) faults.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(url(path));
      return page;
    }
    suite({ url, open, faults });
  });
}

/** What axe finds serious or critical on a page as it stands, one line a fault. */
export async function seriousFaults(page: Page): Promise<string[]> {
  // The other mode is for frames of other origins, and opens a second tab for every check.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].target} ${nodes[0].failureSummary}`);
}
