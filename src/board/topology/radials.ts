/** Radials are the lines along which pieces slide: a step, continued for as long as it runs nearly straight. */

import {
  type AbsoluteDirection,
  DOWNWARD_DIRECTIONS,
  type Facing,
  isFacing,
  isRotational,
  opposite,
  UPWARD_DIRECTIONS,
} from "../directions.js";
import { perKey, perSite } from "./lazy.js";
import { bend, bendInSpace } from "./plane.js";
import { type Run, siteAt, startsWith, traceRuns } from "./runs.js";
import type { Steps } from "./steps.js";

/** Sites in order, the first being the one that the radial leaves. */
export type Radial = readonly number[];

/** A line through a site, as two radials that both start there. */
export interface Line<R = Radial> {
  readonly radial: R;
  /** Missing where the line ends at the site. */
  readonly opposite: R | undefined;
}

const MOST_BEND = Math.tan(0.25);
const MOST_BEND_BETWEEN_OPPOSITES = Math.tan(0.1);

const ROTATIONS = ["In", "Out", "CW", "CCW"] as const;
/** The order in which named radials are tried as the opposite of another. */
// biome-ignore format: a list of words
const SEARCH_ORDER: readonly Facing[] = [
  "N", "E", "S", "W", "NE", "SE", "NW", "SW", "NNW", "WNW", "WSW", "SSW", "SSE", "ESE", "ENE", "NNE",
  "CW", "CCW", "In", "Out", ...UPWARD_DIRECTIONS, ...DOWNWARD_DIRECTIONS,
];

/** The radials among the sites of one type. */
export class Radials {
  private readonly bend: typeof bend;

  /** With `fromAbove`, heights play no part in what is straight. */
  constructor(
    private readonly steps: Steps,
    fromAbove = false,
  ) {
    this.bend = fromAbove ? bend : bendInSpace;
  }

  /** For a direction, the radials from each site. */
  readonly inDirection = perKey((direction: AbsoluteDirection): ((site: number) => readonly Run[]) => {
    if (direction !== "Rotational") return this.traced(direction);
    return perSite(this.steps.origins.length, (site) =>
      this.clockwise(site, this.rotationalLines(site)).map((line) => line.radial),
    );
  });

  /** For a direction, the lines through each site: its radials, less those that are the opposite of an earlier one. */
  readonly distinct = perKey((direction: AbsoluteDirection) =>
    perSite(this.steps.origins.length, (site): readonly Line<Run>[] => {
      const kept: Line<Run>[] = [];
      for (const line of direction === "Rotational" ? this.rotationalLines(site) : this.lines(site, direction)) {
        const { radial } = line;
        const met = kept.some(
          (other) => other.opposite?.length === radial.length && startsWith(other.opposite, radial),
        );
        if (!met) kept.push(line);
      }
      return direction === "Rotational" ? this.clockwise(site, kept) : kept;
    }),
  );

  private readonly traced = perKey((direction: AbsoluteDirection) => {
    const points = this.steps.origins;
    const stepsFrom = this.steps.inDirection(direction);
    const curves = isRotational(direction);

    // For each step, the place of the step that continues it among those of its target, or -1.
    const steps = Array.from(points, (_, site) => stepsFrom(site));
    const onward = steps.map((targets, from) =>
      targets.map((via) => {
        const choices = steps[via];
        if (curves) return choices.length > 0 ? 0 : -1;
        let straightest = -1;
        let least = MOST_BEND;
        for (let i = 0; i < choices.length && least > 0; i++) {
          const value = this.bend(points[from], points[via], points[choices[i]]);
          if (value >= least) continue;
          straightest = i;
          least = value;
        }
        return straightest;
      }),
    );

    const runs = traceRuns(steps, onward);
    return (site: number): readonly Run[] => runs[site];
  });

  private lines(site: number, direction: AbsoluteDirection): Line<Run>[] {
    return this.traced(direction)(site).map((radial) => ({ radial, opposite: this.oppositeOf(radial, direction) }));
  }

  /** A radial of a class is opposed within that class, a named one by a radial of any name. */
  private oppositeOf({ sites, start }: Run, direction: AbsoluteDirection): Run | undefined {
    const [site, ahead] = [sites[start], sites[start + 1]];
    const points = this.steps.origins;
    const isBehind = (to: number) => this.bend(points[ahead], points[site], points[to]) < MOST_BEND_BETWEEN_OPPOSITES;
    const reverse = isRotational(direction) ? opposite(direction) : undefined;
    const present = isFacing(direction) ? this.steps.facingsAt("All")(site) : undefined;
    for (const other of present ? SEARCH_ORDER.filter((facing) => present.includes(facing)) : [direction]) {
      const found = this.steps
        .inDirection(other)(site)
        .findIndex((to) => other === reverse || isBehind(to));
      if (found >= 0) return this.traced(other)(site)[found];
    }
    return undefined;
  }

  /** The straight radials of the class and the curved ones of its members, less any that another contains. */
  private rotationalLines(site: number): Line<Run>[] {
    const lines = (["Rotational", ...ROTATIONS] as const).flatMap((direction) => this.lines(site, direction));
    for (let i = lines.length - 1; i >= 0; i--) {
      if (lines.some((other, j) => j !== i && startsWith(other.radial, lines[i].radial))) lines.splice(i, 1);
    }
    return lines;
  }

  private clockwise(site: number, lines: readonly Line<Run>[]): Line<Run>[] {
    const azimuth = ({ radial }: Line<Run>) =>
      this.steps.links(site).find((link) => link.to === siteAt(radial, 1))?.azimuth ?? 0;
    return lines.toSorted((a, b) => azimuth(a) - azimuth(b));
  }
}
