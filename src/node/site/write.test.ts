import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../scratch.test-support.js";
import { writeSite } from "./write.js";

/** The process dies at this rename: it and every later change of the disk fail. */
const fuse = vi.hoisted(() => ({ renames: Number.POSITIVE_INFINITY }));
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const mortal =
    (call, cost) =>
    (...args) => {
      fuse.renames -= cost;
      if (fuse.renames < 0) throw new Error("killed");
      return call(...args);
    };
  return { ...fs, renameSync: mortal(fs.renameSync, 1), rmSync: mortal(fs.rmSync, 0) };
});

const { path, write } = scratchFolder();
const site = (out: string, files: Record<string, string | (() => string)>, permission = {}) =>
  writeSite(
    path(out),
    Object.entries(files).map(([path, made]) => ({ path, content: typeof made === "string" ? () => made : made })),
    permission,
    () => {},
  );
const read = (file: string) => readFileSync(path(file), "utf8");
const refusal = (code: string) => ({ problems: [{ code }] });

describe("writing a site", () => {
  it("replaces and removes its own files, and keeps the user's", async () => {
    write("a/CNAME", "mine");
    await site("a", { "": "old", "gone/deep/": "old", "noted/": "old", "edited/": "old" });
    write("a/noted/notes.txt", "mine");
    write("a/edited/index.html", "mine");
    expect(await site("a", { "": "new" })).toMatchObject({ pages: 1, removed: 2 });
    expect(readdirSync(path("a")).sort()).toEqual([".astragal-site.json", "CNAME", "edited", "index.html", "noted"]);
    expect(["index.html", "noted/notes.txt", "edited/index.html"].map((file) => read(`a/${file}`))).toEqual([
      "new",
      "mine",
      "mine",
    ]);
  });

  it("writes nothing if a file of the user's is in the way", async () => {
    write("b/index.html", "mine");
    await expect(site("b", { "first/": "ours", "": "ours" })).rejects.toMatchObject(refusal("would-overwrite"));
    expect([readdirSync(path("b")), read("b/index.html")]).toEqual([["index.html"], "mine"]);
    await expect(site("b/index.html", { "": "ours" })).rejects.toMatchObject(refusal("cannot-write"));
  });

  it("takes a file that was edited for the user's", async () => {
    await site("c", { "": "ours" });
    write("c/index.html", "edited");
    await expect(site("c", { "": "ours" })).rejects.toMatchObject(refusal("would-overwrite"));
  });

  it("can repeat a run that was cut off", async () => {
    const cutOff = () => {
      throw new Error("cut off");
    };
    await expect(site("d", { "": "first", "late/": cutOff })).rejects.toThrow("cut off");
    expect(await site("d", { "": "second", "late/": "second" })).toMatchObject({ files: 2 });
  });

  it.each([0, 1, 2, 3, 4, 5])("killed at rename %i, knows its own files from the user's", async (renames) => {
    const out = `killed-${renames}`;
    await site(out, { "old/": "first", "gone/": "first" });
    fuse.renames = renames;
    await expect(site(out, { "old/": "second", "": "second" })).rejects.toThrow("killed");
    fuse.renames = Number.POSITIVE_INFINITY;
    write(`${out}/index.html`, "mine");
    await expect(site(out, { "old/": "third", "": "third" })).rejects.toMatchObject({
      problems: [{ code: "would-overwrite", file: path(`${out}/index.html`) }],
    });
    await site(out, { "old/": "third" });
    expect(readdirSync(path(out)).sort()).toEqual([".astragal-site.json", "index.html", "old"]);
    expect([read(`${out}/index.html`), read(`${out}/old/index.html`)]).toEqual(["mine", "third"]);
  });

  it("takes a file that is listed without a hash for the user's, unless forced", async () => {
    const files = { "index.html": null, "stale.html": null };
    write("f/.astragal-site.json", JSON.stringify({ format: "astragal-site", version: 1, files }));
    for (const name of Object.keys(files)) write(`f/${name}`, "mine");
    await expect(site("f", { "": "ours" })).rejects.toMatchObject(refusal("would-overwrite"));
    await site("f", { "": "ours" }, { force: true });
    expect([read("f/index.html"), read("f/stale.html")]).toEqual(["ours", "mine"]);
  });

  it("keeps a file that comes while the pages are made", async () => {
    const late = () => write("g/index.html", "mine");
    await expect(site("g", { "": late })).rejects.toMatchObject(refusal("would-overwrite"));
    expect([readdirSync(path("g")), read("g/index.html")]).toEqual([["index.html"], "mine"]);
  });

  it.each([[{ version: 2, files: {} }], [{ version: 1, files: { "../victim.txt": null } }]])(
    "refuses the ledger %j",
    async (ledger) => {
      write("victim.txt", "mine");
      write("e/.astragal-site.json", JSON.stringify({ format: "astragal-site", ...ledger }));
      await expect(site("e", { "": "ours" })).rejects.toMatchObject(refusal("bad-ledger"));
      expect(read("victim.txt")).toBe("mine");
    },
  );
});
