/** Alpha-beta search with expectations over chance, as a companion module. One seat and its allies play against the rest. */
import { type Expr, ir, type Variable } from "../../ir/index.js";
import { Effort } from "./effort.js";
import { Expectation } from "./expectation.js";
import { Frames, MOST_PLIES } from "./frames.js";
import type { Searcher } from "./live.js";
import { Material } from "./material.js";
import { ENTRY, Ordering } from "./ordering.js";
import { Repetition, SEEN } from "./repetition.js";
import type { Results } from "./results.js";
import { BOTTOMLESS, BOUND, Transpositions } from "./transpositions.js";
import { DELAY, delayed, INFINITE, LEAD, NARROW, PLY, RESULT, type Routine, routine, type Window } from "./window.js";

/** The odds of capturing that a move needs to be tried at the horizon. */
const ODDS = { afterCapture: 0.01, afterQuiet: 0.5 };
/** From this place in the order on, a plain move is first searched less deeply. */
const FIRST_LATE = 2;

export interface NegamaxStyle {
  readonly seeksCaptures: boolean;
  readonly boardSites: number;
}

export interface NegamaxExports {
  /** Of the last `value`: the positions that it reached, whether it was halted, and how many values it guessed. */
  readonly positions: WebAssembly.Global;
  readonly isHalted: WebAssembly.Global;
  readonly guesses: WebAssembly.Global;
  draw(die: number, count: number): number;
  /**
   * Takes the live state for the root, copies it to `copy`, and gives where that ends. What was stored under another
   * `version` is not found. The stack ends at `limit`.
   */
  open(copy: number, seed: number, version: number, tableBytes: number, age: number, limit: number): number;
  /** The value of a move from the root. It halts after `allowance` positions. */
  value(
    copy: number,
    record: number,
    free: number,
    depth: number,
    allowance: number,
    alpha: number,
    beta: number,
    overrun: number,
  ): number;
}

type Arguments<Name extends string> = Record<Name, Expr>;
type OfMove = "copy" | "record" | "free" | "capturesOnly";
type OfPosition = "free" | "isMidTurn" | "followsCapture";
type OfList = "copy" | "start" | "end" | "favourite" | "odds" | "standing";

const real = ir.f64;
const i32 = "i32";

export class Negamax {
  private readonly table: Transpositions;
  private readonly material: Material;
  private readonly ordering: Ordering;
  private readonly frames: Frames;
  private readonly effort: Effort;
  private readonly chance: Expectation;
  private readonly repetition: Repetition;
  private readonly seat: Variable;
  private readonly salt: Variable;
  private readonly limit: Variable;
  /** Whether the move that was last made took a piece. */
  private readonly captured: Variable;
  /** The place in its list of the move that `best` has just found. */
  private readonly bestPlace: Variable;
  private readonly afterMove: Routine<OfMove>;
  private readonly search: Routine<OfPosition>;
  private readonly best: Routine<OfList>;

  constructor(
    private readonly live: Searcher,
    private readonly results: Results,
    private readonly style: NegamaxStyle,
  ) {
    const { module } = live;
    this.table = new Transpositions(live);
    this.material = new Material(live, style.boardSites);
    this.ordering = new Ordering(live, this.material);
    this.frames = new Frames(live);
    this.effort = new Effort(live);
    this.chance = new Expectation(live, this.frames, this.effort);
    this.repetition = new Repetition(live, this.frames);
    this.seat = module.global("seat");
    this.salt = module.global("salt");
    this.limit = module.global("limit");
    this.captured = module.global("captured");
    this.bestPlace = module.global("bestPlace");
    const ofMove = { copy: i32, record: i32, free: i32, capturesOnly: i32 } as const;
    const ofPosition = { free: i32, isMidTurn: i32, followsCapture: i32 } as const;
    const ofList = { copy: i32, start: i32, end: i32, favourite: i32, odds: "f64", standing: "f64" } as const;
    this.afterMove = routine(module, "afterMove", ofMove, this.buildAfterMove.bind(this));
    this.search = routine(module, "search", ofPosition, this.buildSearch.bind(this));
    this.best = routine(module, "best", ofList, this.buildBest.bind(this));

    module.exported("open", { params: 6, result: i32 }, (copy, seed, version, tableBytes, age, limit) => {
      live.seed.set(seed);
      this.table.open(tableBytes, age);
      this.limit.set(limit);
      this.seat.set(live.seatOf(live.mover()));
      this.salt.set(this.seat.add(version.mul(64)).mul(0x9e3779b1));
      this.frames.at(0).key.set(live.key(copy).narrow());
      return live.game("saveAt", copy);
    });
    const signature = { params: [i32, i32, i32, i32, i32, "f64", "f64", "f64"], result: "f64" } as const;
    module.exported("value", signature, (copy, record, free, depth, allowance, alpha, beta, overrun) => {
      this.effort.begin(allowance);
      live.game("restoreFrom", copy);
      this.frames.at(1).cause.set(live.actionIn(record));
      return this.afterMove({ depth, ply: ir.int(0), alpha, beta, overrun }, { copy, record, free, capturesOnly: 0 });
    });
  }

