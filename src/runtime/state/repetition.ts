/** The positions that have come up, as hashes, for the rules about repeating them. */

import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { hashFrom } from "./hash.js";
import type { Field, Journal } from "./layout.js";
import { type Arrival, PieceHash } from "./piece-hash.js";
import { Standings } from "./standings.js";
import { Turn } from "./turn.js";

export const REPETITIONS = ["Positional", "PositionalInTurn", "Situational", "SituationalInTurn"] as const;
export type RepetitionKind = (typeof REPETITIONS)[number];

/** The feature that makes a game record positions for this kind of test. */
export const repetitionFeature = (kind: RepetitionKind): string => `repeats ${kind}`;

/** Two hashes a move for the longest game, and room for trial play beyond it. */
const CAPACITY = 32_768;
/** The words of a Bloom filter. The top six bits of a hash pick one, and the next twelve pick two bits in it. */
const FILTER_WORDS = 64;
const filterWord = (hash: Expr) => hash.shrU(58).narrow();
const filterBits = (hash: Expr) =>
  ir
    .i64(1)
    .shl(hash.shrU(52))
    .or(ir.i64(1).shl(hash.shrU(46)));

export class Repetition {
  private readonly game: Journal;
  private readonly turn: Journal;
  /** Where the present turn begins in its journal. Trial play must not overwrite what came before. */
  private readonly turnStart: Field;
  private readonly stored: Field;
  /** Rules out most hashes that the game's journal lacks. */
  private readonly filter: Field;

  constructor(private readonly rt: Runtime) {
    this.game = rt.layout.journal("positions", CAPACITY);
    this.turn = rt.layout.journal("positions in turns", CAPACITY);
    this.turnStart = rt.layout.field("turn's first position", { role: "history" });
    this.stored = rt.layout.field("stored position", { role: "rules", width: "i64" });
    this.filter = rt.layout.field("filter of positions", { role: "derived", width: "i64", length: FILTER_WORDS });
  }

  /** At the end of a move, before the mover changes. */
  record(): void {
    const { rt } = this;
    const { mover, prev } = rt.use(Turn);
    const opensTurn = () => mover.get().ne(prev.get());
    for (const kind of REPETITIONS) {
      const always = kind === "Positional" && rt.has("cycles");
      if (!always && !rt.has(repetitionFeature(kind))) continue;
      if (kind.endsWith("InTurn")) {
        ir.when(opensTurn(), () => this.turnStart.set(this.turn.length.get()));
        this.push(this.turn, this.hash(kind));
      } else
        ir.when(always || opensTurn(), () => {
          const hash = this.hash(kind);
          this.push(this.game, hash);
          this.filter.update((word) => word.or(filterBits(hash)), filterWord(hash));
        });
    }
  }

  /** Only a flat game with fast paths can ask about the position after an `arrival`. */
  isRepeat(kind: RepetitionKind, arrival?: Arrival): Expr {
    const inTurn = kind.endsWith("InTurn");
    const { items, length } = inTurn ? this.turn : this.game;
    const hash = this.hash(kind, arrival);
    return ir.search(false, (answer) => {
      if (!inTurn && this.rt.fast("a filter rules out most repetitions"))
        ir.when(filterBits(hash).and(this.filter.get(filterWord(hash)).invert()), () => answer(false));
      ir.rangeDown(inTurn ? this.turnStart.get() : 0, length.get(), (i) =>
        ir.when(items.get(i).eq(hash), () => answer(true)),
      );
    });
  }

  /** Whether the latest positions are one stretch three times over. A stretch is the square of the players long. */
  isCycle(): Expr {
    const { items, length } = this.game;
    const stretch = this.rt.equipment.players ** 2;
    const end = length.get();
    return ir.all(end.ge(3 * stretch), () =>
      ir.search(true, (answer) =>
        ir.range(end.sub(2 * stretch), end, (i) =>
          ir.when(items.get(i).ne(items.get(i.sub(stretch))), () => answer(false)),
        ),
      ),
    );
  }

  store(): void {
    this.stored.maintain(() => this.stored.set(this.hash("Positional")));
  }

  /** Whether `play` leads to the position that was stored before it ran. */
  leadsToStored(play: () => void): Expr {
    const stored = this.stored.get();
    play();
    return stored.eq(this.hash("Positional"));
  }

  private hash(kind: RepetitionKind, arrival?: Arrival): Expr {
    const { rt } = this;
    const role = kind.startsWith("Positional") ? "position" : "situation";
    const { prev, next, movesThisTurn, passes } = rt.use(Turn);
    if (role === "situation")
      for (const field of [prev, next, movesThisTurn, passes, rt.use(Standings).score]) field.keep();
    const what = "the position's hash follows each change";
    const follows = rt.has("stacks") ? rt.declined(what, "the game has stacks") : rt.fast(what);
    return follows ? rt.use(PieceHash).from(role, arrival) : hashFrom(rt, role);
  }

  private push({ items, length }: Journal, hash: Expr): void {
    const end = length.get();
    this.rt.failIf(end.ge(CAPACITY), "limit/history", "too many positions to remember for the rule on repetition");
    items.set(hash, end);
    length.set(end.add(1));
  }
}
