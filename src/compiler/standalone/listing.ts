/** The legal moves as a host sees them: an entry for each record, made when it is first asked for. */

import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import { HIDES_KIND, markSetBy, otherKind, QUALIFIERS, qualifyingOperands, spendsDice } from "../../manifest/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Actions, MARKS, MoveList, type MoveRecord, Pieces, SIMULTANEOUS, Streams, Turn } from "../../runtime/index.js";
import { tracksByConsequence } from "../manifest.js";
import { formOf } from "../templates.js";
import { ON_IR } from "./arithmetic.js";
import { ABSENT, BUFFER_BYTES, HIDDEN, KINDS, MOVE_ROW, REFUSAL } from "./contract.js";
import { type Answer, EmbeddedHost } from "./embedded-host.js";
import { ENTRY_BYTES, Entry, entryAt, wordOf } from "./entry.js";
import { Names } from "./names.js";
import { Wording } from "./wording.js";

const ROW_BYTES = 4 * MOVE_ROW.length;

export class Listing {
  private readonly host: EmbeddedHost;
  private readonly streams: Streams;

  constructor(private readonly rt: Runtime) {
    this.host = rt.use(EmbeddedHost);
    this.streams = rt.use(Streams);
  }

  /** For a new position, whose records are in place, or with -1 are yet to be listed. */
  begin(listBytes: Int): void {
    const { host } = this;
    host.listBytes.set(listBytes);
    host.entries.set(-1);
    this.streams.top.set(host.list.add(ir.int(listBytes).atLeast(0)));
  }

  count(): Expr {
    const { rt, host } = this;
    const func = rt.func("make entries", {}, () => {
      ir.when(host.listBytes.lt(0), () => {
        const list = () => host.call("moves").sub(host.list);
        this.begin(ir.choose(rt.use(Turn).active.get(), list, () => 0));
        host.restore();
      });
      const count = this.writeEntries(host.list, this.start());
      if (rt.has("hiding")) this.veil(count);
      if (rt.has("hiding") || rt.has(SIMULTANEOUS)) this.sort(count);
      host.entries.set(count);
    });
    ir.when(host.entries.lt(0), () => ir.call(func));
    return ir.hold(host.entries);
  }

  /** Refuses an index that is no move's. */
  entry(index: Expr, answer: Answer): Entry {
    ir.unless(index.below(this.count()), () => answer(REFUSAL.badArgument));
    return entryAt(this.start(), index);
  }

  addExports(): void {
    const { host } = this;
    host.offer("legal_moves", {}, (answer) => {
      const count = this.count();
      ir.when(count.gt(Math.floor(BUFFER_BYTES / ROW_BYTES)), () => answer(REFUSAL.tooLarge));
      ir.range(0, count, (i) => {
        const entry = entryAt(this.start(), i);
        for (const [k, word] of MOVE_ROW.entries())
          ir.store("i32", host.buffer.add(i.mul(ROW_BYTES)), entry.get(word), 4 * k);
      });
      return count;
    });
  }

  /** The address of the first entry. */
  start(): Expr {
    return ir.pin(this.host.list.add(this.host.listBytes));
  }

  /** Writes an entry at the top for each of these records, and gives their number. */
  private writeEntries(first: Expr, end: Expr): Expr {
    const { rt, streams } = this;
    const func = rt.func("write entries", { params: 2, result: "i32" }, (from, to) => {
      const count = ir.variable(0);
      new MoveList(from, to).forEach((move) => {
        this.describe(move, new Entry(streams.take(ENTRY_BYTES)));
        count.increment();
      });
      return count;
    });
    return ir.call(func, first, end);
  }

  /** As `MoveDecoder`: by the action that was chosen, or else by the first. */
  private describe(move: MoveRecord, entry: Entry): void {
    const wording = this.rt.use(Wording);
    const [found, isChosen] = [ir.variable(0), ir.variable(0)];
    this.rt.use(Actions).forEachItem(move.actions, move.consequences, (at, loop) => {
      const word = ir.load("i32", at);
      ir.when(word.lt(0), loop.continue);
      isChosen.set(word.and(1));
      ir.when(isChosen.or(found.not()), () => found.set(at));
      ir.when(isChosen, loop.break);
    });
    const item = ir.hold(found);
    // Address 0 holds zeros, so without an action the reads are harmless.
    const ifAny = (value: Expr, otherwise: number) => item.select(value, otherwise);
    entry.set("kind", isChosen.select(wording.fact("kind", item), KINDS.indexOf("other")));
    entry.set("from", ifAny(wording.site("from", item), ABSENT));
    entry.set("to", ifAny(wording.hasTo(item).select(wording.site("to", item), ABSENT), ABSENT));
    entry.set("piece", ifAny(wording.operand("pieceAt", item), ABSENT));
    entry.set("value", ifAny(wording.operand("valueAt", item, wording.fact("text", item)), 0));
    entry.set("item", item);
    entry.set("record", move.address);
    this.qualify(move, entry, item);
  }

