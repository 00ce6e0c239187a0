/** The regions that a word such as Rows stands for. */
import type { SiteUse, Topology } from "../../board/index.js";
import { type Expr, ir, Lists, type Row } from "../../ir/index.js";
import type { Equipment, NamedRegion, RegionFamily, Scope } from "../../runtime/index.js";

type Groups = readonly (readonly number[])[];

const SIDES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

/** The boxes of a Sudoku, which are as many as each has cells. */
function subGrids(topology: Topology): Groups {
  const cells = upTo(topology.count("Cell"));
  const size = Math.floor(Math.sqrt(Math.sqrt(cells.length)));
  const boxes = upTo(size * size).map((): number[] => []);
  for (const cell of cells) {
    const [row, column] = [topology.row("Cell", cell), topology.column("Cell", cell)].map((at) =>
      Math.floor(at / size),
    );
    if (row < size && column < size) boxes[row * size + column]?.push(cell);
  }
  return boxes;
}

/** On a square board, the two that join its corners. */
function longestDiagonals(topology: Topology, use: SiteUse): Groups {
  const all = upTo(topology.count(use)).flatMap((site) => topology.radials(use, site, "Diagonal"));
  const longest = all.reduce((most, radial) => Math.max(most, radial.length), 0);
  return all.filter((radial) => radial.length === longest && radial[0] < radial[longest - 1]);
}

function groupsOf({ topology, use, hints }: Equipment, family: RegionFamily, { hintLabel }: NamedRegion): Groups {
  const sites = upTo(topology.count(use));
  const sides = () => SIDES.map((side) => topology.side(use, side));
  switch (family) {
    case "Rows":
      return topology.rows(use);
    case "Columns":
      return topology.columns(use);
    case "Layers":
      return topology.layers(use);
    case "Diagonals":
      return longestDiagonals(topology, use);
    case "SubGrids":
      return subGrids(topology);
    case "AllSites":
      return [sites];
    case "Corners":
      return topology.region(use, "Corners").map((corner) => [corner]);
    case "Sides":
      return sides();
    case "SidesNoCorners":
      return sides().map((side) => side.filter((site) => !topology.region(use, "Corners").includes(site)));
    case "AllDirections":
      return sites.map((site) => [...new Set([site, ...topology.radials(use, site, "All").flat()])]);
    case "HintRegions": {
      const kinds = hintLabel === undefined ? [hints.Cell] : [hints.Vertex, hints.Cell, hints.Edge];
      return kinds.find((list) => list.length > 0)?.map((hint) => hint.sites) ?? [];
    }
    default:
      return sites.flatMap((site) => topology.neighbours(use, site, "Adjacent").map((other) => [site, other]));
  }
}

export interface Family {
  readonly name: RegionFamily;
  readonly groups: Lists;
}

/** The families of all the regions whose name contains `name`. */
export function familiesOf({ rt, equipment }: Scope, name = ""): Family[] {
  return equipment.regions
    .filter((region) => region.name.includes(name))
    .flatMap((region) =>
      (region.families ?? []).map((family) => {
        const isEmpty =
          family === "Diagonals" && rt.followsBug("quirk/no-diagonals", "in Ludii the family Diagonals has no regions");
        const key = `family ${family} ${region.hintLabel !== undefined}`;
        return {
          name: family,
          groups: rt.memo(key, () => new Lists(isEmpty ? [] : groupsOf(equipment, family, region))),
        };
      }),
    );
}

export function forEachGroup(groups: Lists, body: (sites: Row, place: Expr) => void): void {
  ir.range(0, groups.lists.length, (place) => body(groups.get(place), place));
}
