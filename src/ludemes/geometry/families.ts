/** The words that stand for many regions at once. */
import { COMPASS_DIRECTIONS } from "../../board/index.js";
import { Fault } from "../../language/index.js";
import type { Equipment, RegionFamily } from "../../runtime/index.js";

/** The regions of a family. There is a side for each of the sixteen compass points, so most sides are empty. */
export function regionsOfFamily(
  { topology, use, hints }: Equipment,
  family: RegionFamily,
): readonly (readonly number[])[] {
  const sites = Array.from({ length: topology.count(use) }, (_, site) => site);
  switch (family) {
    case "AllSites":
      return [sites];
    case "Rows":
      return topology.rows(use);
    case "Columns":
      return topology.columns(use);
    case "Layers":
      return topology.layers(use);
    case "Corners":
      return topology.region(use, "Corners").map((corner) => [corner]);
    case "Sides":
    case "SidesNoCorners": {
      const left = family === "Sides" ? [] : topology.region(use, "Corners");
      return COMPASS_DIRECTIONS.map((point) => topology.side(use, point).filter((site) => !left.includes(site)));
    }
    case "HintRegions":
      return hints.Cell.map((hint) => hint.sites);
    case "AllDirections":
      return sites.map((site) => [...new Set([site, ...topology.radials(use, site, "All").flat()])]);
    case "SubGrids": {
      const side = Math.floor(Math.sqrt(Math.sqrt(topology.count("Cell"))));
      const grids = Array.from({ length: side * side }, (): number[] => []);
      for (let cell = 0; cell < topology.count("Cell"); cell++) {
        const [row, column] = [topology.row("Cell", cell), topology.column("Cell", cell)].map((n) =>
          Math.floor(n / side),
        );
        if (column < side) grids[row * side + column]?.push(cell);
      }
      return grids;
    }
    case "Diagonals":
      throw new Fault("unsupported/diagonals", "the regions named by Diagonals are not supported");
    default:
      return sites.flatMap((site) => topology.neighbours(use, site, "Adjacent").map((other) => [site, other]));
  }
}
