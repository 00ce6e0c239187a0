import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../node/scratch.test-support.js";
import { call, json } from "./terminal.test-support.js";

const { path, write } = scratchFolder();
const [MESSY, TIDY] = ['( game  "A" )  // café\r\n', '(game "A")  // café\r\n'];

describe("format", () => {
  it("writes nothing with --check", async () => {
    const file = write("check/a.lud", MESSY);
    write("check/b.lud", TIDY);
    expect(await json("format", path("check"), "--check")).toEqual({
      ok: false,
      changed: [file],
      unchanged: 1,
      problems: [],
    });
    expect((await call(["format", file, "--check"])).code).toBe(1);
    expect(readFileSync(file, "utf8")).toBe(MESSY);
    expect((await call(["format", file])).code).toBe(0);
    expect((await call(["format", file, "--check"])).code).toBe(0);
  });

  it.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ])("keeps %s", async (name, encode) => {
    const file = write(`${name}.lud`, encode(MESSY));
    await call(["format", file]);
    expect(readFileSync(file)).toEqual(encode(TIDY));
  });

  it("keeps a link and the permissions", async () => {
    chmodSync(write("real.lud", MESSY), 0o640);
    symlinkSync(path("real.lud"), path("link.lud"));
    await call(["format", path("link.lud")]);
    expect(readFileSync(path("real.lud"), "utf8")).toBe(TIDY);
    expect([lstatSync(path("link.lud")).isSymbolicLink(), statSync(path("real.lud")).mode & 0o777]).toEqual([
      true,
      0o640,
    ]);
  });

  it("leaves alone what it cannot format, and goes on", async () => {
    const damaged = Buffer.concat([Buffer.from(`\ufeff${MESSY}//`), Buffer.of(0xff)]);
    const contents = { "open.lud": Buffer.from("( game"), "notes.txt": Buffer.from("a  b"), "damaged.lud": damaged };
    const files = Object.entries(contents).map(([name, content]) => write(name, content));
    const { changed, problems } = await json("format", ...files, "chess", write("sound.lud", MESSY));
    expect(problems.map(({ code }) => code).sort()).toEqual([
      "cannot-format",
      "cannot-format",
      "not-found",
      "unbalanced",
    ]);
    expect(files.map((file) => readFileSync(file))).toEqual(Object.values(contents));
    expect(changed).toEqual([path("sound.lud")]);
  });

  it("is a filter", async () => {
    expect(await call(["format", "-"], MESSY)).toEqual({ code: 0, out: TIDY, err: "" });
    expect(await call(["format", "-"], "(a")).toMatchObject({ code: 1, out: "" });
  });
});
