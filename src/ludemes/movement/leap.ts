import type { SiteUse, Topology } from "../../board/index.js";
import { COMPASS_DIRECTIONS, type Facing, isCompass, type WalkStep } from "../../board/index.js";
import { ir } from "../../ir/index.js";
import type { BoolCode, Scope } from "../../runtime/index.js";
import { type Cases, chooseCases, joinCases, onlyCase, pickCase } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { ludeme } from "../code.js";
import { choiceLudeme } from "../moves.js";
import { reads } from "../reading.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { forEachEnd, fromRegister, startingFrom, travel } from "./common.js";

/** Whether walks begin in every orthogonal direction, and the way in which they must lead, if any. */
type Manner = readonly [turns: boolean, toward: Facing | undefined];

const walkParams = { walks: list(t.walk) };
const rotationsParam = opt(named(t.bool), t.constant(true));

const truthOf = (g: Scope, code: BoolCode): Cases<boolean> => pickCase(g.rt, [false, true], () => code(g).ne(0));

/** Whether rows and columns change as they do toward one of the eight main compass points. */
function liesToward(topology: Topology, type: SiteUse, from: number, to: number, facing: Facing): boolean {
  if (!isCompass(facing) || COMPASS_DIRECTIONS.indexOf(facing) % 2 !== 0) return false;
  const north = topology.row(type, to) - topology.row(type, from);
  const east = topology.column(type, to) - topology.column(type, from);
  const gains: Record<string, number> = { N: north, S: -north, E: east, W: -east };
  return [...facing].every((letter) => gains[letter] > 0);
}

const endsOf =
  ({ board: { topology } }: Scope, type: SiteUse, walks: readonly (readonly WalkStep[])[]) =>
  (site: number, [turns, toward]: Manner) =>
    [...new Set(topology.walkEnds(type, site, walks, turns))]
      .filter((end) => !toward || liesToward(topology, type, site, end, toward))
      .sort((a, b) => a - b);

const given = { start: '(place "Disc1" 0)' };

export const leap = choiceLudeme({
  name: "leap",
  doc: "Moves a piece to where one of its `walks` ends, whatever lies on the way. Unless `rotations` is false, a walk may begin in any orthogonal direction; with `forward` it must lead the way that the piece faces.",
  params: {
    from: opt(clause.from),
    ...walkParams,
    forward: opt(named(t.bool), t.constant(false)),
    rotations: rotationsParam,
    to: clause.to,
  },
  concepts: ["Leap"],
  examples: [{ lud: "(leap (from 0) {{F F R F}} rotations:False (to))", given, shows: "(who at:9)", gives: "1" }],
  choice: {
    name: "move Leap",
    examples: [{ lud: "(move Leap (from 0) {{F F R F} {F F L F}} (to if:True))", given, gives: "A1-B3 A1-C2" }],
  },
  lower(g, { from, walks, forward, rotations, to }, out) {
    startingFrom(g, from, fromRegister, (start) => {
      const { type, site } = start;
      const facings = g.equipment.pieces.map((piece) => (piece.index > 0 ? piece.facing : undefined));
      const toward = chooseCases(
        g.rt,
        forward(g),
        () => pickCase(g.rt, facings, () => g.pieces.at(type, site).what()),
        () => onlyCase(undefined),
      );
      const atStart = g.with({ from: site });
      ir.when(from?.if?.(atStart) ?? true, () => {
        // Ludii works out the origin a second time, when (from) already holds it.
        const base = from?.site && reads(g, from.site, "from") ? from.site(atStart) : site;
        const manner = joinCases(g.rt, truthOf(atStart, rotations), toward, (...both): Manner => both);
        const ends = g.board.directed(`walks ${walks.join(";")}`, type, base, manner, endsOf(g, type, walks));
        forEachEnd(out, ends, (end) => {
          const atEnd = atStart.with({ to: end });
          const { header, action } = travel(start, end);
          ir.when(to.if?.(atEnd) ?? true, () =>
            out.add(header, (move) => {
              move.effects(atEnd, clause.gated(to.apply));
              move.main(action);
            }),
          );
        });
      });
    });
  },
});

export const sitesOfWalks = ludeme({
  name: "sites",
  returns: t.region,
  doc: "Where the `walks` from a site end, by default from `(from)`. Unless `rotations` is false, each may begin in any orthogonal direction.",
  params: { type: opt(t.siteType), site: opt(t.int, fromRegister), ...walkParams, rotations: rotationsParam },
  examples: [{ lud: "(sites 0 {{F F R F} {F F L F}})", gives: "{6 9}" }],
  lower(g, { type = g.board.use, site, walks, rotations }) {
    // This is also how `(sites {})` is read.
    if (walks.length === 0) return g.regions.fixed([]);
    const origin = ir.hold(site(g));
    const manner = joinCases(g.rt, truthOf(g, rotations), onlyCase(undefined), (...both): Manner => both);
    return g.board.directedRegion(`walks ${walks.join(";")}`, type, origin, manner, endsOf(g, type, walks));
  },
});
