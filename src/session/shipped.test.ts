import { describe, expect, it, vi } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled } from "../engine/games.test-support.js";
import { Host } from "./host.js";
import { Compiler } from "./rules.js";
import { encodeShipped } from "./shipped.js";

vi.mock("../driver/compile.js", { spy: true });

const PENDUS = { rules: { text: bundled("les-pendus") }, seed: 1 };
const game = (name, to) => `(game "${name}" (players 2) (equipment { (board (square 2)) (piece "Disc" Each) })
  (rules (play (move Add (to ${to}))) (end (if (is Full) (result Mover Win)))))`;
const SLIP = { rules: { text: game("Slip", '(sites {"A1" "Z9"})') }, allowsSlips: true, seed: 1 };
const series = (to) => ({
  rules: {
    text: '(match "Series" (players 2) (games { (subgame "Part") }) (end (if (= 1 (count Trials)) (result P1 Win))))',
    subgames: { Part: game("Part", to) },
  },
  seed: 1,
});

const fileOf = async (setup) => encodeShipped(await new Compiler().gameFor(setup));

/** Whether a host that has the file compiles. Either way, it must show what one without the file shows. */
async function compiles(file, setup) {
  const shown = async (host) => [await host.open(setup), host.show(0, 1)];
  const expected = await shown(new Host());
  const host = new Host();
  host.receive(file);
  vi.mocked(compile).mockClear();
  expect(await shown(host)).toEqual(expected);
  return vi.mocked(compile).mock.calls.length > 0;
}

describe("a shipped game", async () => {
  const file = await fileOf(PENDUS);
  const { match } = await new Host().open(PENDUS);

  it.each([
    ["the defaults", {}],
    ["the same options, spelt out", { choice: { options: match.options } }],
    ["a stored match", { record: JSON.stringify(match) }],
  ])("stands in for the compiler under %s", async (_, setup) =>
    expect(await compiles(file, { ...PENDUS, ...setup })).toBe(false),
  );

  it.each([
    ["another option", { choice: { options: ["Line/Five"] } }],
    ["another ruleset", { choice: { ruleset: "Five" } }],
    ["Ludii's bugs", { choice: { asLudii: true } }],
    ["a match that was played with them", { record: JSON.stringify({ ...match, asLudii: true }) }],
    ["another text", { rules: { text: game("Other", "(sites Empty)") } }],
  ])("gives way to the compiler under %s", async (_, setup) =>
    expect(await compiles(file, { ...PENDUS, ...setup })).toBe(true),
  );

  it("gives way if it is damaged", async () => expect(await compiles(file.subarray(0, -9), PENDUS)).toBe(true));

  it("gives way if a subgame has changed", async () => {
    const file = await fileOf(series("(sites Empty)"));
    expect(await compiles(file, series("(sites Empty)"))).toBe(false);
    expect(await compiles(file, series("(sites Top)"))).toBe(true);
  });

  it("tells its slip, and is refused where slips are", async () => {
    const file = await fileOf(SLIP);
    expect(await compiles(file, SLIP)).toBe(false);
    const host = new Host();
    host.receive(file);
    await expect(host.open({ ...SLIP, allowsSlips: false })).rejects.toThrow("Z9");
  });
});
