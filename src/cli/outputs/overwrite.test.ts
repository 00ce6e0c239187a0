import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LIBRARY } from "../../node/files.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import { call, json } from "../terminal.test-support.js";

const { path, write } = scratchFolder();
const read = (file) => readFileSync(file, "utf8");
const RULES = read(join(LIBRARY, "tapatan/tapatan.lud"));
const QUICK = ["-a", "random", "-n", "4", "-t", "1"];
const stored = write("stored.json", (await call(["analyse", "tapatan", ...QUICK, "--seed", "1", "--json"])).out);
const other = write("other.json", (await call(["analyse", "tapatan", ...QUICK, "--seed", "2", "--json"])).out);

async function expectRefusal(args, file, typed = "") {
  const before = readFileSync(file);
  const { code, err } = await call(args, typed);
  expect([code, err]).toEqual([1, expect.stringContaining("[would-overwrite]")]);
  expect(readFileSync(file).equals(before)).toBe(true);
}

/** Two calls that give different content, and a user's file of the same format. */
const WRITERS = {
  svg: [
    ["render", "tapatan", "--out"],
    ["render", "oware", "--thumbnail", "--out"],
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" role="img" aria-label="Logo"><path d="M0 0"/></svg>\n',
  ],
  json: [["render", "tapatan", "--json", "--out"], ["render", "oware", "--json", "--out"], '{\n  "title": "Mine"\n}\n'],
  wasm: [["build", "tapatan", "--out"], ["build", "oware", "--out"], "\0asm\x01\0\0\0"],
  html: [["analyse", stored, "--html"], ["compare", stored, other, "--html"], "<!doctype html>\n<p>Mine</p>\n"],
  csv: [["analyse", stored, "--csv"], ["analyse", other, "--csv"], "game,label\r\nGo,mine\r\n"],
  geojson: [
    ["evidence", "tapatan", "--geojson", "--out"],
    ["evidence", "oware", "--geojson", "--out"],
    '{ "type": "FeatureCollection", "features": [] }\n',
  ],
  bib: [
    ["sources", "tapatan", "--bibtex", "--out"],
    ["sources", "--bibtex", "--out"],
    "@book{mine,\n  title = {Mine}\n}\n",
  ],
};

describe.each(Object.entries(WRITERS))("an output in %s", (extension, [first, second, users]) => {
  const file = path(`own.${extension}`);

  it("replaces an earlier one", async () => {
    expect((await call([...first, file])).code).toBe(0);
    const earlier = read(file);
    expect((await call([...second, file])).code).toBe(0);
    expect(read(file)).not.toBe(earlier);
  });

  it("replaces a user's file only with --force", async () => {
    const mine = write(`mine.${extension}`, users);
    await expectRefusal([...second, mine], mine);
    expect((await call([...second, mine, "--force"])).code).toBe(0);
    expect(read(mine)).toBe(read(file));
  });

  if (extension === "wasm") return;
  it("keeps one that the user has added to", async () => {
    const edited = write(`edited.${extension}`, `${read(file)}My note\r\n`);
    await expectRefusal([...first, edited], edited);
  });
});

