import { expect, it } from "vitest";
import { bundled, SAMPLES } from "../engine/games.test-support.js";
import { read } from "../language/index.js";
import { fillTemplate } from "../manifest/actions.js";
import { Actions } from "../runtime/actions/action.js";
import { build } from "./build.js";
import { formOf } from "./templates.js";

const WORDY = `(game "Wordy" (players 2) (equipment { (board (square 2)) (piece "Disc" Each) })
  (rules
    (play (or {
      (move Select (from (sites Board)) (to (sites Board)))
      (move Vote "\ue0000\ue000")
      (move Bet Mover (range 1 2))
      (move Pass (then (and { (set Var "n" 1) (set Var 2) (addScore Mover 1) (trigger "t" Mover) (set State at:0 1) })))
    }))
    (end (if (is Decided "Stop") (byScore)))))`;

it.each([
  ["wordy", WORDY],
  ["chess", bundled("chess")],
  ["race", SAMPLES.race],
  ["sowing", SAMPLES.sowing],
])("a template says what its action would, whatever the operands: %s", (_, text) => {
  const { variants } = build(read(text), { optimize: false }).rt.use(Actions);
  expect(variants.size).toBeGreaterThan(0);
  for (const variant of variants.values()) {
    const { spec, operands, stored } = variant;
    for (const valueAt of [(i) => i + 1, () => 3, () => 0, () => -1, (i) => (i > 0 ? -1 : 2)]) {
      const values = stored.map((_, i) => valueAt(i));
      const given = { ...operands, ...Object.fromEntries(stored.map((name, i) => [name, values[i]])) };
      expect(fillTemplate(formOf(variant).template, values)).toEqual(spec.describe?.(given) ?? { kind: spec.name });
    }
  }
});
