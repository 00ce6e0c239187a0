/**
 * Alpha-beta search with expectations over chance, as a companion module. One seat and its allies play against all the
 * rest. Values are those of the camp to move: an evaluation lies between -1 and 1, and a win or a loss just beyond, the
 * farther the sooner it comes and the greater the lead in score.
 */
import { type Expr, type Func, type Int, ir, type Variable } from "../../ir/index.js";
import type { Searcher } from "./live.js";
import { Material } from "./material.js";
import { ENTRY, Ordering } from "./ordering.js";
import { MOST_RUNS, Outcomes, STEP, STEP_BYTES } from "./outcomes.js";
import type { Results } from "./results.js";
import { cell, Struct } from "./struct.js";
import { BOTTOMLESS, BOUND, Transpositions } from "./transpositions.js";

/** The depth that a move takes. One after which the same player goes on takes half. */
export const PLY = 2;
export const INFINITE = 2;
export const NARROW = 1e-9;
const RESULT = 1.03;
const DELAY = 1e-4;
const LEAD = 0.01;
const MOST_PLIES = 120;
/** The clock is read once in this many positions. */
const STRIDE = 16;
/** Up to this ply, a position is looked for among those that the match has been through. */
const PAST_PLIES = 4;

/** What is kept for each ply. Two steps of chance follow, for listing the moves and for making one, then the throws. */
const FRAME = new Struct({ key: "i32", killer: "i32", olderKiller: "i32" });
const THROW = new Struct({ value: "f64", signature: "i32" });
const FRAME_BYTES = FRAME.bytes + 2 * STEP_BYTES + (MOST_RUNS + 1) * THROW.bytes;
export const FRAMES_BYTES = (MOST_PLIES + 1) * FRAME_BYTES;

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
   * `version` is not found. The region `past` holds `pastKeys` keys, and the stack ends at `limit`.
   */
  open(
    copy: number,
    seed: number,
    version: number,
    tableBytes: number,
    age: number,
    pastKeys: number,
    limit: number,
  ): number;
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

/** Beyond the horizon, a line goes on while the product of the choices along it stays below `overrun`. */
type Window = Readonly<Record<"depth" | "ply" | "alpha" | "beta" | "overrun", Expr>>;
type Routine<Name extends string> = (window: Window, args: Readonly<Record<Name, Int>>) => Expr;

const real = ir.f64;

export class Negamax {
  private readonly table: Transpositions;
  private readonly material: Material;
  private readonly ordering: Ordering;
  private readonly outcomes: Outcomes;
  private readonly hasChance: boolean;
  private readonly frames: Variable;
  private readonly past: Variable;
  private readonly positions: Variable;
  private readonly isHalted: Variable;
  /** If a search guesses no value, its own is certain. */
  private readonly guesses: Variable;
  private readonly allowance: Variable;
  private readonly ticks: Variable;
  private readonly seat: Variable;
  private readonly salt: Variable;
  private readonly pastKeys: Variable;
  private readonly limit: Variable;
  /** Whether the move that was last made took a piece. */
  private readonly captured: Variable;
  /** The place in its list of the move that `best` has just found. */
  private readonly bestPlace: Variable;
  private readonly afterMove: Routine<"copy" | "record" | "free" | "held" | "capturesOnly">;
  private readonly search: Routine<"free" | "isMidTurn" | "followsCapture">;
  private readonly best: Routine<"copy" | "start" | "end" | "favourite" | "odds" | "standing">;

