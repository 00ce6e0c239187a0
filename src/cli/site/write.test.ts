import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../terminal.test-support.js";
import { writeSite } from "./write.js";

const { path, write } = scratchFolder();
const site = (out: string, files: Record<string, string | (() => string)>) =>
  writeSite(
    path(out),
    Object.entries(files).map(([path, made]) => ({ path, content: typeof made === "string" ? () => made : made })),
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