  /** As `MoveDecoder`: the numbers of the main action, the dice spent, the marks set where the move ends, and its track. */
  private qualify(move: MoveRecord, entry: Entry, main: Expr): void {
    const [actions, wording] = [this.rt.use(Actions), this.rt.use(Wording)];
    for (const name of QUALIFIERS) entry.set(wordOf(name), ABSENT);
    ir.unless(main.eq(0), () => {
      const operands = qualifyingOperands(this.rt.use(Pieces).stacked);
      ir.when(wording.fact("handlesPieces", main), () => {
        for (const name of Object.keys(operands) as (keyof typeof operands)[])
          entry.set(wordOf(name), actions.operand(main, ...operands[name]).atLeast(ABSENT));
      });
      actions.forEachItem(move.actions, move.consequences, (item, loop) => {
        ir.when(item.eq(main), loop.continue);
        ir.when(
          actions.fact("spending dice", item, (one) => Number(spendsDice(formOf(one)))),
          () => {
            entry.set("dice", actions.operand(item, "which").shl(actions.operand(item, "first")));
            entry.set("pips", actions.operand(item, "pips"));
          },
        );
        for (const mark of MARKS) {
          const value = () => actions.operand(item, "value");
          const marksEnd = ir.all(
            actions.fact(`setting ${mark}`, item, (one) => Number(markSetBy(formOf(one)) === mark)),
            () =>
              entry
                .get("to")
                .ne(ABSENT)
                .and(wording.site("to", item).eq(entry.get("to"))),
            () => value().ge(0),
          );
          ir.when(marksEnd, () => entry.set(wordOf(mark), value()));
        }
      });
      const { tracks } = this.rt.use(Names);
      const sown = tracksByConsequence(this.rt);
      const places = Array.from(this.rt.module.table.keys(), (number) => tracks.indexOf(sown.get(number) as string));
      actions.forEachItem(move.consequences, move.end, (item, loop) => {
        entry.set("track", new Table(places, ABSENT).get(ir.load("i32", item).invert()));
        ir.when(entry.get("track").ne(ABSENT), loop.break);
      });
    });
    const isSecret = (name: string) => this.rt.rules.secrecy.secretFields.includes(name);
    for (const name of QUALIFIERS.filter(isSecret)) entry.set(wordOf(name), ABSENT);
  }

  /** As `veil`: hides the piece of each move whose piece would be another if those hidden from the mover were others. */
  private veil(count: Expr): void {
    const { host, streams } = this;
    const start = this.start();
    const hasPiece = (entry: Entry) => entry.get("piece").ne(ABSENT).and(entry.is("move").not());
    const howMany = (from: Expr, length: Expr, test: (entry: Entry) => Expr) => {
      const found = ir.variable(0);
      ir.range(0, length, (i) => found.increment(test(entryAt(from, i))));
      return ir.hold(found);
    };
    ir.when(howMany(start, count, hasPiece), () =>
      ir.withValue(streams.top, streams.top, () => {
        const [others, otherCount] = [ir.variable(0), ir.variable(0)];
        ir.unless(host.supposingFailed, () => {
          this.changeHiddenPieces();
          host.supposing.set(1);
          const [first, end] = [ir.hold(streams.top), host.call("moves")];
          host.supposing.set(0);
          host.restore();
          streams.top.set(end);
          others.set(end);
          otherCount.set(this.writeEntries(first, end));
        });
        // From the last, so that the earlier copies of a move still have their pieces.
        ir.rangeDown(0, count, (i) => {
          const entry = entryAt(start, i);
          const isCopy = (other: Entry) => entry.agrees(other, "to", "kind", "piece");
          const isBlind = () =>
            ir.any(entry.is("other"), () =>
              ir.all(howMany(others, otherCount, isCopy).le(howMany(start, i, isCopy)), () =>
                howMany(others, otherCount, (other) => entry.agrees(other, "to", "kind")).ne(0),
              ),
            );
          ir.when(ir.all(hasPiece(entry), isBlind), () => {
            entry.set("piece", HIDDEN);
            for (const name of QUALIFIERS) entry.set(wordOf(name), ABSENT);
          });
        });
      }),
    );
  }

  private changeHiddenPieces(): void {
    const { rt, host } = this;
    const { fields, stacked, amount, nowhere } = rt.use(Pieces);
    const mover = rt.use(Turn).mover.get();
    ir.range(0, nowhere, (slot) =>
      ir.range(0, stacked ? amount.get(slot) : 1, (level) => {
        const what = host.read(fields.what, slot, level);
        const hiddenFrom = HIDES_KIND.map((hiding) => host.read(fields[hiding], slot, level)).reduce((a, b) => a.or(b));
        ir.when(what.ne(0).and(hiddenFrom.bit(mover)), () =>
          fields.what.set(otherKind(ON_IR, what, rt.equipment), slot, host.rowsOf(level)),
        );
      }),
    );
  }

  /** By insertion, which keeps equal moves in their order and is quick on a list that is nearly sorted. */
  private sort(count: Expr): void {
    const [start, held] = [this.start(), new Entry(ir.scratch(ENTRY_BYTES))];
    ir.range(1, count, (i) => {
      ir.copy(held.address, entryAt(start, i).address, ENTRY_BYTES);
      const place = ir.variable(i);
      ir.loopWhile(
        () => ir.all(place.gt(0), () => entryAt(start, place.sub(1)).isAfter(held)),
        () => {
          ir.copy(entryAt(start, place).address, entryAt(start, place.sub(1)).address, ENTRY_BYTES);
          place.increment(-1);
        },
      );
      ir.copy(entryAt(start, place).address, held.address, ENTRY_BYTES);
    });
  }
}