  constructor(
    private readonly live: Searcher,
    private readonly results: Results,
    private readonly style: NegamaxStyle,
  ) {
    const { module } = live;
    this.hasChance = live.manifest.features.chance;
    this.table = new Transpositions(live);
    this.material = new Material(live, style.boardSites);
    this.ordering = new Ordering(live, this.material);
    this.outcomes = new Outcomes(live);
    this.frames = live.region("frames");
    this.past = live.region("past");
    this.positions = module.global("positions", { exported: true });
    this.isHalted = module.global("isHalted", { exported: true });
    this.guesses = module.global("guesses", { exported: true });
    this.allowance = module.global("allowance");
    this.ticks = module.global("ticks");
    this.seat = module.global("seat");
    this.salt = module.global("salt");
    this.pastKeys = module.global("pastKeys");
    this.limit = module.global("limit");
    this.captured = module.global("captured");
    this.bestPlace = module.global("bestPlace");
    const i32 = "i32";
    this.afterMove = this.routine(
      "afterMove",
      { copy: i32, record: i32, free: i32, held: i32, capturesOnly: i32 },
      this.buildAfterMove,
    );
    this.search = this.routine("search", { free: i32, isMidTurn: i32, followsCapture: i32 }, this.buildSearch);
    this.best = this.routine(
      "best",
      { copy: i32, start: i32, end: i32, favourite: i32, odds: "f64", standing: "f64" },
      this.buildBest,
    );

    module.exported("open", { params: 7, result: "i32" }, (copy, seed, version, tableBytes, age, pastKeys, limit) => {
      live.seed.set(seed);
      this.table.open(tableBytes, age);
      this.pastKeys.set(pastKeys);
      this.limit.set(limit);
      this.seat.set(live.seatOf(live.mover()));
      this.salt.set(this.seat.add(version.mul(64)).mul(0x9e3779b1));
      this.frameAt(0).key.set(live.key(copy).narrow());
      return live.game("saveAt", copy);
    });
    const params = [i32, i32, i32, i32, i32, "f64", "f64", "f64"] as const;
    module.exported(
      "value",
      { params, result: "f64" },
      (copy, record, free, depth, allowance, alpha, beta, overrun) => {
        for (const count of [this.positions, this.isHalted, this.guesses]) count.set(0);
        this.allowance.set(allowance);
        live.game("restoreFrom", copy);
        const window = { depth, ply: ir.int(0), alpha, beta, overrun };
        return this.afterMove(window, { copy, record, free, held: this.heldAgainstMover(), capturesOnly: 0 });
      },
    );
  }

  /** A function of a window and some named arguments, which gives a value. */
  private routine<Name extends string>(
    name: string,
    kinds: Readonly<Record<Name, "i32" | "f64">>,
    build: (this: Negamax, window: Window, args: Record<Name, Expr>) => Expr,
  ): Routine<Name> {
    const names = Object.keys(kinds) as Name[];
    const params = ["i32", "i32", "f64", "f64", "f64", ...names.map((name) => kinds[name])] as const;
    const func: Func = this.live.module.func(
      name,
      { params, result: "f64" },
      (depth, ply, alpha, beta, overrun, ...rest) => {
        const args = Object.fromEntries(names.map((name, i) => [name, rest[i]])) as Record<Name, Expr>;
        return build.call(this, { depth, ply, alpha, beta, overrun }, args);
      },
    );
    return ({ depth, ply, alpha, beta, overrun }, args) =>
      ir.call(func, depth, ply, alpha, beta, overrun, ...names.map((name) => args[name]));
  }

  /**
   * The value of a move for the camp that makes it. The state before it is live, and has a copy at `copy`. `held` is
   * what the mover's opponents hold in it. With `capturesOnly`, a move that takes nothing is worthless.
   */
  private buildAfterMove(
    window: Window,
    { copy, record, free, held, capturesOnly }: Record<"copy" | "record" | "free" | "held" | "capturesOnly", Expr>,
  ): Expr {
    const { live, outcomes } = this;
    const [mover, wasOurs] = [live.mover(), this.isOurTurn()];
    const valueWithin = (alpha: Expr, beta: Expr) => {
      const side = live.sideOf(this.seat);
      const captures = ir.variable(0);
      const value = ir.search(real(-INFINITE), (answer) => {
        ir.when(live.hasFinished(side), () => answer(this.resultFor(side, window.ply).mul(wasOurs.select(1, -1))));
        if (this.style.seeksCaptures) captures.set(this.material.heldAgainst(mover).lt(held));
        const goesOn = live
          .mover()
          .eq(mover)
          .and(Number(live.players > 1));
        ir.when(capturesOnly.and(captures.or(goesOn).not()), () => answer(real(-INFINITE)));
        const stays = this.isOurTurn().eq(wasOurs);
        const below = {
          depth: window.depth.sub(goesOn.select(PLY / 2, PLY)),
          ply: window.ply.add(1),
          alpha: stays.select(alpha, beta.negate()),
          beta: stays.select(beta, alpha.negate()),
          overrun: window.overrun,
        };
        const args = { free, isMidTurn: goesOn.and(stays), followsCapture: captures };
        answer(this.search(below, args).mul(stays.select(1, -1)));
      });
      this.captured.set(captures);
      return value;
    };
    const play = () => {
      live.game("playAt", record, free);
      this.count();
    };
    if (!this.hasChance) {
      play();
      return valueWithin(window.alpha, window.beta);
    }
    const step = this.stepAt(window.ply, 1);
    const [sum, weights] = [ir.variable(real(0)), ir.variable(real(0))];
    outcomes.begin(step);
    play();
    const isChancy = step.draws.get().gt(0);
    const counts = ir.variable(outcomes.turnsToSampling(step).not());
    this.guesses.increment(counts.not());
    ir.loop((loop) => {
      ir.when(counts, () => {
        const value = valueWithin(isChancy.select(-INFINITE, window.alpha), isChancy.select(INFINITE, window.beta));
        sum.increment(value.mul(step.weight.get()));
        weights.increment(step.weight.get());
      });
      ir.unless(
        ir.all(isChancy, this.isHalted.not(), () => outcomes.advance(step)),
        loop.break,
      );
      counts.set(1);
      live.game("restoreFrom", copy);
      play();
    });
    return sum.div(weights);
  }

