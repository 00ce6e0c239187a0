import { deflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readFiles } from "./files.js";
import { fromFragment, toFragment } from "./links.js";
import { Shelf } from "./shelf.js";

const match = { game: "Ünï 🎲", moves: [{ move: "A1-B2" }] };
const table = { match, seats: [0, 3], seed: 1, pace: "steady", isVisit: false };
const packed = (text) => `#match=1.${deflateSync(text).toString("base64url")}`;

describe("a link", () => {
  it("holds the match, the seats and the rules, and no seed", async () => {
    const rules = { text: "(game ...)".repeat(5000) };
    const fragment = await toFragment({ ...table, rules });
    expect(fragment).toMatch(/^#match=1\.[\w-]{1,400}$/);
    expect(await fromFragment(fragment)).toEqual({ match, seats: [0, 3], rules });
  });

  it.each([
    ["#match=2.AAAA", "in format 2, and this Astragal reads format 1"],
    ["#match=1.%%%", "damaged"],
    ["#match=", "damaged"],
    [packed("[1]"), "damaged"],
    [packed(JSON.stringify({ match, seats: [9] })), "damaged"],
    [packed(Buffer.alloc(20_000_000)), "more than 8 MB"],
  ])("that is unsound is refused (%#)", async (fragment, message) => {
    await expect(fromFragment(fragment)).rejects.toThrow(message);
  });
});

describe("the shelf", () => {
  const storage = (room = Number.POSITIVE_INFINITY) =>
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, text) {
        if (text.length > room) throw new Error("full");
        this[key] = text;
      },
      removeItem(key) {
        delete this[key];
      },
    });
  const stores = (room) => ({ localStorage: storage(room), sessionStorage: storage() });

  it("lets two tabs go on from one match without writing over each other", () => {
    const shelf = new Shelf("a", stores());
    const first = shelf.put(table);
    expect(shelf.put({ ...table, seed: 2 }, first).id).toBe(first.id);
    shelf.put({ ...table, seed: 3 }, first);
    expect(new Set(shelf.list().map((entry) => entry.table.seed))).toEqual(new Set([2, 3]));
  });

  it("drops only plain matches, beyond ten, and never one's own for a visit", () => {
    const shared = stores();
    const shelf = new Shelf("a", shared);
    shelf.put(table);
    shelf.put({ ...table, isVisit: true, match: { ...match, notes: [{ at: 0, text: "" }] } });
    shelf.setAside(shelf.put({ ...table, isVisit: true }));
    shared.localStorage["astragal:match:a:odd"] = "{";
    for (let i = 0; i < 15; i++) shelf.put({ ...table, isVisit: true });
    expect(shelf.list()).toHaveLength(14);
    expect(new Shelf("a:", shared).list()).toEqual([]);
  });

  it("leaves the stored match as it was when storage is full", () => {
    const shelf = new Shelf("a", stores(400));
    const first = shelf.put(table);
    expect(shelf.put({ ...table, rules: { text: " ".repeat(400) } }, first)).toBeUndefined();
    expect(shelf.list()).toEqual([first]);
  });
});

it("refuses files that are no game, and two games at once", async () => {
  await expect(readFiles([new File(["Dear all"], "letter.txt")])).rejects.toThrow("letter.txt is neither");
  await expect(readFiles(["a.lud", "b.lud"].map((name) => new File(["(game"], name)))).rejects.toThrow("one game");
});
