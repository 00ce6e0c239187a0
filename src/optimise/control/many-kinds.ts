/**
 * Rejection sampling where the pieces have very many rules, as in the large shogis. One pass over the board sorts the
 * pieces by the bound on their moves, and only the rule of a piece that is drawn is run.
 */
import { ir, Table } from "../../ir/index.js";
import { forEachKind, offerOfGroup, offerOfGroups, type PieceGroup } from "../../ludemes/index.js";
import { Ghosts, Scope, type Sink, SiteSet } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { mayEnter, type Proposal, RejectionSampler } from "../sampling/rejection.js";
import { withStrategy } from "../sampling/strategy-sink.js";

export const SORTED_PIECES = new FastPath("pieces of very many kinds are drawn before their rules are asked");

/** With fewer rules, times the words of a set, it is quicker to enter each kind by its bitboard. */
const LEAST_WORK = 80;
/** A piece counts as the least of these numbers of candidates that will do. */
const BOUNDS = [4, 16, 64, 256, 1024];

interface Member {
  readonly group: PieceGroup;
  readonly proposal: Proposal;
}

/** Tries a candidate of whichever of these pieces stands on its origin. */
function commonProposal(g: Scope, members: readonly Member[], bound: number): Proposal {
  const { rt, pieces } = g;
  const func = rt.module.func(`try one of ${bound} candidates`, { params: 3, result: "i32" }, (from, level, choice) =>
    ir.search(false, (answer) =>
      ir.dispatch(
        pieces.at(undefined, from).what(),
        members.map(({ group, proposal }) => ({
          values: group.kinds.map(({ index }) => index),
          body: () =>
            ir.when(choice.lt(proposal.candidates), () => answer(ir.call(proposal.func, from, level, choice))),
        })),
      ),
    ),
  );
  return g.use(RejectionSampler).register("origins", bound, func);
}

function enterSorted(g: Scope, members: readonly Member[]): void {
  const { regions, pieces, equipment } = g;
  const { type, sites } = members[0].group.area;
  const boundOf = ({ proposal }: Member) => BOUNDS.findIndex((bound) => proposal.candidates <= bound);
  // A last set takes the pieces that do not enter.
  const sets = new Array<number>((equipment.players + 2) * equipment.pieces.length).fill(BOUNDS.length);
  for (const member of members)
    for (const { owner, index } of member.group.kinds) sets[owner * equipment.pieces.length + index] = boundOf(member);
  const table = new Table(sets, BOUNDS.length);
  const sorted = ir.scratch((BOUNDS.length + 1) * regions.bytes);
  ir.fill(sorted, 0, (BOUNDS.length + 1) * regions.bytes);
  const row = ir.pin(g.mover.mul(equipment.pieces.length));
  pieces
    .occupied(type)
    .intersection(sites)
    .forEach((site) => {
      const set = table.get(row.add(pieces.at(type, site).what()));
      new SiteSet(regions, ir.pin(sorted.add(set.mul(regions.bytes)))).add(site);
    });
  for (const [i, bound] of BOUNDS.entries()) {
    const alike = members.filter((member) => boundOf(member) === i);
    if (alike.length > 0)
      g.use(RejectionSampler).enter(commonProposal(g, alike, bound), 1, (add) =>
        add(regions.at(sorted.add(i * regions.bytes))),
      );
  }
}

export const sortedPieces = override(offerOfGroups, (plain, g, groups, out) => {
  if (groups.length * g.regions.words < LEAST_WORK) return plain(g, groups, out);
  const [{ area, areMovers }] = groups;
  const isPlain = area.type === g.board.use && area.types.length === 1 && !g.pieces.stacked && !g.use(Ghosts).possible;
  const isFixed = area.sites.fixed !== undefined && area.onlyTop.constant !== undefined;
  if (!areMovers || !isPlain || !isFixed || !mayEnter(g, out)) return plain(g, groups, out);
  const sampler = g.use(RejectionSampler);
  const members = groups.flatMap((group) => {
    const proposal = sampler.proposalOf(group.rule, out, "origins", BOUNDS.at(-1));
    return proposal ? [{ group, proposal }] : [];
  });
  if (members.length === 0) return plain(g, groups, out);
  SORTED_PIECES.take(g.rt);
  const listing = withStrategy(out, { untouched: undefined });
  // An engine may never optimise one huge function, so each rule gets its own.
  const apart = (name: string, body: (inner: Scope) => void) =>
    ir.call(g.rt.module.func(name, {}, () => void body(Scope.routine(g.rt, true))));
  const offer = (group: PieceGroup, sink: Sink) =>
    apart(`moves of ${group.kinds[0].baseName}`, (inner) =>
      offerOfGroup(
        inner,
        { ...group, forEachKind: (body) => forEachKind(inner, group.kinds, inner.mover, body) },
        sink,
      ),
    );
  ir.when(sampler.open, () => apart("sort the pieces", (inner) => enterSorted(inner, members)));
  for (const group of groups)
    if (members.some((member) => member.group === group)) ir.unless(sampler.open, () => offer(group, listing));
    else offer(group, out);
});
