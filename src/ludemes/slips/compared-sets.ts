/** Finds sets of two types of site that are tested for being the same, such as a cell and the vertices round it. */
import type { SiteUse } from "../../board/index.js";
import type { Runtime } from "../../runtime/index.js";
import { argsOf, useOf } from "../code.js";
import type { Use } from "../declaration.js";
import { sitesIncident } from "../geometry/relations.js";
import { equalSites } from "../math/logic.js";
import { isCoordinate } from "../setup/names.js";
import { sitesOfName, sitesOfPlayer } from "../setup/regions.js";

interface Labelled {
  readonly label: string;
  readonly type: SiteUse;
  readonly use: Use;
}

/** The label that a set is made of, whether it is written there or in the equipment's regions of that name. */
function labelsOf(rt: Runtime, set: object, isDeclared = false): (Labelled | undefined)[] {
  const [named, owned, use] = [argsOf(set, sitesOfName), argsOf(set, sitesOfPlayer), useOf(set)];
  if (use && named && isCoordinate(named.name))
    return [{ label: named.name, type: named.type ?? rt.equipment.use, use }];
  if (isDeclared || !(named ?? owned)) return [undefined];
  const regions = rt.equipment.regions.filter(({ name }) => (owned ? name.includes(owned.name) : name === named?.name));
  return regions.flatMap(({ parts }) => parts.flatMap((part) => labelsOf(rt, part, true)));
}

export function checkComparedSets(rt: Runtime, uses: readonly Use[]): void {
  for (const use of uses.filter(({ ludeme }) => ludeme === equalSites)) {
    const sides = Object.values(use.args) as object[];
    for (const [i, side] of sides.entries()) {
      const wanted = argsOf(side, sitesIncident)?.type;
      const labels = wanted ? labelsOf(rt, sides[1 - i]) : [];
      const [first] = labels;
      if (!wanted || !first || !labels.every((one) => one && one.type !== wanted)) continue;
      const is = first.type.toLowerCase();
      rt.span = first.use.form;
      rt.slip(
        "mixed-sites",
        `"${first.label}" is the label of one ${is}, and the rules compare it with a set of ${wanted} sites.`,
        `For the sites that touch it, write (sites Incident ${wanted} of:${first.type} at:(coord ${first.type} "${first.label}")).`,
      );
    }
  }
  rt.span = undefined;
}