describe("an output", () => {
  it("does not replace one of another kind", async () => {
    await expectRefusal(["analyse", stored, "--csv", path("own.html")], path("own.html"));
    await expectRefusal(["sources", "--csl-json", "--out", path("own.bib")], path("own.bib"));
  });

  it("never replaces an input, under any name", async () => {
    const game = write("mine.lud", RULES);
    symlinkSync(game, path("alias"));
    for (const file of [game, path("alias")]) {
      await expectRefusal(["render", game, "--force", "--out", file], game);
      await expectRefusal(["play", game, "--force", "--save", file], game);
      await expectRefusal(["analyse", game, ...QUICK, "--force", "--results", file], game);
    }
    await expectRefusal(["analyse", stored, "--force", "--html", stored], stored);
  });

  it("is refused before the run, and before any other is written", async () => {
    const notes = write("notes.txt", "mine");
    const files = ["--html", path("early.html"), "--results", path("early.jsonl")];
    await expectRefusal(["analyse", "tapatan", ...QUICK, ...files, "--csv", notes], notes);
    const rules = write("kept/tapatan.lud", "mine");
    await expectRefusal(["analyse", "tapatan", ...QUICK, ...files, "--matches", path("kept")], rules);
    expect([existsSync(path("early.html")), existsSync(path("early.jsonl"))]).toEqual([false, false]);
  });

  it.each(["--csv", "--results", "--matches"])("shares no path with that of %s", async (flag) => {
    symlinkSync("twice", path(`to${flag}`));
    const { code, err } = await call(["analyse", "tapatan", "--html", path("twice"), flag, path(`to${flag}`)]);
    expect([code, err]).toEqual([2, expect.stringContaining("Two outputs")]);
  });

  it("goes through a link, and keeps the file's permissions", async () => {
    const [link, target] = [path("link.svg"), path("target.svg")];
    symlinkSync("target.svg", link);
    await call(["render", "tapatan", "--out", link]);
    chmodSync(target, 0o600);
    await call(["render", "oware", "--out", link]);
    expect([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o600]);
    expect(read(target)).toBe((await call(["render", "oware"])).out);
  });

  it("holds what standard output would", async () => {
    await call(["evidence", "--csv", "--out", path("all.csv")]);
    expect(read(path("all.csv"))).toBe((await call(["evidence", "--csv"])).out);
  });

  it("replaces the matches of an earlier analysis", async () => {
    for (const result of [stored, other]) await call(["analyse", result, "--matches", path("matches")]);
    expect(JSON.parse(read(path("matches/typical.json")))).toEqual(JSON.parse(read(other)).typical.match);
  });

  it("replaces a table and a match in their first versions", async () => {
    const match = { format: "astragal-match", version: 1, game: "Tapatan", rules: "0", options: [], moves: [] };
    write("first/typical.json", JSON.stringify(match, null, 2));
    const columns = "game,label,agent,measure,item,value,low,high,n,rules,seed,astragal";
    const table = write("first.csv", `\ufeff${columns}\r\nGo,Go,random,draws,,0,0,1,4,#0f,1,0.1.0\r\n`);
    expect((await call(["analyse", stored, "--matches", path("first"), "--csv", table])).code).toBe(0);
  });
});

describe("a saved match", () => {
  const play = (...args) => ["play", "tapatan", "-p", "human", ...args];
  const movesIn = (file) => JSON.parse(read(file)).moves.length;
  const begun = async (name) => {
    await call(play("--save", path(name)), "1\n1\n");
    return path(name);
  };

  it("is not replaced by another match without --force", async () => {
    const file = await begun("a.json");
    await expectRefusal(["play", "oware", "--save", file], file);
    await expectRefusal(play("--save", file), file);
    await call(play("--save", path("b.json")), "2\n");
    await expectRefusal(play("--load", path("b.json"), "--save", file), file);
    await call(play("--save", file, "--force"), "1\n");
    expect(movesIn(file)).toBe(1);
  });

  it("is replaced by itself, taken back or played on", async () => {
    const file = await begun("c.json");
    const copy = write("copy.json", read(file));
    await call(play("--load", file, "--save", file), "undo\n");
    expect(movesIn(file)).toBe(1);
    await call(play("--load", copy, "--save", file), "1\n");
    expect(movesIn(file)).toBe(3);
    await call(play("--load", file), `undo\nsave ${file}\n`);
    expect(movesIn(file)).toBe(2);
  });

  it("is guarded at the prompt too", async () => {
    const file = await begun("d.json");
    expect((await call(play(), `2\nsave ${file}\n`)).out).toContain("not a save of this match");
    expect(movesIn(file)).toBe(2);
    await call(play(), `2\nsave ${file} --force\n`);
    expect(movesIn(file)).toBe(1);
  });
});

describe("a tournament", () => {
  const hold = (out, ...args) => [
    "tournament",
    "tapatan",
    "-a",
    "random,random",
    "-n",
    "1",
    "-t",
    "1",
    "--out",
    path(out),
    ...args,
  ];

  it("replaces another only with --force, and keeps the user's files even then", async () => {
    await call(hold("t", "--seed", "1"));
    expect((await call(hold("t", "--seed", "1"))).code).toBe(0);
    await expectRefusal(hold("t", "--seed", "2"), path("t/results.json"));
    const notes = write("t/notes.txt", "mine");
    expect(await json(...hold("t", "--seed", "2", "--force"))).toMatchObject({ seed: 2 });
    expect([JSON.parse(read(path("t/results.json"))).seed, read(notes)]).toEqual([2, "mine"]);
  });

  it("does not begin in a folder that only looks like its own", async () => {
    const rules = write("u/1-tapatan/tapatan.lud", "mine");
    await expectRefusal(hold("u"), rules);
    expect(existsSync(path("u/run.jsonl"))).toBe(false);
  });
});
