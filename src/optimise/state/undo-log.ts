/** Trial play on a large state. Writes to its large fields are logged and taken back, and only the rest is copied. */
import { type Expr, ir, Need, type Variable } from "../../ir/index.js";
import { beforeWrite, checkpointing, type Field, Pieces, type Runtime, Streams } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const UNDO_LOG = new FastPath("a trial is undone by a log of its writes, without a copy of the board");

/** With fewer bytes about the pieces, a copy is as quick. */
const LARGE_STATE = 4096;
const LARGE_FIELD = 512;
/** An entry holds the place of an aligned word in the state, and what the word was. */
const ENTRY = { place: 0, word: 8, bytes: 16 } as const;
const LOG_BYTES = ENTRY.bytes << 20;
/** What is not logged is copied in at most so many spans. A gap of few bytes is copied with them. */
const SPANS = { most: 6, leastGap: 256 };

interface Span {
  from: number;
  to: number;
}

/** A standalone module goes on after a fault, when the log would be left open. */
function keepsLog(rt: Runtime): boolean {
  const { nowhere } = rt.use(Pieces);
  return rt.module.allowsVectors && nowhere * (4 + rt.equipment.pieces.length / 8) >= LARGE_STATE;
}

const isLogged = ({ role, bytes }: Field) => role === "piece" || bytes >= LARGE_FIELD;

class UndoLog {
  /** Wanted if the game has any trial. */
  private readonly need = new Need();
  /** The bytes in use, plus one entry. It is 0 outside any trial. */
  private readonly end: Variable;
  private address: () => number = () => 0;
  private known: Span[] | undefined;

  constructor(private readonly rt: Runtime) {
    this.end = rt.module.global("end of the undo log");
  }

  note(field: Field, distance: Expr): void {
    const { rt, end } = this;
    const append = () =>
      rt.func("log a write", { params: 1 }, (place) => {
        const entry = ir.hold(end);
        rt.failIf(entry.ge(LOG_BYTES), "limit/steps", "the rules do not finish: one move made over a million changes");
        ir.store("i32", entry.add(ENTRY.place), place, this.address);
        ir.store("i64", entry.add(ENTRY.word), ir.load("i64", rt.layout.start().add(place)), this.address);
        end.set(entry.add(ENTRY.bytes));
      });
    const first = ir.late(() => field.address - rt.layout.starts.derived);
    this.need.ifWanted(() => ir.when(end, () => ir.call(append(), distance.add(first).and(-8))));
  }

  checkpointing(): ReturnType<typeof checkpointing> {
    const { rt, end } = this;
    if (!this.need.wanted) this.address = rt.layout.room(LOG_BYTES);
    this.need.want();
    const streams = rt.use(Streams);
    const save = rt.func("open the undo log", { result: "i32" }, () => {
      rt.spend();
      const copy = streams.takeSpare(ir.late(() => 8 + this.bytesBefore(SPANS.most)));
      ir.store("i32", copy, end);
      end.set(end.atLeast(ENTRY.bytes));
      this.eachSpan(copy, (saved, live, bytes) => ir.copy(saved, live, bytes));
      return copy;
    });
    const restore = rt.func("undo", { params: 1 }, (copy) => {
      const mark = ir.load("i32", copy);
      const entry = ir.variable(end);
      ir.loopWhile(
        () => entry.gt(mark.atLeast(ENTRY.bytes)),
        () => {
          entry.increment(-ENTRY.bytes);
          const place = ir.load("i32", entry.add(ENTRY.place), this.address);
          ir.store("i64", rt.layout.start().add(place), ir.load("i64", entry.add(ENTRY.word), this.address));
        },
      );
      end.set(mark);
      // A logged word may reach into a small field, so the copy comes last.
      this.eachSpan(copy, (saved, live, bytes) => ir.copy(live, saved, bytes));
      streams.spare.set(copy);
    });
    return { save, restore };
  }

  private eachSpan(copy: Expr, body: (saved: Expr, live: Expr, bytes: Expr) => void): void {
    for (let i = 0; i < SPANS.most; i++) {
      const bytes = ir.late(() => this.bytesBefore(i + 1) - this.bytesBefore(i));
      const live = this.rt.layout.start().add(ir.late(() => this.spans[i]?.from ?? 0));
      ir.when(bytes, () => body(copy.add(ir.late(() => 8 + this.bytesBefore(i))), live, bytes));
    }
  }

  private bytesBefore(span: number): number {
    return this.spans.slice(0, span).reduce((sum, { from, to }) => sum + to - from, 0);
  }

  /** Known once the layout is placed. A field that is written through a pointer escapes the log. */
  private get spans(): Span[] {
    if (this.known) return this.known;
    const { fields, starts } = this.rt.layout;
    const spans = fields
      .filter((field) => field.need.wanted && (field.isExposed || !isLogged(field)))
      .map(({ address, bytes }) => ({
        from: (address - starts.derived) & -8,
        to: (address - starts.derived + bytes + 7) & -8,
      }))
      .sort((a, b) => a.from - b.from);
    while (spans.length > 1) {
      const gaps = spans.slice(1).map(({ from }, i) => from - spans[i].to);
      const least = Math.min(...gaps);
      if (spans.length <= SPANS.most && least >= SPANS.leastGap) break;
      const i = gaps.indexOf(least);
      spans[i].to = Math.max(spans[i].to, spans.splice(i + 1, 1)[0].to);
    }
    this.known = spans;
    return spans;
  }
}

export const undoByLog = [
  override(beforeWrite, (plain, rt, field, distance) =>
    isLogged(field) && keepsLog(rt) ? rt.use(UndoLog).note(field, distance) : plain(rt, field, distance),
  ),
  override(checkpointing, (plain, rt) =>
    keepsLog(rt) && UNDO_LOG.take(rt) ? rt.use(UndoLog).checkpointing() : plain(rt),
  ),
];
