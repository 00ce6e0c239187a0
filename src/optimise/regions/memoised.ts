/**
 * Memoisation of a costly part of the rules that is asked again and again, as in a loop that it does not depend on. The
 * memo lies outside the state and holds a copy of all that the part reads, so no change of the state can make it wrong.
 */
import { type Expr, ir } from "../../ir/index.js";
import { type clause, evaluated, results, someUse, t, type Use } from "../../ludemes/index.js";
import type { Code, Field, Runtime } from "../../runtime/index.js";
import { outlined, Pieces, Region, Scope, SiteSet } from "../../runtime/index.js";
import { type Effects, effectsOf } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";

export const MEMOISED = new FastPath("a costly value is kept until something that it reads has changed");

/** The ludemes that do much for each of many sites. Only rules that have one are analysed. */
const LOOPING = new Set(["forEach", "sites Direction", "sites To", "sites From", "count Groups"]);
/** The operations that a part must take, by itself and for each word that it reads. */
const LEAST_COST = 3000;
const COST_PER_WORD = 4;

/** Whether these fields follow from the kind, the owner and the count on each site. */
const followsPieces = ({ bits }: Pieces, field: Field) => Object.values(bits).includes(field);

const wordsIn = (fields: readonly Field[]) => fields.reduce((sum, { bytes }) => sum + bytes / 8, 0);

/** The fields that settle a value, or undefined if it depends on something else too. */
function inputsOf(rt: Runtime, effects: Effects): Field[] | undefined {
  const pieces = rt.use(Pieces);
  const { fields } = rt.layout;
  if (effects.reads(({ name }) => !fields.some((field) => field.name === name))) return undefined;
  const read = fields.filter((field) => effects.reads(field));
  const { what, who } = pieces.fields;
  const sources = [what, who, ...(pieces.counted || pieces.covering ? [pieces.amount] : [])];
  const underived = [...new Set(read.flatMap((field) => (followsPieces(pieces, field) ? sources : [field])))];
  return wordsIn(underived) < wordsIn(read) ? underived : read;
}

/** A copy of some fields. */
class Snapshot {
  private readonly copies: readonly (readonly [Field, number])[];

  constructor(rt: Runtime, fields: readonly Field[]) {
    const ascending = fields.toSorted((a, b) => a.bytes - b.bytes);
    this.copies = ascending.map((field) => [field, rt.module.data(new Uint8Array(8 * Math.ceil(field.bytes / 8)))]);
  }

  isCurrent(): Expr {
    return ir.all(
      ...this.copies.map(
        ([field, copy]) =>
          () =>
            isCopy(field, copy),
      ),
    );
  }

  take(): void {
    for (const [field, copy] of this.copies) ir.copy(ir.int(copy), field.readOnlyStart(), field.bytes);
  }
}

function isCopy(field: Field, copy: number): Expr {
  const [width, size] = field.bytes < 8 ? (["u8", 1] as const) : (["i64", 8] as const);
  const change = (at: Expr) => ir.load(width, field.readOnlyStart().add(at)).xor(ir.load(width, at, copy));
  // The last word may overlap the one before it.
  const changes = ir.variable(change(ir.int(field.bytes - size)));
  const gather = (places: readonly Expr[]) => changes.set(places.map(change).reduce((a, b) => a.or(b), changes));
  const [count, atOnce] = [Math.floor(field.bytes / size), 8];
  const rounds = Math.floor(count / atOnce);
  const run = (first: Expr, length: number) => Array.from({ length }, (_, i) => first.add(i * size));
  gather(run(ir.int(rounds * atOnce * size), count % atOnce));
  if (rounds > 0) ir.range(0, rounds, (round) => gather(run(ir.pin(round.mul(atOnce * size)), atOnce)));
  return changes.not();
}

/** Where the code at hand lies: within a loop over sites or values, and within a memo. A memo starts outside any loop. */
const placeOf = (rt: Runtime) => rt.memo(placeOf, () => ({ isLooped: false, isInMemo: false }));