  /** The value of the live state, which is not the end of the game. */
  private buildSearch(
    window: Window,
    { free, isMidTurn, followsCapture }: Record<"free" | "isMidTurn" | "followsCapture", Expr>,
  ): Expr {
    const { live, table, guesses } = this;
    const { depth, ply, overrun } = window;
    const [alpha, beta] = [ir.variable(window.alpha), ir.variable(window.beta)];
    const guessesBefore = ir.hold(guesses);
    const isReturn = ir.variable(0);
    const found = ir.search(real(0), (answer) => {
      // 1. At the horizon a turn is finished and captures are followed up (quiescence), while the mover may stand pat.
      const [standing, odds] = [ir.variable(real(-INFINITE)), ir.variable(real(0))];
      const isTooDeep = ply.ge(MOST_PLIES);
      ir.when(isTooDeep.or(depth.le(0).and(isMidTurn.and(overrun.ge(1)).not())), () => {
        guesses.increment();
        standing.set(live.evaluate(live.sideOf(this.seat), free).mul(this.isOurTurn().select(1, -1)));
        ir.when(!this.style.seeksCaptures || standing.ge(beta).or(overrun.lt(1)).or(isTooDeep), () => answer(standing));
        odds.set(followsCapture.select(real(0.01), 0.5));
        ir.unless(this.ordering.expectsCaptures(odds), () => answer(standing));
      });

      // 2. The position may have come up before: in this line, in the match, or in another line.
      const [low, high, favourite] = [ir.variable(0), ir.variable(0), ir.variable(-1)];
      ir.when(depth.gt(0), () => {
        const key = live.key(free);
        low.set(key.narrow());
        high.set(key.shrU(32).narrow().xor(this.salt));
        ir.unless(this.hasChance || isMidTurn, () => {
          ir.when(this.isInLine(low, ply), () => {
            guesses.increment();
            answer(real(live.players === 1 ? -1 : 0));
          });
          ir.when(
            ir.all(ply.le(PAST_PLIES), () => this.isInPast(low)),
            () => {
              // To return to a position is to gain nothing, so all that matters is whether it is won or lost.
              isReturn.set(1);
              alpha.set(alpha.ge(0).select(alpha.atLeast(1), alpha.atMost(-1 - NARROW)));
              beta.set(beta.gt(0).select(beta.atLeast(1 + NARROW), beta.atMost(-1)));
            },
          );
        });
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
      this.frameAt(ply).key.set(low);

      // 3. The moves are searched once for each throw that can lie behind them.
      const start = live.game("saveAt", free);
      const step = this.stepAt(ply, 0);
      if (this.hasChance) this.outcomes.begin(step);
      const end = live.game("listAt", start);
      const isChancy = this.hasChance ? step.draws.get().gt(0) : ir.int(0);
      const value = ir.choose(
        isChancy,
        () => this.expectation(window, free, start, end),
        () => this.best({ ...window, alpha, beta }, { copy: free, start, end, favourite, odds, standing }),
      );

      // 4. What was found is kept.
      ir.when(depth.gt(0).and(this.isHalted.not()), () => {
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
    const isFutile = isReturn.and(found.abs().le(1));
    guesses.increment(isFutile);
    return isFutile.select(live.players === 1 ? -1 : 0, found);
  }

  /** The value of the best of the moves from `start` to `end`, or `standing` if that is more. */
  private buildBest(
    window: Window,
    args: Record<"copy" | "start" | "end" | "favourite" | "odds" | "standing", Expr>,
  ): Expr {
    const { live, ordering, isHalted } = this;
    const { depth, ply, beta, overrun } = window;
    const { copy, start, end, standing } = args;
    // The game's module reports that the stack is full, and the host then makes it larger.
    ir.when(end.add(end.sub(start)).gt(this.limit), () => void live.game("saveAt", this.limit));
    const frame = this.frameAt(ply);
    const held = this.heldAgainstMover();
    const free = ir.hold(ordering.enter(start, end, frame, args.favourite, args.odds));
    const size = free.sub(end).div(ENTRY.bytes);
    const capturesOnly = standing.gt(-INFINITE);
    const choices = capturesOnly.select(size.float().sqrt(), size).atLeast(2);
    const rest = ir.pin(depth.gt(0).select(overrun, overrun.div(choices)));
    // A forced move costs little, and so takes less depth.
    const full = depth.add(
      size
        .eq(1)
        .and(depth.gt(0))
        .and(ply.le(MOST_PLIES / 3))
        .mul(PLY / 2),
    );
    const [most, alpha, best] = [ir.variable(standing), ir.variable(window.alpha.atLeast(standing)), ir.variable(0)];
    ir.range(0, size, (tried, moves) => {
      ir.when(alpha.ge(beta).or(isHalted), moves.break);
      const entry = ENTRY.at(end, tried);
      ordering.promote(entry, tried, free);
      // Principal variation search: all but the first move are expected to fail, which a narrow window shows sooner.
      const isScouted = tried.gt(0).and(depth.gt(PLY));
      const high = ir.variable(isScouted.select(alpha.add(NARROW), beta));
      // Late move reductions.
      const isLate = isScouted.and(tried.ge(3)).and(ordering.isPlain(entry));
      const cut = tried
        .ge(10)
        .and(depth.ge(4 * PLY))
        .select(2 * PLY, PLY);
      const reach = ir.variable(isLate.select(depth.sub(cut).atLeast(PLY), full));
      const value = ir.variable(real(0));
      ir.loop((again) => {
        live.game("restoreFrom", copy);
        const below = { depth: reach, ply, alpha, beta: high, overrun: rest };
        value.set(this.afterMove(below, { copy, record: entry.record.get(), free, held, capturesOnly }));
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

  /** The mean over the throws of the best move after each. The first throw has been listed. */
  private expectation({ depth, ply, overrun }: Window, copy: Expr, start: Expr, listed: Expr): Expr {
    const { live, outcomes } = this;
    const step = this.stepAt(ply, 0);
    const throws = this.stepAt(ply, 2).address;
    const isSampled = outcomes.turnsToSampling(step);
    const rest = depth.gt(0).select(overrun, overrun.div(16));
    const window = { depth, ply, alpha: real(-INFINITE), beta: real(INFINITE), overrun: rest };
    const [sum, weights] = [ir.variable(real(0)), ir.variable(real(0))];
    const [end, known] = [ir.variable(isSampled.select(0, listed)), ir.variable(0)];
    this.guesses.increment(isSampled);
    ir.loop((loop) => {
      ir.when(end, () => {
        const signature = step.signature.get().add(end);
        const value = ir.search(real(0), (answer) => {
          ir.range(0, known, (i) => {
            const earlier = THROW.at(throws, i);
            ir.when(earlier.signature.get().eq(signature), () => answer(earlier.value.get()));
          });
          const fresh = THROW.at(throws, known);
          known.increment();
          fresh.signature.set(signature);
          fresh.value.set(this.best(window, { copy, start, end, favourite: -1, odds: 0, standing: -INFINITE }));
          answer(fresh.value.get());
        });
        sum.increment(value.mul(step.weight.get()));
        weights.increment(step.weight.get());
      });
      ir.unless(
        ir.all(this.isHalted.not(), () => outcomes.advance(step)),
        loop.break,
      );
      live.game("restoreFrom", copy);
      end.set(live.game("listAt", start));
    });
    return sum.div(weights);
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

  private heldAgainstMover(): Expr {
    return this.style.seeksCaptures ? this.material.heldAgainst(this.live.mover()) : ir.int(0);
  }

  private frameAt(ply: Int) {
    return FRAME.at(this.frames.add(ir.int(ply).mul(FRAME_BYTES)));
  }

  private stepAt(ply: Expr, which: number) {
    return STEP.at(this.frameAt(ply).address.add(FRAME.bytes + which * STEP_BYTES));
  }

  private isInLine(key: Expr, ply: Expr): Expr {
    return ir.search(false, (answer) =>
      ir.range(0, ply.sub(1), (earlier) => ir.when(this.frameAt(earlier).key.get().eq(key), () => answer(true))),
    );
  }

  private isInPast(key: Expr): Expr {
    return ir.search(false, (answer) =>
      ir.range(0, this.pastKeys, (i) =>
        ir.when(
          cell("i32", this.past.add(i.shl(2)))
            .get()
            .eq(key),
          () => answer(true),
        ),
      ),
    );
  }

  private count(): void {
    this.positions.increment();
    this.ticks.increment();
    const isLate = () => ir.all(this.ticks.and(STRIDE - 1).not(), () => this.live.isSliceOver());
    ir.when(ir.any(this.positions.gt(this.allowance), isLate), () => this.isHalted.set(1));
  }
}

/** A win or a loss as it counts this many plies earlier. */
function delayed(value: Expr, plies: Expr): Expr {
  return value.sub(
    plies
      .mul(value.gt(1).sub(value.lt(-1)))
      .float()
      .mul(DELAY),
  );
}
