import { describe, expect, it } from "vitest";
import { parseEntry, parseSources } from "../entries/read.js";
import { importDump } from "./dlp.js";
import { DUMP } from "./dump.test-support.js";

describe("a dump", () => {
  const { files, counts, problems } = importDump(DUMP);

  it("gives one folder a game, whatever its name", () => {
    expect([...files.keys()]).toEqual(["sources.yaml", "cailloux/cailloux.yaml", "nandu/nandu.yaml"]);
    expect([counts, problems]).toEqual([{ games: 2, rulesets: 1, evidence: 3, sources: 1 }, []]);
  });

  it("gives sound entries with all their facts", () => {
    const sources = parseSources(files.get("sources.yaml") ?? "").value;
    const { value, findings } = parseEntry(files.get("cailloux/cailloux.yaml") ?? "", { sources });
    expect(findings).toEqual([]);
    expect(value).toMatchObject({
      identifiers: { dlp: "DLP.Games.7" },
      aliases: ["Pebbles", "Steine"],
      description: `A king's game;\n(of "stones"), too`,
      date: { from: -2970, to: -301 },
      rulesets: [{ id: "70", type: "Observed" }],
      evidence: [
        { ruleset: "Short", date: { from: -100, to: 699 }, coordinates: [{ longitude: -30.25 }], ages: ["Adult"] },
        { type: "Ethnography", place: "France", date: { text: "from 1948" }, confidence: 90 },
      ],
      sources: [{ authors: ["Berg, A.", "Dahl, P."], title: "Old Stones", container: "Finds", issue: "3" }],
    });
  });

  it("leaves out the staff", () => {
    expect([...files.values()].join()).not.toContain("Staff");
  });

  it("may name its columns only in CREATE TABLE, and keep its rows on one line", () => {
    const table =
      "CREATE TABLE `Games` (\n `Name` varchar(45) COMMENT 'a, b',\n `Id` int(11),\n PRIMARY KEY (`Id`)\n);";
    const { files } = importDump(`${table}\nINSERT INTO \`Games\` VALUES ('Go',1),('go',2);`);
    expect([...files.keys()].slice(1)).toEqual(["go/go.yaml", "go-2/go-2.yaml"]);
  });

  it.each([
    ["'Seen.'", "'Seen.", /quote/],
    ["'Seen.'", "'It's seen.'", /quote/],
    ["'Seen.', ", "", /12 values for 13 columns/],
    ["(2, 9, 7", "(2, 99, 7", /type, 99/],
    ["(2, 9, 7", "(2, 9, 77", /no game 77/],
    ["(2, 9, 7", "(1, 9, 7", /same Id/],
  ])("loses only the row in which %s became %s", (from, to, cause) => {
    const damaged = importDump(DUMP.replace(from, to));
    expect(damaged.problems).toEqual([{ line: 9, skipped: true, message: expect.stringMatching(cause) }]);
    expect(damaged.counts).toEqual({ ...counts, evidence: 2 });
  });

  it("keeps a row with a bad field, and says what stood there", () => {
    const damaged = importDump(DUMP.replace("1, 2; 3, 4", "up north"));
    expect([damaged.counts, damaged.problems]).toMatchObject([counts, [{ line: 10, skipped: false }]]);
    expect(damaged.files.get("nandu/nandu.yaml")).toContain("gives the coordinates as up north");
  });

  it("keeps what comes before a cut", () => {
    expect(importDump(DUMP.slice(0, DUMP.indexOf("Heard"))).counts).toEqual({ ...counts, evidence: 2, sources: 0 });
  });

  it("is told from other text", () => {
    expect(() => importDump("SELECT 1;")).toThrow(/no table Games/);
  });
});