const isLooping = ({ ludeme, args }: Use) =>
  ludeme === results ? (args.from as clause.Sites).region !== undefined : LOOPING.has(ludeme.name);

const isValue = ({ ludeme: { returns } }: Use) => returns === t.region || returns === t.int || returns === t.bool;

type Value = Expr | Region;

interface Memo {
  readonly snapshot: Snapshot;
  /** The addresses of a flag that it holds a value, and of that value. */
  readonly isSet: number;
  readonly value: number;
  /** What was last built for the value. Only its bounds may be used. */
  built?: Value;
}

function memoOf(g: Scope, use: Use, code: Code<Value>, compute: Code<Value>): Memo | undefined {
  const { rt } = g;
  return rt.memo(`memo of ${use.shape}`, () => {
    const effects = effectsOf(g, code);
    if (effects.draws || effects.writes() || effects.readsRegister() || effects.cost < LEAST_COST) return undefined;
    // Lowering asks for the fields, so that they can be found. It also shows a value that is known already.
    const isFixed = ir.dryRun(() => {
      const value = compute(Scope.routine(rt));
      return (value instanceof Region ? value.fixed : value.constant) !== undefined;
    });
    const inputs = isFixed ? undefined : inputsOf(rt, effects);
    const words = wordsIn(inputs ?? []);
    if (!inputs || effects.cost < LEAST_COST + COST_PER_WORD * words) return undefined;
    const room = (bytes: number) => rt.module.data(new Uint8Array(bytes));
    return { snapshot: new Snapshot(rt, inputs), isSet: room(8), value: room(g.regions.bytes) };
  });
}

function refresh(g: Scope, memo: Memo, compute: Code<Value>): undefined {
  const { snapshot, isSet, value } = memo;
  ir.unless(
    ir.all(ir.load("i32", isSet), () => snapshot.isCurrent()),
    () => {
      const built = compute(g);
      if (built instanceof Region) new SiteSet(g.regions, ir.int(value)).assign(built);
      else ir.store("i32", value, built);
      snapshot.take();
      ir.store("i32", isSet, 1);
      memo.built = built;
    },
  );
}

function recalled(g: Scope, use: Use, code: Code<Value>, compute: Code<Value>): Value | undefined {
  const memo = memoOf(g, use, code, compute);
  if (!memo) return undefined;
  MEMOISED.take(g.rt);
  outlined(g, `recall ${use.ludeme.name} ${use.shape}`, {}, (inner) => refresh(inner, memo, compute));
  const { built, value } = memo;
  if (!built) return undefined;
  if (!(built instanceof Region)) return ir.pin(ir.load("i32", value)).within(built.min, built.max);
  const sites = g.regions.at(ir.int(value), Math.min(built.limit, g.regions.capacity)).settled();
  // The memo holds only bits, so a rule that wants the overflow works the set out in place.
  return built.overflow ? sites.withOverflow((visit) => (compute(g) as Region).overflow?.(visit)) : sites;
}

export const memoised = override(evaluated, (plain, g, use, code, anew) => {
  const place = placeOf(g.rt);
  const building = (scope: Scope, within: typeof place) => {
    const before = { ...place };
    Object.assign(place, within);
    const value = plain(scope, use, code, anew);
    Object.assign(place, before);
    return value as Value;
  };
  // A rule of moves may be built here and run elsewhere, as a consequence is.
  if (use.ludeme.returns === t.moves) return building(g, { isLooped: false, isInMemo: false });
  const { isInMemo } = place;
  const isLooped = place.isLooped || g.bindsAny;
  const loops = (one: Use) => isLooping(one) || (isInMemo && one.ludeme.name === "sites Around");
  const isCandidate = isLooped && isValue(use) && !g.pieces.stacked && someUse(use, loops);
  const compute = (scope: Scope) => building(scope, { isLooped: false, isInMemo: true });
  return (isCandidate && recalled(g, use, code as Code<Value>, compute)) || building(g, { isLooped, isInMemo });
});
