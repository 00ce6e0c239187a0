import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bundled, NOUGHTS, RACE, SOWING, TOWERS } from "../engine/games.test-support.js";
import { TWINS } from "../engine/twins.test-support.js";
import { AT_ONCE, BLIND, CUPS, DEAL, DOMINOES, FOG, hiding, RANKS } from "../engine/views/games.test-support.js";
import { diceOf } from "../session/dice.js";
import { compile } from "./compile.js";
import { expectedOf, HIDDEN, hostOf, playBeside, seenBy } from "./host.test-support.js";
import { buildStandalone } from "./standalone.js";

const host = async (text: string) => hostOf(buildStandalone(await compile(text)));
const withPlay = (play: string) => NOUGHTS.replace("(move Add (to (sites Empty)))", play);

const GAMES = {
  ...{ NOUGHTS, RACE, SOWING, TOWERS, RANKS, FOG, DEAL, DOMINOES, CUPS, AT_ONCE, BLIND },
  ...Object.fromEntries(["", "What", "Who", "Count", "State"].map((aspect) => [`hidden ${aspect}`, hiding(aspect)])),
  ...Object.fromEntries(["tablut", "royal-game-of-ur", "tabula", "battleships"].map((id) => [id, bundled(id)])),
  ...TWINS,
  swap: NOUGHTS.replace("(rules", "(rules (meta (swap))").replace(
    "(sites Empty)",
    "(intersection (sites Empty) (sites Top))",
  ),
  repetition: withPlay("(or (move Add (to (sites Empty))) (move Remove (sites Occupied by:All)))")
    .replace("(square 3)", "(rectangle 1 2)")
    .replace("(rules", "(rules (meta (no Repeat))"),
  wording: withPlay(`(or { (move Vote {"Yes # {0}" "Ünï"}) (move Vote "Ünï") (move Select (from 0) (to (sites Bottom)))
    (move Set Rotation (to 0) {1 2}) (move Bet P1 (range 9 11)) (set Var "a b" -2147483647) (move Pass) })`),
};

describe("a standalone module", () => {
  it.each(Object.entries(GAMES))("plays, shows and plays out %s as the engine does", async (_, text) => {
    const game = await compile(text);
    playBeside(game, 2 ** 32 - 5, 40, (module, match, ply) => {
      if (ply % 20 === 1) {
        const { moves, draws, wins } = match.playouts({ seed: ply, count: 2 });
        expect(module.playouts(ply, 2)).toEqual([moves, draws, ...wins]);
      }
      expect(seenBy(module)).toEqual(expectedOf(match));
      const dice = module.rows(module.api.dice(1), 1).flat();
      expect(dice.filter((pips) => pips !== HIDDEN)).toEqual(diceOf(match, 1));
    });
  });

  it("imports nothing, and exports just what is documented", async () => {
    const module = new WebAssembly.Module(buildStandalone(await compile(RACE, { optimize: false })));
    const page = readFileSync(new URL("../../docs/standalone.md", import.meta.url), "utf8");
    const documented = [...page.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
    expect(WebAssembly.Module.imports(module)).toEqual([]);
    expect(new Set(WebAssembly.Module.exports(module).map(({ name }) => name))).toEqual(
      new Set(["memory", ...documented]),
    );
  });

  it("shows player 0 everything", async () => {
    const { api, rows } = await host(hiding(""));
    api.reset(1);
    expect([api.observe(2), rows(api.observe(0), 7)]).toEqual([0, [[0, 1, 1, 2, 3, 1, 5]]]);
  });

  it("throws other dice after reseed, and keeps the throw at hand", async () => {
    const { api, rows, save, load } = await host(RACE);
    api.reset(1);
    const start = save();
    const throws = (seed: number) => {
      load(start);
      api.reseed(seed);
      return [0, 1, 2, 3].map(() => [rows(api.dice(0), 1).join(), api.play(0)][0]);
    };
    expect(throws(2)[0]).toBe(throws(1)[0]);
    expect(throws(2)).not.toEqual(throws(1));
  });

  it("refuses wrong calls and foreign states, and changes nothing", async () => {
    const [{ api, save, load }, other] = [await host(NOUGHTS), await host(NOUGHTS.replace("Line 3", "Line 2"))];
    expect([api.mover(), api.play(0), api.rank(1), api.save_state()]).toEqual([-1, -1, -1, -1]);
    for (const each of [api, other.api]) each.reset(1);
    const state = save();
    expect([api.play(9), api.play(-1), api.notation(9), api.observe(3), api.rank(0), api.playouts(1, -1)]).toEqual(
      Array(6).fill(-2),
    );
    const faulty = [other.save(), state.slice(0, -8), state.with(4, 2), new Uint8Array()];
    expect([...faulty.map(load), api.load_state(-1)]).toEqual(Array(5).fill(-3));
    expect([save(), api.state_size()]).toEqual([state, state.length]);
  });

  it("traps at a fault in the rules, names it, and keeps its position", async () => {
    const endless = "(move Add (to (sites Empty)) (then (while (= (last To) 0) (set Var 1))))";
    const { api, text, save } = await host(withPlay(endless));
    api.reset(1);
    const state = save();
    for (let again = 1; again; again = Number(api.error() === 1))
      expect(() => api.play(0)).toThrow(WebAssembly.RuntimeError);
    expect([api.error(), text(api.error_text())]).toEqual([3, expect.stringMatching(/^Line 5, .*\[limit\/steps\]$/)]);
    expect([save(), api.play(1), api.error(), api.legal_moves()]).toEqual([state, 0, 0, 8]);
  });

  it("grows its memory, and asks for the call again", async () => {
    const { api, memory } = await host(withPlay("(forEach Value min:1 max:30000 (move Add (to (sites Empty))))"));
    api.reset(1);
    const before = memory.buffer.byteLength;
    expect(() => api.legal_moves()).toThrow(WebAssembly.RuntimeError);
    expect([api.error(), api.legal_moves(), api.play(269_999), api.mover()]).toEqual([1, 270_000, 0, 2]);
    expect(memory.buffer.byteLength).toBeGreaterThan(before);
  });

  it("is not made of a match of subgames", async () => {
    const series = `(match "Two" (players 2) (games { (subgame "Noughts") (subgame "Noughts") })
      (end (if (= (count Trials) 2) (result P1 Win))))`;
    const game = await compile(series, { resolve: () => NOUGHTS });
    expect(() => buildStandalone(game)).toThrow("A match of subgames cannot");
  });
});
