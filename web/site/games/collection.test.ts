/** The site of a user's own collection, with faulty files and hostile text in it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { SLIP } from "../../../src/engine/as-ludii.test-support.js";
import { scratchFolder } from "../../../src/node/scratch.test-support.js";
import { decodeShipped } from "../../../src/session/shipped.js";
import { move, settled, tab } from "../../player/page.test-support.js";
import { builtSite, describePortal } from "../../testing/index.js";
import { brokenLinks } from "../../testing/links.js";
import { pagesOf } from "../../testing/site.js";

const { path, write } = scratchFolder();
const HOSTILE = "</title></script><img data-planted src=x onerror=alert(1)>'&amp;";
const rules = (name, size = "3") => `(game "${name}" (players 2)
  (equipment { (board (square ${size})) (piece "Disc" Each) })
  (rules (play (move Add (to (sites Empty)))) (end (if (is Line 3) (result Mover Win)))))`;

write(
  "games/Hostile.lud",
  `// ${HOSTILE}\n${rules("Hostile")}\n(metadata (info { (rules "<img data-planted src=x> javascript:alert(1)") }))`,
);
const text = JSON.stringify(HOSTILE);
write(
  "games/Hostile.yaml",
  `version: 1
name: ${text}
identifiers: { constructor: "javascript:alert(1)", bgg: ${text} }
aliases: [${text}]
description: ${JSON.stringify(`${HOSTILE} See (https://example.org/a_(b)).`)}
category: [${text}]
regions: [${text}]
place: ${text}
unchecked: [${text}]
rulesets: [{ name: ${text}, type: Observed, rules: ${text}, silences: [{ point: ${text}, reading: ${text} }] }]
evidence:
  - { id: ${text}, type: Artifact, ruleset: ${text}, place: ${text}, coordinates: "1, 2", content: ${text}, sources: [x] }
sources: [{ id: x, title: ${text}, url: "javascript:alert(1)" }]`,
);
write("games/Broken.lud", rules("Broken").replace("Empty", "Emtpy"));
write("games/Slip.lud", SLIP);
write("games/Empty.lud", "");
write("games/围棋 #1?.lud", rules("围棋"));
write(
  "games/Sizes.lud",
  `${rules("Sizes", "<Size>")}
(option "Size" <Size> args:{ <n> } { (item "3" <3> "Small")* (item "4" <4> "Large") })
(rulesets {
  (ruleset "Ruleset/Small (Described)" { "Size/3" })*
  (ruleset "Ruleset/Large (Observed)" { "Size/4" })
  (ruleset "Ruleset/Lost (Incomplete)") })
(metadata (info { (useFor "Ruleset/Large (Observed)" (id "90002")) (useFor "Ruleset/Large (Observed)" (rules "On 16.")) }))`,
);
write(
  "games/Series.lud",
  `(match "Series" (players 2) (games { (subgame "Sizes" next:0) })
  (end (if (>= (count Trials) 2) (result P1 Win))))`,
);
write(
  "catalogue/sizes.yaml",
  `version: 1
name: Sizes
rulesets: [{ name: Renamed, id: 90002, type: Observed, rules: As recorded. }, { name: Unwritten, type: Suggested }]`,
);
write("catalogue/rumour.yaml", "version: 1\nname: Rumour\nsecondHand: true\ncredit: A traveller");

const flags = ["--games", path("games"), "--catalogue", path("catalogue")];
const folder = await builtSite(...flags);
const pageAt = (address) => parseHTML(readFileSync(join(folder, address, "index.html"), "utf8")).document;
const textOf = (address, selector) => pageAt(address).querySelector(selector).textContent.replace(/\s+/g, " ");
const playerAt = (address) => JSON.parse(pageAt(address).querySelector("[data-player]")?.dataset.player ?? "null");

describe("a user's collection", () => {
  it("has no broken link, and none but to the web", () => {
    expect(brokenLinks(folder)).toEqual([]);
    expect(pageAt("games/hostile").querySelector("#about .prose a").href).toBe("https://example.org/a_(b)");
  });

  it("keeps hostile text as text on every page", () => {
    const showing = [...pagesOf(folder)].filter(([, html]) => html.includes("data-planted"));
    expect(showing.length).toBeGreaterThan(4);
    const planted = showing.filter(([, html]) => parseHTML(html).document.querySelector("[data-planted]"));
    expect(planted.map(([address]) => address)).toEqual([]);
  });

  it("names no path of the machine that wrote it", () => {
    expect([...pagesOf(folder)].filter(([, html]) => html.includes(path(""))).map(([address]) => address)).toEqual([]);
  });

  it("gives a page to a game that does not compile, and to one that has no rules", () => {
    expect(textOf("games/broken", ".notice")).toMatch(/Line 3: .*Emtpy/);
    expect(textOf("games/broken", "#lud")).toContain("(sites Emtpy)");
    expect(textOf("games/empty", ".notice")).toContain("This file is empty.");
    expect(textOf("games/rumour", "#about")).toMatch(/Second-hand.*A traveller/);
    expect([playerAt("games/broken"), playerAt("games/rumour")]).toEqual([null, null]);
  });

  it("joins the rulesets of a file and a catalogue, and plays only those that it can", () => {
    const names = Array.from(pageAt("games/sizes").querySelectorAll("#rulesets a"), (link) => link.textContent);
    expect(names).toEqual(["Small", "Large", "Lost", "Unwritten"]);
    expect(textOf("games/sizes/rulesets/large", "main")).toMatch(/On 16\..*Another account.*As recorded\./);
    expect(playerAt("games/sizes/rulesets/large").ruleset).toBe("Ruleset/Large (Observed)");
    expect([playerAt("games/sizes/rulesets/lost"), playerAt("games/sizes/rulesets/unwritten")]).toEqual([null, null]);
  });

  it("ships with each page the game that it plays", async () => {
    const shippedAt = (address) => {
      const [file] = pageAt(address).querySelector("[data-shipped]").getAttribute("href").split("?");
      return decodeShipped(readFileSync(join(folder, address, file)));
    };
    const addresses = ["games/sizes/rulesets/large", "games/series", "games/slip"];
    const [large, series, slip] = await Promise.all(addresses.map(shippedAt));
    expect(large.game.source.ruleset).toBe("Ruleset/Large (Observed)");
    expect(series.game.subgames[0].name).toBe("Sizes");
    expect([slip.game.asLudii, slip.slip.line]).toEqual([true, 3]);
  });

  it("hands a match its subgames", () => {
    expect(Object.keys(playerAt("games/series").subgames)).toEqual(["Sizes"]);
  });

  it("shows every field of a record", () => {
    const record = textOf("games/luuth/evidence", '[id="DLP.Evidence.2041"]');
    const fields = ["Ethnography", "Pankhurst", "Nuer", "8.0047°N, 30.5475°E", "1971-12-31", "100%", "Adult", "Male"];
    for (const field of [...fields, "called ang", "Two rows of seven", "Page 204", "Second-hand", "Unchecked"])
      expect(record).toContain(field);
  });
});

describePortal(
  "a user's game",
  (portal) => {
    it("opens as Ludii plays it if it has a slip, with a notice", async () => {
      const page = await portal.open("games/slip/");
      await page.locator('[data-phase="person"]').waitFor();
      expect(await page.locator("[data-phase] > .notice").innerText()).toMatch(/as Ludii 1.3.13 does.*line 3.*D9/s);
    });

    it("is played without the compiler, until an option is changed", async () => {
      const page = await portal.open("about/");
      const fetched = [];
      page.context().on("request", (request) => request.url().includes("/assets/compile-") && fetched.push(request));
      await page.goto(portal.url("games/sizes/rulesets/large/"));
      await settled(page);
      await move(page, "A1");
      await page.reload();
      await settled(page, 2);
      expect([fetched.length, await page.locator("[data-site]").count()]).toEqual([0, 16]);
      await tab(page, "Options");
      await page.getByRole("tabpanel").getByRole("combobox").first().selectOption({ index: 0 });
      await expect.poll(() => page.locator("[data-site]").count()).toBe(9);
      expect(fetched.length).toBe(1);
    });

    it("stays text, however hostile, once the scripts have run", async () => {
      const page = await portal.open("games/?q=planted");
      await page.locator("form[data-filtered]").waitFor();
      await page.getByRole("link", { name: HOSTILE }).click();
      await page.waitForLoadState("networkidle");
      expect(await page.locator("h1").textContent()).toBe(HOSTILE);
      expect(await page.locator("[data-planted]").count()).toBe(0);
    });
  },
  flags,
);