  /**
   * The value of a move for the camp that makes it. The state before it is live, and has a copy at `copy`. With
   * `capturesOnly`, a move that takes nothing is worthless.
   */
  private buildAfterMove(window: Window, { copy, record, free, capturesOnly }: Arguments<OfMove>): Expr {
    const { live } = this;
    const [mover, wasOurs] = [live.mover(), this.isOurTurn()];
    const play = () => {
      live.game("playAt", record, free);
      this.effort.countPosition();
    };
    return this.chance.afterPlaying(window, copy, play, ({ depth, ply, alpha, beta, overrun }) => {
      const side = live.sideOf(this.seat);
      const captures = ir.variable(0);
      const value = ir.search(real(-INFINITE), (answer) => {
        ir.when(live.hasFinished(side), () => answer(this.resultFor(side, ply).mul(wasOurs.select(1, -1))));
        if (this.style.seeksCaptures) captures.set(this.material.hasCaptured(mover, copy));
        const goesOn = live.players > 1 ? live.mover().eq(mover) : ir.int(0);
        ir.when(capturesOnly.and(captures.or(goesOn).not()), () => answer(real(-INFINITE)));
        const stays = this.isOurTurn().eq(wasOurs);
        const below = {
          depth: depth.sub(goesOn.select(PLY / 2, PLY)),
          ply: ply.add(1),
          alpha: stays.select(alpha, beta.negate()),
          beta: stays.select(beta, alpha.negate()),
          overrun,
        };
        const args = { free, isMidTurn: goesOn.and(stays), followsCapture: captures };
        answer(this.search(below, args).mul(stays.select(1, -1)));
      });
      this.captured.set(captures);
      return value;
    });
  }

  /** The value of the live state, which is not the end of the game. */
  private buildSearch(window: Window, { free, isMidTurn, followsCapture }: Arguments<OfPosition>): Expr {
    const { live, table, repetition } = this;
    const { guesses, isHalted } = this.effort;
    const { depth, ply, overrun } = window;
    const [alpha, beta] = [ir.variable(window.alpha), ir.variable(window.beta)];
    const hasChance = live.manifest.features.chanceInPlay;
    const guessesBefore = ir.hold(guesses);
    const isOurs = ir.pin(this.isOurTurn());
    const seen = ir.variable(SEEN.never);
    const found = ir.search(real(0), (answer) => {
      // 1. At the horizon a turn is finished and captures are followed up (quiescence), while the mover may stand pat.
      const [standing, odds] = [ir.variable(real(-INFINITE)), ir.variable(real(0))];
      const isTooDeep = ply.ge(MOST_PLIES);
      ir.when(isTooDeep.or(depth.le(0).and(isMidTurn.and(overrun.ge(1)).not())), () => {
        guesses.increment();
        standing.set(live.evaluate(live.sideOf(this.seat), free).mul(isOurs.select(1, -1)));
        ir.when(!this.style.seeksCaptures || standing.ge(beta).or(overrun.lt(1)).or(isTooDeep), () => answer(standing));
        odds.set(followsCapture.select(real(ODDS.afterCapture), ODDS.afterQuiet));
        ir.unless(this.ordering.expectsCaptures(odds), () => answer(standing));
      });

      // 2. The position may have come up before: in this line, in the match, or in another line.
      const [low, high, favourite] = [ir.variable(0), ir.variable(0), ir.variable(-1)];
      ir.when(depth.gt(0), () => {
        const key = live.key(free);
        low.set(key.narrow());
        high.set(key.shrU(32).narrow().xor(this.salt).add(live.counterHash()));
        ir.unless(hasChance || isMidTurn, () => seen.set(repetition.find(low, ply)));
        if (repetition.isIdle) ir.when(seen.eq(SEEN.inLine), () => answer(repetition.cycle));
        ir.when(seen, () => repetition.adjust(alpha, beta, seen, isOurs));
        table.ifFound(low, high, (entry) => {
          const value = delayed(entry.value, ply);
          const cuts = entry.bound.eq(BOUND.lower).select(value.ge(beta), value.le(alpha));
          ir.when(entry.depth.ge(depth).and(cuts.or(entry.bound.eq(BOUND.exact))), () => {
            guesses.increment(entry.depth.ne(BOTTOMLESS));
            answer(value);
          });
          favourite.set(entry.move);
        });
      });
      this.frames.at(ply).key.set(low);

      // 3. The moves are searched once for each throw that can lie behind them.
      const start = live.game("saveAt", free);
      const { value, isChancy } = this.chance.afterListing({ ...window, alpha, beta }, free, start, (within, end) =>
        this.best(within, { copy: free, start, end, favourite, odds, standing }),
      );

      // 4. What was found is kept.
      ir.when(depth.gt(0).and(isHalted.not()), () => {
        const failsLow = value.le(alpha);
        const bound = value.ge(beta).select(BOUND.lower, failsLow.select(BOUND.upper, BOUND.exact));
        table.store(low, high, {
          value: delayed(value, ply.negate()),
          depth: guesses.eq(guessesBefore).select(BOTTOMLESS, depth),
          bound: isChancy.select(BOUND.exact, bound),
          move: isChancy.select(-1, failsLow.select(favourite, this.bestPlace)),
        });
      });
      answer(value);
    });
    guesses.increment(seen.ne(SEEN.never).and(found.abs().le(1)));
    return ir.choose(
      seen,
      () => repetition.discount(found, seen, isOurs),
      () => found,
    );
  }

