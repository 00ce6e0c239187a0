/** The values that loops and moves bind for the rules inside them. Each is -1 where nothing has bound it. */
import { ir } from "../../ir/index.js";
import type { Register } from "../../runtime/index.js";
import { LastMove, LevelLeak, maskList } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import type { Example } from "../example.js";
import { named, opt, words } from "../signature.js";
import * as t from "../types.js";

const A_DISC = { start: '(place "Disc1" 0)' };
const legal = (play: string, gives: string, given: Example["given"] = A_DISC) => ({
  given: { ...given, play },
  shows: "legal",
  gives,
});

const NUMBERS: readonly (readonly [Register, string, Omit<Example, "lud">])[] = [
  ["to", "The site that the move at hand ends on.", legal("(move Add (to (sites {1 2}) if:(= 2 #)))", "Disc1@C1")],
  [
    "between",
    "The site that the move at hand is passing over.",
    legal("(move Slide (from 0) E (between if:(< # 2)))", "A1-B1"),
  ],
  [
    "site",
    "The site that a loop over sites has reached.",
    { shows: "(forEach (sites {1 2}) if:(= 2 #))", gives: "{2}" },
  ],
  [
    "level",
    "The level of the piece that a loop has reached, from 0 at the bottom of its stack.",
    legal("(forEach Piece (move (from) (to (+ 1 #))))", "A1-B1"),
  ],
  [
    "value",
    "The number that a loop over numbers has reached.",
    { shows: "(all Values {1 2} if:(< # 3))", gives: "true" },
  ],
  [
    "player",
    "The player that a loop over players has reached.",
    legal("(forEach Player (move Add (to #)))", "Disc1@B1 Disc1@C1"),
  ],
  [
    "pips",
    "The pips of the die that `(forEach Die ...)` has reached.",
    legal('(do (roll) next:(forEach Die (move Add (piece "Disc1") (to #))))', "Disc1@C1", {
      equipment: '(piece "Disc" Each) (dice d:2 faces:{2 2} num:1)',
    }),
  ],
  ["track", "The track that an end rule's loop over tracks has reached.", { gives: "-1" }],
  ["edge", "The edge that a puzzle's loop over edges has reached.", { gives: "-1" }],
];

export const numberRegisters = NUMBERS.map(([name, doc, example]) =>
  ludeme({
    name,
    returns: t.int,
    doc,
    params: {},
    features: name === "level" ? ["stacks"] : [],
    examples: [{ lud: `(${name})`, ...example }],
    lower: (g) => (name === "level" ? g.use(LevelLeak).seen(g.get(name)) : g.get(name)),
    register: () => name,
  }),
);

export const fromRegister = ludeme({
  name: "from",
  returns: t.int,
  doc: "The site that the move at hand starts from. With `at:StartOfTurn`, where the first move of this turn began.",
  params: { at: opt(named(words("moment", ["StartOfTurn", "EndOfTurn"]))) },
  examples: [{ lud: "(from)", ...legal("(forEach Piece (move (from) (to (+ # 5))))", "A1-B2") }],
  lower(g, { at }) {
    if (at !== "StartOfTurn") return g.from;
    const { mover, turnFrom } = g.use(LastMove);
    return mover.get().eq(g.mover).select(turnFrom.get(), -1);
  },
  register: ({ at }) => (at === "StartOfTurn" ? undefined : "from"),
});

export const regionRegister = ludeme({
  name: "sites",
  returns: t.region,
  doc: "The group that a loop over groups has reached.",
  params: {},
  examples: [{ lud: "(sites)", ...legal("(forEach Group (move Remove #))", "xA1") }],
  lower(g) {
    const address = g.get("region");
    const none = g.rt.memo("no sites", () => g.rt.module.data(new Uint8Array(g.regions.bytes)));
    return g.regions.at(ir.pin(address.lt(0).select(none, address)));
  },
});

export const teamRegister = ludeme({
  name: "team",
  returns: t.ints,
  doc: "The players of the team that a loop over teams has reached.",
  params: {},
  examples: [
    {
      lud: "(team)",
      ...legal("(forEach Team (move Add (to (+ #))))", "Disc1@D1", { start: "(set Team 1 {P1 P2})" }),
    },
  ],
  lower: (g) => maskList(g.rt, g.get("team").atLeast(0)),
});

export const hint = ludeme({
  name: "hint",
  returns: t.int,
  doc: "The hint that a puzzle's loop has reached, or the one whose first site is `at`; -1 if there is none.",
  params: { type: opt(t.siteType), at: opt(named(t.int)) },
  examples: [
    { lud: "(hint Cell at:5)", given: { equipment: '(piece "Disc" Each) (hints {(hint {5 6} 9)})' }, gives: "9" },
  ],
  lower(g, { type = g.board.use, at }) {
    if (!at) return g.get("hint");
    const valueAt = (site: number) => g.equipment.hints[type].find(({ sites }) => sites[0] === site)?.value ?? -1;
    return g.board.table("hint", type, valueAt).get(at(g));
  },
});

export const edgeBetween = ludeme({
  name: "edge",
  returns: t.int,
  doc: "The edge that joins two vertices, or -1.",
  params: { a: t.int, b: t.int },
  examples: [{ lud: "(edge 1 0)", gives: "0" }],
  lower(g, args) {
    const [a, b] = [ir.hold(args.a(g)), ir.hold(args.b(g))];
    const { edges } = g.board.topology.graph;
    const joins = (edge: number, vertex: number) => edges[edge].from + edges[edge].to - vertex;
    const touching = (vertex: number) => g.board.topology.incident("Vertex", vertex, "Edge");
    const numbers = g.board.lists("edges at", "Vertex", touching).get(a);
    const ends = g.board.lists("far ends", "Vertex", (vertex) => touching(vertex).map((edge) => joins(edge, vertex)));
    const row = ends.get(a);
    return ir.search(-1, (answer) =>
      ir.range(0, row.length, (place) => ir.when(row.at(place).eq(b), () => answer(numbers.at(place)))),
    );
  },
});
