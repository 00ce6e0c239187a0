/** Sites in order, as a stretch of a list that the radials along one line share. So a line takes linear room. */
export interface Run {
  readonly sites: readonly number[];
  readonly start: number;
  readonly length: number;
}

export const NO_RUN: Run = { sites: [], start: 0, length: 0 };

/** The site at a place of a run, or undefined beyond its end. */
export const siteAt = ({ sites, start, length }: Run, place: number): number | undefined =>
  place < length ? sites[start + place] : undefined;

/** The sites of a run, or its first `most`. */
export const sitesOf = ({ sites, start, length }: Run, most = length): number[] =>
  sites.slice(start, start + Math.min(most, length));

export function startsWith(whole: Run, part: Run): boolean {
  if (part.length > whole.length) return false;
  if (whole.sites === part.sites && whole.start === part.start) return true;
  for (let i = 0; i < part.length; i++) if (whole.sites[whole.start + i] !== part.sites[part.start + i]) return false;
  return true;
}

/**
 * For each site, a run for each of its steps, which goes on until it ends or would meet a site again. `onward` gives the
 * place of the step that continues one among those of its target, or -1. Steps that continue none are traced first, and
 * the steps along their way take suffixes of those runs.
 */
export function traceRuns(steps: readonly (readonly number[])[], onward: readonly (readonly number[])[]): Run[][] {
  const runs = steps.map((targets) => targets.map(() => NO_RUN));
  const continues = steps.map((targets) => targets.map(() => false));
  for (const [site, places] of onward.entries())
    for (const [i, place] of places.entries()) if (place >= 0) continues[steps[site][i]][place] = true;

  const lastVisit = new Int32Array(steps.length);
  let visit = 0;
  const trace = (origin: number, first: number) => {
    const [sites, taken] = [[origin], [] as number[]];
    lastVisit[origin] = ++visit;
    let [site, step] = [origin, first];
    while (step >= 0 && (lastVisit[steps[site][step]] !== visit || sites.length === 1)) {
      const next = steps[site][step];
      lastVisit[next] = visit;
      sites.push(next);
      taken.push(step);
      step = onward[site][step];
      site = next;
    }
    const { length } = sites;
    const isRing = step >= 0 && site !== origin && steps[site][step] === origin && onward[site][step] === first;
    // Going round a ring twice gives each of its sites a whole round.
    const shared = isRing ? sites.concat(sites) : sites;
    if (isRing) taken.push(step);
    // A run that crosses itself stops there, though a later part of it would go on.
    for (const [start, place] of (isRing || step < 0 ? taken : [first]).entries())
      runs[sites[start]][place] = { sites: shared, start, length: isRing ? length : length - start };
  };
  for (const isLate of [false, true])
    for (const [site, own] of runs.entries())
      for (let step = 0; step < own.length; step++)
        if (own[step] === NO_RUN && continues[site][step] === isLate) trace(site, step);
  return runs;
}
