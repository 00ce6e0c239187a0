import { describe, expect, it } from "vitest";
import { pack } from "../../player/keeping/links.js";
import { Drafts, originalsOf, withOriginal } from "./drafts.js";
import { gistOf } from "./gist.js";
import { rulesIn, studioPath } from "./links.js";

class Store {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
}

const draft = (text) => ({ text, options: [] });

describe("drafts", () => {
  it("keeps both when two tabs change one draft", () => {
    const drafts = new Drafts({ localStorage: new Store() });
    const opened = drafts.put("a", draft("first"));
    expect(drafts.put("a", draft("one tab"), opened).id).toBe("a");
    expect(drafts.put("a", draft("another"), opened).id).not.toBe("a");
    expect(
      drafts
        .list()
        .map((entry) => entry.draft.text)
        .sort(),
    ).toEqual(["another", "one tab"]);
  });

  it("lists a newer or damaged draft, and leaves it alone", () => {
    const stored = {
      "astragal:draft:a": '{"format":"astragal-draft","version":2,"text":"","options":[]}',
      "astragal:draft:b": "{",
    };
    const localStorage = Object.assign(new Store(), stored);
    const drafts = new Drafts({ localStorage });
    expect(drafts.list().map(({ draft, isNewer }) => [draft, isNewer])).toEqual([
      [undefined, true],
      [undefined, false],
    ]);
    drafts.put("a", draft("mine"));
    expect(localStorage).toMatchObject(stored);
  });

  it("reads version 1", () => {
    const json =
      '{"format":"astragal-draft","version":1,"time":5,"text":"b","options":["A/B"],"original":{"text":"a","options":[]}}';
    const [entry] = new Drafts({ localStorage: Object.assign(new Store(), { "astragal:draft:a": json }) }).list();
    expect(entry.draft).toEqual({ text: "b", options: ["A/B"], original: draft("a") });
  });

  it("gets by where storage is blocked", () => {
    const drafts = new Drafts({
      get localStorage() {
        throw new Error("blocked");
      },
    });
    expect([drafts.list(), drafts.put("a", draft(""))]).toEqual([[], undefined]);
  });
});

it("keeps every original, so that any can be chosen again", () => {
  let mine = { ...draft("c"), original: draft("a") };
  const choose = (original) => Object.assign(mine, withOriginal(mine, original)).original;
  choose({ ...draft("b"), time: 1 });
  choose({ ...draft("c"), time: 2 });
  expect([choose(undefined), choose({ ...draft("a"), time: 3 })]).toEqual([undefined, draft("a")]);
  const drafts = new Drafts({ localStorage: new Store() });
  drafts.put("a", mine);
  mine = drafts.list()[0].draft;
  expect(originalsOf(mine).map(({ text }) => text)).toEqual(["a", "b", "c"]);
});

it("tells drafts of one game apart by their lines and options", () => {
  const of = (lines, options = ["Size/5"]) => ({
    text: ['(game "A"', ...lines].join("\n"),
    options,
    original: { text: '(game "A"\nx\ny\nz', options: ["Size/5"] },
  });
  const all = [of(["x2", "y2", "z2"]), of(["x2", "y2", "z3"]), of(["x", "z"]), of(["x", "y", "z"], ["Size/7"])];
  expect(all.map((one) => gistOf(one, all))).toEqual([
    ["Line 2: x2", "Line 4: z2"],
    ["Line 2: x2", "Line 4: z3"],
    ["Without: y"],
    ["Size/7"],
  ]);
});

describe("links", () => {
  const variant = { text: '(game "Mū tōrere <b>")', options: ["A/B"], subgames: { One: "1" } };

  it("carry the rules, and not the original", async () => {
    const path = await studioPath({ ...variant, original: draft("private") });
    expect(await rulesIn(path.replace("studio/", ""))).toEqual(variant);
  });

  it("are refused if newer, cut short, of another shape or too large", async () => {
    const data = await pack(variant);
    await expect(rulesIn(`#rules=2.${data}`)).rejects.toThrow("format 2");
    await expect(rulesIn(`#rules=1.${data.slice(0, -9)}`)).rejects.toThrow("damaged");
    await expect(rulesIn(`#rules=1.${await pack({ text: 1 })}`)).rejects.toThrow("damaged");
    await expect(rulesIn(`#rules=1.${await pack(draft(" ".repeat(9e6)))}`)).rejects.toThrow("more text");
  });
});
