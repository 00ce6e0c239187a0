import type { Scope } from "../../runtime/scope.js";

/** Puts each die on its site, as happens before the start rules. */
export function prepareEquipment(g: Scope): void {
  for (const { first, dice = [] } of g.equipment.containers)
    for (const [i, die] of dice.entries()) {
      const place = g.pieces.at("Cell", first + i);
      if (g.pieces.stacked) place.insert(die, g.equipment.pieces[die].owner);
      else place.put(die, g.equipment.pieces[die].owner);
    }
}