  /** The value of the best of the moves from `start` to `end`, or `standing` if that is more. */
  private buildBest(window: Window, { copy, start, end, favourite, odds, standing }: Arguments<OfList>): Expr {
    const { live, ordering } = this;
    const { isHalted } = this.effort;
    const { depth, ply, beta, overrun } = window;
    // The game's module reports that the stack is full, and the host then makes it larger.
    ir.when(end.add(end.sub(start)).gt(this.limit), () => void live.game("saveAt", this.limit));
    const [frame, nextFrame] = [this.frames.at(ply), this.frames.at(ply.add(1))];
    const free = ir.hold(ordering.enter(start, end, frame, favourite, odds));
    const size = free.sub(end).div(ENTRY.bytes);
    const capturesOnly = standing.gt(-INFINITE);
    const choices = capturesOnly.select(size.float().sqrt(), size).atLeast(2);
    const rest = ir.pin(depth.gt(0).select(overrun, overrun.div(choices)));
    // A forced move costs little, and so takes less depth.
    const isForced = size
      .eq(1)
      .and(depth.gt(0))
      .and(ply.le(MOST_PLIES / 3));
    const full = depth.add(isForced.mul(PLY / 2));
    const [most, alpha, best] = [ir.variable(standing), ir.variable(window.alpha.atLeast(standing)), ir.variable(0)];
    ir.range(0, size, (tried, moves) => {
      ir.when(alpha.ge(beta).or(isHalted), moves.break);
      const entry = ENTRY.at(end, tried);
      ordering.promote(entry, tried, free);
      nextFrame.cause.set(entry.action.get());
      // Principal variation search: all but the first move are expected to fail, which a narrow window shows sooner.
      const isScouted = tried.gt(0).and(depth.gt(PLY));
      const high = ir.variable(isScouted.select(alpha.add(NARROW), beta));
      const isLate = isScouted.and(tried.ge(FIRST_LATE)).and(ordering.isPlain(entry));
      const reach = ir.variable(isLate.select(depth.sub(reductionOf(depth, tried)).atLeast(PLY), full));
      const value = ir.variable(real(0));
      ir.loop((again) => {
        live.game("restoreFrom", copy);
        const below = { depth: reach, ply, alpha, beta: high, overrun: rest };
        value.set(this.afterMove(below, { copy, record: entry.record.get(), free, capturesOnly }));
        ir.when(value.le(alpha).or(isHalted), again.break);
        ir.when(reach.lt(full), () => {
          reach.set(full);
          again.continue();
        });
        ir.unless(high.lt(beta).and(value.lt(beta)), again.break);
        high.set(beta);
      });
      ordering.noteMade(entry, this.captured);
      most.set(most.atLeast(value));
      ir.when(value.gt(alpha), () => {
        alpha.set(value);
        best.set(entry.address);
      });
    });
    ir.when(best.ne(0).and(depth.gt(0)).and(isHalted.not()), () =>
      ordering.noteBest(end, ENTRY.at(best), frame, depth),
    );
    this.bestPlace.set(best.select(ENTRY.at(best).place.get(), -1));
    return most;
  }

  /** A payoff is worth what it is, whenever it comes. */
  private resultFor(side: Expr, ply: Expr): Expr {
    const { results } = this;
    const value = results.pointsOf(side).mul(2).sub(1);
    if (results.payoffs) return value;
    return value.mul(real(RESULT).sub(ply.float().mul(DELAY))).add(results.leadOf(side).mul(LEAD));
  }

  private isOurTurn(): Expr {
    const { live } = this;
    return live.areAllies(live.sideOf(this.seat), live.mover());
  }
}

/** Late move reductions: whole plies, by the product of the logarithms of the depth and of the move's place. */
function reductionOf(depth: Expr, tried: Expr): Expr {
  const bits = (count: Expr) => ir.int(31).sub(count.clz());
  return bits(depth.mul(depth).shr(2))
    .mul(bits(tried.mul(tried)))
    .shr(3)
    .add(1)
    .mul(PLY);
}
