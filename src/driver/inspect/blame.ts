/**
 * What makes a move illegal, found by counterfactuals: the moves are listed again with a test overruled, and the test
 * is to blame only if the move then turns up. A uniform-cost search adds the tests that come to be asked in that way.
 */
import { LudError } from "../../language/index.js";
import type { Lister, Listing } from "./inspector.js";
import { type Address, type Evaluation, offersOf, within } from "./recorder.js";
import type { Target } from "./target.js";

export interface Blame {
  /** Each is to be overruled, with this answer. */
  readonly overruled: ReadonlyMap<Address, number>;
  /** A rule that is then offered the move, and leaves it out. Without one the move is then legal. */
  readonly dropper?: Address;
}

const MOST_RUNS = 400;
const MOST_EVALUATIONS = 600_000;
const MOST_BLAMES = 3;

interface Attempt extends Blame {
  readonly cost: number;
  /** What was asked in the run that it comes from, and so is tried by other attempts. */
  readonly asked: ReadonlySet<Address>;
}

/** The ways to overrule an evaluation for the sake of a move. A change close to the move costs least. */
function changesOf(one: Evaluation, target: Target, isFirst: boolean): { answer: number; cost: number }[] {
  const { probe, registers, value, move } = one;
  const differs = (register = -1, site?: { index: number }) => register >= 0 && site && register !== site.index;
  if (probe.isConstant || differs(registers.from, target.from)) return [];
  if (probe.kind === "filter") return value === 0 && move && target.fits(move) ? [{ answer: 1, cost: 2 }] : [];
  const isAside = differs(registers.to, target.to) && !(target.isBare && registers.from === target.to?.index);
  if (probe.kind === "test") return [{ answer: 1, cost: isAside ? 3 : 2 }];
  // To put another site in the place of one is a free hand, and is kept to the rules that really ran.
  if (!probe.end || (probe.kind === "number" && (!isFirst || probe.ludeme?.name === "from"))) return [];
  const from = target.from ?? (target.isBare ? target.to : undefined);
  const sites = { from: [from], to: [target.to], either: [target.to, target.from] }[probe.end];
  const cost = probe.kind === "sites" && probe.end === "to" ? 2 : 3;
  return sites.flatMap((site) => (site ? { answer: site.index + 1, cost } : []));
}

/** The rule that has the move in a list of its own, and neither passes it on nor has a test refuse it. */
function dropperOf(root: Evaluation, target: Target): Evaluation | undefined {
  const fits = ({ move }: Evaluation) => move !== undefined && target.fits(move);
  return [...within(root)].find(
    (rule) =>
      rule.probe.ludeme?.name !== "do" &&
      rule.children.some((child) => child.probe.kind === "list" && offersOf(child).some(fits)) &&
      !rule.children.some((child) => child.probe.kind === "filter" && fits(child)) &&
      !offersOf(rule).some(fits),
  );
}

/** An overruled test can lead the rules where they fail, or ask chance for what it has not drawn. */
function attempt(list: Lister, { overruled }: Blame): Listing | undefined {
  try {
    return list({ overruled });
  } catch (error) {
    if (error instanceof LudError || error instanceof RangeError || error instanceof WebAssembly.RuntimeError) return;
    throw error;
  }
}

/** The cheapest blames. `isWhole` is false if the search was cut short. */
export function findBlames(list: Lister, target: Target): { blames: Blame[]; isWhole: boolean } {
  const queue: Attempt[] = [{ overruled: new Map(), cost: 0, asked: new Set() }];
  const blames: Attempt[] = [];
  let [runs, evaluations, isCut] = [0, 0, false];
  for (; runs < MOST_RUNS && evaluations < MOST_EVALUATIONS && blames.length < MOST_BLAMES; runs++) {
    const next = queue.shift();
    if (!next || next.cost > (blames.at(0)?.cost ?? next.cost)) break;
    const listing = attempt(list, next);
    if (!listing) continue;
    const { root, count } = listing.recorder;
    evaluations += count;
    isCut ||= listing.recorder.isCut;
    const isLegal = listing.moves.some(target.fits);
    const dropper = isLegal ? undefined : dropperOf(root, target);
    if (isLegal || dropper) {
      blames.push({ ...next, dropper: dropper?.address });
      continue;
    }
    const all = [...within(root)];
    const asked = new Set(all.map(({ address }) => address));
    const fresh = all.filter(({ address }) => !next.asked.has(address));
    // A test that is written nowhere is the one that an author is least likely to think of, so it is told first.
    for (const one of fresh.sort((a, b) => Number(!a.probe.implied) - Number(!b.probe.implied)))
      for (const { answer, cost } of changesOf(one, target, runs === 0))
        queue.push({ overruled: new Map(next.overruled).set(one.address, answer), cost: next.cost + cost, asked });
    queue.sort((a, b) => a.cost - b.cost);
  }
  return { blames, isWhole: !isCut && (blames.length > 0 || queue.length === 0) };
}
