/** Tracks: the fixed routes along which pieces race and seeds are sown. */

import { Fault } from "../language/index.js";
import { absoluteOf } from "./directions.js";
import type { Topology } from "./topology/index.js";

/** The site that stands for `End`: a piece that reaches it leaves the board. */
export const TRACK_END = -2;
/** The site and the index beyond either end of an open track. */
export const OFF_TRACK = -1;

export interface TrackElement {
  /** A site of the board or of a hand, or `TRACK_END`. */
  readonly site: number;
  /** How many more times the site was listed in a row. A slide must cross a bump to capture, as in Surakarta. */
  readonly bump: number;
  readonly next: number;
  readonly nextIndex: number;
  /** On a directed track this is `OFF_TRACK` everywhere but at the two ends. */
  readonly previous: number;
  readonly previousIndex: number;
}

export interface Track {
  readonly name: string;
  /** A player, or 0 when the track is shared. */
  readonly owner: number;
  readonly looped: boolean;
  /** Whether a site comes twice on a track without bumps, so that the state must say where on it each piece is. */
  readonly hasInternalLoop: boolean;
  readonly elements: readonly TrackElement[];
}

export interface TrackDescription {
  readonly name: string;
  /** The sites in order, or text such as `"20,3,W,N1,E2,End"`. */
  readonly route: string | readonly number[];
  readonly owner?: number;
  readonly loop?: boolean;
  readonly directed?: boolean;
}

export function buildTrack(topology: Topology, description: TrackDescription): Track {
  const { name, route, owner = 0, loop: looped = false, directed = false } = description;
  const listed = typeof route === "string" ? followRoute(topology, name, route) : route;
  const stops: { site: number; bump: number }[] = [];
  for (const site of listed) {
    const last = stops.at(-1);
    if (last?.site === site) last.bump++;
    else stops.push({ site, bump: 0 });
  }

  const last = stops.length - 1;
  const within = (index: number) => {
    if (looped) return (index + stops.length) % stops.length;
    return index >= 0 && index <= last ? index : OFF_TRACK;
  };
  const siteAt = (index: number) => (index === OFF_TRACK ? OFF_TRACK : stops[index].site);
  const elements = stops.map(({ site, bump }, index) => {
    const nextIndex = within(index + 1);
    const previousIndex = directed && index > 0 && index < last ? OFF_TRACK : within(index - 1);
    return { site, bump, next: siteAt(nextIndex), nextIndex, previous: siteAt(previousIndex), previousIndex };
  });
  const hasInternalLoop = stops.length === listed.length && new Set(listed).size < listed.length;
  return { name, owner, looped, hasInternalLoop, elements };
}

/** A number jumps to that site. A direction runs to the rim of the board, or for as many steps as follow its name. */
function followRoute(topology: Topology, name: string, route: string): number[] {
  const type = topology.use;
  const refusal = (cause: string, suggestion: string) =>
    new Fault("bad-track", `Track "${name}" ${cause}.`, { suggestion });
  const sites: number[] = [];
  let current = OFF_TRACK;

  for (const step of route.replace(/,+$/, "").split(",")) {
    if (/^\d+$/.test(step)) {
      current = Number(step);
      sites.push(current);
    } else if (sites.length === 0) {
      throw refusal(`starts with "${step}"`, 'Start with the number of a site, as in "0,E,N1,W".');
    } else if (step === "End") {
      sites.push(TRACK_END);
    } else {
      if (current >= topology.count(type)) {
        throw refusal(`goes "${step}" from site ${current}, which is not on the board`, "Name a board site first.");
      }
      const [, word, length] = /^([A-Za-z]+)(\d*)$/.exec(step) ?? [];
      const known = topology.supported(type, "All").map(absoluteOf);
      const direction = known.find((facing) => facing === word);
      if (!direction) {
        throw refusal(`has the unknown step "${step}"`, `Use a site, End or one of ${known.join(", ")}.`);
      }
      for (const radial of topology.radials(type, current, direction)) {
        for (const site of radial.slice(1, length ? Number(length) + 1 : undefined)) {
          current = site;
          sites.push(site);
        }
      }
    }
  }
  return sites;
}

/**
 * The circuits of a Surakarta board, each in both senses. There are `loops` of them, the outermost `from` lines in
 * from the rim. Only square and triangular boards have any.
 */
export function surakartaTracks(topology: Topology, options: { loops?: number; from?: number } = {}): Track[] {
  const { basis } = topology.graph;
  if (basis !== "Square" && basis !== "Triangular") return [];
  const rows = topology.rows("Vertex").length;
  const columns = topology.columns("Vertex").length;
  const room = basis === "Square" ? Math.min(rows, columns) - 2 : rows - 1;
  const { loops = Math.trunc(room / 2), from = 1 } = options;
  if (from < 0 || from + loops > Math.min(rows, columns)) {
    throw new Fault("bad-track", `This board has no room for ${loops} loops that start at line ${from}.`);
  }

  const tracks: Track[] = [];
  for (let depth = from; depth < from + loops; depth++) {
    const lines = basis === "Square" ? squareCircuit(rows, columns, depth) : triangularCircuit(rows, depth);
    // Ludii marks the ends of a line by negating them, which leaves site 0 unmarked.
    const circuit = lines.flatMap((line) =>
      line.map((site, i) => ({ site, atRim: site > 0 && (i === 0 || i === line.length - 1) })),
    );
    for (const [sense, stops] of [
      ["F", circuit],
      ["B", circuit.toReversed()],
    ] as const) {
      // The arc from one rim site to the next is a bump.
      const route = stops.flatMap(({ site, atRim }, i) =>
        atRim && stops[(i + 1) % stops.length].atRim ? [site, site] : [site],
      );
      tracks.push(buildTrack(topology, { name: `Track${depth}${sense}`, route, loop: true, directed: true }));
    }
  }
  return tracks;
}

const line = (length: number, site: (i: number) => number) => Array.from({ length }, (_, i) => site(i));

function squareCircuit(rows: number, columns: number, depth: number): number[][] {
  const row = (index: number) => line(columns, (i) => index * columns + i);
  const column = (index: number) => line(rows, (i) => i * columns + index);
  return [row(depth), column(columns - 1 - depth), row(rows - 1 - depth).reverse(), column(depth).reverse()];
}

function triangularCircuit(size: number, depth: number): number[][] {
  const site = (row: number, place: number) => row * size - (row * (row - 1)) / 2 + place;
  const length = size - depth;
  return [
    line(length, (i) => site(depth, i)),
    line(length, (i) => site(i, length - 1 - i)),
    line(length, (i) => site(length - 1 - i, depth)),
  ];
}
