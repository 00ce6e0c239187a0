import type { SiteUse, Topology } from "../../board/index.js";
import {
  boardlessGraph,
  buildTrack,
  mancalaGraph,
  surakartaGraph,
  surakartaTracks,
  type Track,
} from "../../board/index.js";
import { Fault, located } from "../../language/index.js";
import type { RangeCode } from "../../runtime/index.js";
import { staticLudeme, type Use } from "../declaration.js";
import { dim, graph } from "../graph/types.js";
import { role } from "../roles.js";
import { anyOf, category, list, mapped, named, oneOrMore, opt, words } from "../signature.js";
import * as t from "../types.js";
import { numberIn } from "./names.js";
import { type BoardPlan, type Item, item } from "./types.js";

type TrackPlan = (topology: Topology) => Track;

const track = category<TrackPlan>("track", "A route across the board.");
const trackStep = category<number>("track step", "One leg of a track.");
const values = category<readonly [SiteUse, RangeCode]>("values", "The values that a puzzle allows.");

const largeStack = opt(named(t.flag), false);
const features = (args: { readonly largeStack: boolean }) => [args.largeStack && "stacks"];
const laying = (plans: readonly TrackPlan[]) => (topology: Topology) => plans.map((plan) => plan(topology));
const example = (lud: string, shows: string, gives: string) => ({ lud, given: { board: "#" }, shows, gives });

/** The board is made later, and its faults still belong here. */
function boardAt({ form }: Use, plan: BoardPlan): Item {
  const { tracks } = plan;
  return {
    board: {
      ...plan,
      graph: (use) => located(form, () => plan.graph(use)),
      tracks: tracks && ((topology) => located(form, () => tracks(topology))),
    },
  };
}

export const boardLudeme = staticLudeme({
  name: "board",
  returns: item,
  doc: "A board with the shape of a graph, played on the type of site that `use` names. A board with `values` has no tracks.",
  params: {
    graph,
    tracks: opt(oneOrMore(track), []),
    values: opt(oneOrMore(values)),
    use: opt(named(t.siteType), "Cell"),
    largeStack,
  },
  features,
  examples: [example("(board (rectangle 2 3) use:Vertex)", "(sites Board)", "{0 1 2 3 4 5}")],
  build: ({ tracks, values: ranges, ...plan }, use) =>
    boardAt(use, { ...plan, ...(ranges ? { values: Object.fromEntries(ranges) } : { tracks: laying(tracks) }) }),
});

export const mancalaBoard = staticLudeme({
  name: "mancalaBoard",
  returns: item,
  doc: "Rows of holes, numbered from the bottom left. Unless `store` is None, the first and last sites are stores at the two ends.",
  params: {
    rows: t.integer,
    columns: t.integer,
    store: opt(named(words("store type", ["None", "Outer", "Inner"])), "Outer"),
    numStores: opt(named(t.integer), 2),
    largeStack,
    tracks: opt(oneOrMore(track), []),
  },
  features,
  concepts: ["MancalaBoard"],
  examples: [example("(mancalaBoard 2 6)", "(count Sites in:(sites Board))", "14")],
  build: (a, use) =>
    boardAt(use, {
      graph: () => mancalaGraph(a.rows, a.columns, a.store, a.numStores),
      use: "Vertex",
      largeStack: a.largeStack,
      tracks: laying(a.tracks),
    }),
});

export const surakartaBoard = staticLudeme({
  name: "surakartaBoard",
  returns: item,
  doc: "A square or triangular board of vertices with `loops` circuits as tracks, the outermost `from` lines in from the rim.",
  params: { graph, loops: opt(named(t.integer)), from: opt(named(t.integer)), largeStack },
  features,
  concepts: ["Track"],
  examples: [example("(surakartaBoard (square 4))", '(sites Track "Track1F")', "{1 2 4 5 6 7 8 9 10 11 13 14}")],
  build: (a, use) =>
    boardAt(use, {
      graph: () => surakartaGraph(a.graph),
      use: "Vertex",
      largeStack: a.largeStack,
      tracks: (topology) => surakartaTracks(topology, a),
    }),
});

export const boardless = staticLudeme({
  name: "boardless",
  returns: item,
  doc: "A table on which the pieces themselves make the board. It is a large grid of cells, whose side may be given.",
  params: { tiling: words("boardless tiling", ["Square", "Triangular", "Hexagonal"]), size: opt(dim), largeStack },
  features,
  concepts: ["Boardless"],
  examples: [example("(boardless Square 5)", "(centrePoint)", "12")],
  build: (a, use) =>
    boardAt(use, {
      graph: () => boardlessGraph(a.tiling, a.size),
      use: "Cell",
      largeStack: a.largeStack,
      boardless: true,
    }),
});

export const trackLudeme = staticLudeme({
  name: "track",
  returns: track,
  doc: 'A named route, as a list of sites or as text such as "0,E,N1,W,End", in which a direction runs to the rim or for the steps that follow it.',
  params: {
    name: t.string,
    route: anyOf(list(t.integer), t.string, list(trackStep)),
    loop: opt(named(t.flag)),
    owner: opt(anyOf(t.integer, mapped(role, numberIn))),
    directed: opt(named(t.flag)),
  },
  concepts: ["Track"],
  examples: [
    {
      lud: '(track "Course" "0,E,N1")',
      given: { board: "(board (square 4) #)" },
      shows: '(sites Track "Course")',
      gives: "{0 1 2 3 7}",
    },
  ],
  build:
    (description, { form }) =>
    (topology) =>
      located(form, () => buildTrack(topology, description)),
});

export const trackStepLudeme = staticLudeme({
  name: "trackStep",
  returns: trackStep,
  doc: "Not supported: Ludii reads a track made of these and leaves it without sites.",
  params: { step: anyOf(t.integer, t.facing, words("track step", ["Off", "End", "Repeat"])) },
  examples: [],
  build() {
    throw new Fault("unsupported", "A track made of (trackStep ...) is not supported.", {
      suggestion: 'Write the route as text, such as "0,E,N1,W".',
    });
  },
});

export const valuesLudeme = staticLudeme({
  name: "values",
  returns: values,
  doc: "The range of values that a puzzle allows on one type of site.",
  params: { type: t.siteType, range: t.range },
  examples: [
    { lud: "(values Cell (range 1 4))", given: { board: "(board (square 2) #)" }, shows: "(count Cells)", gives: "4" },
  ],
  build: ({ type, range }) => [type, range] as const,
});
