import { describe, expect, it } from "vitest";
import { bundled, NOUGHTS } from "../engine/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { call, json } from "./terminal.test-support.js";

const { path, write } = scratchFolder();
const withPlay = (play: string) => NOUGHTS.replace("(move Add (to (sites Empty)))", play);

describe("a file as people save it", () => {
  const text = bundled("les-pendus").replace("A French game", "Un café’s game");
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const outcome = async (file: string) => {
    const choice = ["--ruleset", "five IN a row"];
    const { moves, wins } = await json("playout", file, ...choice, "--count", "5", "--seed", "1");
    return { moves, wins, info: await json("info", file, ...choice) };
  };

  it.each<[string, string | Uint8Array]>([
    ["a byte order mark", `\ufeff${text}`],
    ["UTF-16LE", utf16],
    ["UTF-16BE", Buffer.from(utf16).swap16()],
    ["Windows-1252", Buffer.from(text.replace("’", "\u0092"), "latin1")],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["tabs", text.replaceAll("    ", "\t")],
    ["no-break spaces", text.replaceAll(" ", "\u00a0")],
    ["no final newline", text.trimEnd()],
  ])("is the same game with %s", async (name, content) => {
    const expected = await outcome(write("plain.lud", text));
    expect(expected.info.metadata.description).toContain("café’s");
    expect(await outcome(write(`${name}.LUD`, content))).toEqual(expected);
  });
});

describe("a faulty file", () => {
  it.each<[string, string | Uint8Array, RegExp]>([
    ["curly quotes", NOUGHTS.replace('"Noughts"', "“Noughts”"), /:1:7: error: .*curly/i],
    ["a missing bracket", NOUGHTS.replace("(players 2)", "(players 2"), /:\d+:\d+: error: .*(closed|bracket)/i],
    ["nothing in it", "", /empty/],
    ["binary data", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 1), /binary/],
    ["a define that calls itself", `(define "Again" (or "Again" "Again"))${withPlay('"Again"')}`, /"Again".*itself/],
    ["endless rules", withPlay("(move Add (to (sites Empty)) (then (while True (addScore Mover 1))))"), /limit\//],
    ["too much text", NOUGHTS + " ".repeat(2_000_000), /limit of 2,000,000/],
    ["too deep a nest", withPlay(`${"(or {".repeat(400)}(move Pass)${"})".repeat(400)}`), /500/],
    ["too large a board", NOUGHTS.replace("square 3", "square 5000"), /limit is 20,?000/],
  ])("with %s gets an error that names the cause", async (name, content, cause) => {
    const { code, err } = await call(["check", write(`${name}.lud`, content)]);
    expect(err).toMatch(cause);
    expect(err).not.toMatch(/^\s+at /m);
    expect(code).toBe(1);
  });

  it("is shown at its place inside a define, with a caret and a suggestion", async () => {
    const file = write("slip.lud", `(define "Put"\n\t(move Add (to (sites Emtpy))))\n${withPlay('"Put"')}`);
    const [head, line, caret, ...rest] = (await call(["check", file])).err.split("\n");
    expect(head).toContain(`${file}:2:23: error:`);
    expect(line.slice(caret.indexOf("^"))).toMatch(/^Emtpy/);
    expect(rest.join("\n")).toMatch(/Did you mean .*Empty/);
  });

  it("is found in a ruleset that is not the default", async () => {
    const file = write("ruleset.lud", bundled("les-pendus").replace("<5>", "<(sites Top)>"));
    const { ok, files } = await json("check", file);
    expect(ok).toBe(false);
    expect(files[0].problems[0]).toMatchObject({
      lineText: expect.stringContaining('"Five"'),
      variant: expect.stringContaining("Five in a Row"),
    });
    expect((await call(["check", file, "--ruleset", "three"])).code).toBe(0);
  });

  it("cannot steer the terminal", async () => {
    const { out } = await call(["info", write("escape.lud", NOUGHTS.replace("Noughts", "Noughts\u001b[2J"))]);
    expect(out).toContain("Noughts\ufffd[2J");
  });

  it.each([
    [["info", "tablot"], "Did you mean tablut?"],
    [["info", path("")], "folder"],
    [["info", "tablut", "--option", "Escape/Corners"], 'Did you mean "Escape/Corner"?'],
    [["info", "tablut", "--ruleset", "edge"], "could mean"],
    [["play", "tablut", "--load", path("none.json")], "no such file"],
  ])("named as in %j is answered with exit code 1", async (args, message) => {
    expect(await call(args)).toMatchObject({ code: 1, err: expect.stringContaining(message) });
  });
});

describe("check", () => {
  it("passes every ruleset of the bundled games", async () => {
    const { ok, files } = await json("check", "les-pendus", "tablut", "--playouts", "2");
    expect(ok).toBe(true);
    expect(files.map(({ variants }: { variants: unknown[] }) => variants.length)).toEqual([2, 5]);
  });

  it("goes through a folder tree, past a file that fails", async () => {
    write("tree/a.lud", "(game");
    write("tree/deep/b.lud", NOUGHTS);
    write("tree/notes.txt", "");
    const { code, out } = await call(["check", path("tree"), path("absent.lud")]);
    expect([code, out]).toEqual([1, expect.stringMatching(/b\.lud: ok[\s\S]*3 files checked: 2 failed/)]);
  });

  it("warns of unused defines, unseen pieces and idle end rules, and fails on them only if strict", async () => {
    const text = `(define "Spare" 1)\n${NOUGHTS}`
      .replace("Each)", 'Each) (piece "Ghost" Neutral)')
      .replace(
        "(end (if (is Line 3) (result Mover Win)))",
        "(end {(if (is Line 3) (result Mover Win))\n(if (is Line 4) (result Mover Loss))})",
      );
    const file = write("idle.lud", text);
    expect(await json("check", file, "--seconds", "100")).toMatchObject({
      ok: true,
      files: [
        {
          problems: [
            { code: "unused-define", line: 1 },
            { code: "unseen-piece", line: 4 },
            { code: "idle-end-rule", line: 8 },
          ],
        },
      ],
    });
    expect((await call(["check", file, "--strict"])).code).toBe(1);
  });
});
