/** The positions that have come up, as hashes, for the rules about repeating them. */

import { type Expr, type Int, ir } from "../../ir/index.js";
import { overridable } from "../overridable.js";
import type { Runtime } from "../runtime.js";
import { hashFrom } from "./hash.js";
import type { Field, FieldRole, Journal } from "./layout.js";
import { Standings } from "./standings.js";
import { Turn } from "./turn.js";

export const REPETITIONS = ["Positional", "PositionalInTurn", "Situational", "SituationalInTurn"] as const;
export type RepetitionKind = (typeof REPETITIONS)[number];

/** The feature that makes a game record positions for this kind of test. */
export const repetitionFeature = (kind: RepetitionKind): string => `repeats ${kind}`;

/** Two hashes a move for the longest game, and room for trial play beyond it. */
const CAPACITY = 32_768;

export class Repetition {
  readonly game: Journal;
  private readonly turn: Journal;
  /** Where the present turn begins in its journal. Trial play must not overwrite what came before. */
  private readonly turnStart: Field;
  private readonly stored: Field;

  constructor(readonly rt: Runtime) {
    this.game = rt.layout.journal("positions", CAPACITY);
    this.turn = rt.layout.journal("positions in turns", CAPACITY);
    this.turnStart = rt.layout.field("turn's first position", { role: "history" });
    this.stored = rt.layout.field("stored position", { role: "rules", width: "i64" });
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
        push(rt, this.turn, this.hash(kind));
      } else ir.when(always || opensTurn(), () => recordPosition(this, this.hash(kind)));
    }
  }

  /** Whether a position, by default the present one, has come up before. */
  isRepeat(kind: RepetitionKind, hash = this.hash(kind)): Expr {
    return kind.endsWith("InTurn") ? includes(this.turn, hash, this.turnStart.get()) : hasOccurred(this, hash);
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

  /** Of the present position, as this kind of test compares it. */
  hash(kind: RepetitionKind): Expr {
    const { rt } = this;
    const role = kind.startsWith("Positional") ? "position" : "situation";
    const { prev, next, movesThisTurn, passes } = rt.use(Turn);
    if (role === "situation")
      for (const field of [prev, next, movesThisTurn, passes, rt.use(Standings).score]) field.keep();
    return positionHash(rt, role);
  }
}

function push(rt: Runtime, { items, length }: Journal, hash: Expr): void {
  const end = length.get();
  rt.failIf(end.ge(CAPACITY), "limit/history", "too many positions to remember for the rule on repetition");
  items.set(hash, end);
  length.set(end.add(1));
}

const includes = ({ items, length }: Journal, hash: Expr, first: Int = 0): Expr =>
  ir.search(false, (answer) =>
    ir.rangeDown(first, length.get(), (i) => ir.when(items.get(i).eq(hash), () => answer(true))),
  );

/** Adds a position to those of the whole game. */
export const recordPosition = overridable(({ rt, game }: Repetition, hash: Expr): void => push(rt, game, hash));

export const hasOccurred = overridable(({ game }: Repetition, hash: Expr): Expr => includes(game, hash));

/** A hash of the state from one role on. */
export const positionHash = overridable((rt: Runtime, role: FieldRole): Expr => hashFrom(rt, role));
