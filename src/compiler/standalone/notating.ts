/** The exports that tell a move from those between the same sites. They follow `qualified`, to which a test holds them. */

import { type Expr, ir, Table } from "../../ir/index.js";
import { inQualifier, QUALIFIERS, type Qualifier, SIGNS } from "../../manifest/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Dice } from "../../runtime/index.js";
import { ABSENT, BUFFER_BYTES, HIDDEN, MOVE_DETAILS, MOVE_ROW } from "./contract.js";
import { EmbeddedHost } from "./embedded-host.js";
import { Entry, entryAt, wordOf } from "./entry.js";
import { Listing } from "./listing.js";
import { Names } from "./names.js";
import { Wording } from "./wording.js";

/** Writes a move's notation without qualifiers or number, and gives its length. */
function writeStem(rt: Runtime, start: Expr, entry: Entry): Expr {
  const [names, wording] = [rt.use(Names), rt.use(Wording)];
  const func = rt.func("word move", { params: 2, result: "i32" }, (pen, address) => {
    const move = new Entry(address);
    const item = move.get("item");
    const blind = move.is("promote").select(wording.blindPhrase("promote"), wording.blindPhrase("add"));
    const end = ir.choose(
      item,
      () => wording.write(pen, move.get("piece").eq(HIDDEN).select(blind, wording.ownPhrase(item)), item),
      () => names.write(pen, names.text("other")),
    );
    return end.sub(pen);
  });
  return ir.call(func, start, entry.address);
}

/** Leaves a move's stem in the buffer, and finds which qualifiers and what number follow it. */
function compareWithTwins(rt: Runtime, entry: Entry) {
  const host = rt.use(EmbeddedHost);
  const [own, spare] = [host.buffer, host.buffer.add(BUFFER_BYTES / 2)];
  const length = writeStem(rt, own, entry);
  const isSameText = () =>
    ir.search(true, (answer) =>
      ir.range(0, length, (i) =>
        ir.when(ir.load("u8", own.add(i)).ne(ir.load("u8", spare.add(i))), () => answer(false)),
      ),
    );
  const [place, written, isRepeat] = [ir.variable(1), ir.variable(0), ir.variable(0)];
  ir.range(0, host.entries, (i, loop) => {
    const other = entryAt(rt.use(Listing).start(), i);
    const isSameLength = () => writeStem(rt, spare, other).eq(length);
    ir.unless(ir.all(entry.agrees(other, "from", "to"), isSameLength, isSameText), loop.continue);
    const isEarlier = ir.pin(other.get("record").lt(entry.get("record")));
    place.increment(isEarlier);
    for (const [bit, name] of QUALIFIERS.entries())
      ir.unless(entry.agrees(other, wordOf(name)), () => {
        written.set(written.or(entry.get(wordOf(name)).ne(ABSENT).shl(bit)));
        loop.continue();
      });
    isRepeat.set(isRepeat.or(isEarlier));
  });
  const isNumbered = place.gt(1).and(isRepeat.or(written.eq(0)));
  return {
    length,
    copy: ir.pin(isNumbered.select(place, ABSENT)),
    writes: (name: Qualifier) => written.bit(QUALIFIERS.indexOf(name)),
  };
}

function notate(rt: Runtime, entry: Entry): Expr {
  const [{ buffer }, names] = [rt.use(EmbeddedHost), rt.use(Names)];
  const { length, copy, writes } = compareWithTwins(rt, entry);
  const pen = ir.variable(buffer.add(length));
  const append = (text: Expr | number, number: Expr) => pen.set(names.writeNumber(names.write(pen, text), number));
  for (const name of QUALIFIERS)
    ir.when(writes(name), () => {
      const [lead, number] = [ir.variable(names.text(SIGNS.qualifier + name + SIGNS.value)), entry.get(wordOf(name))];
      if (name === "track") {
        const texts = new Table(
          names.tracks.map((track) => names.text(inQualifier(track))),
          0,
        );
        return pen.set(names.write(names.write(pen, lead), texts.get(number)));
      }
      if (name !== "dice") return append(lead, number);
      ir.range(0, rt.use(Dice).sites.length, (die) =>
        ir.when(number.bit(die), () => {
          append(lead, die);
          lead.set(names.text(SIGNS.die));
        }),
      );
    });
  ir.when(copy.ne(ABSENT), () => append(names.text(SIGNS.copy), copy));
  return pen.sub(buffer);
}

function describe(rt: Runtime, entry: Entry): number {
  const { copy, writes } = compareWithTwins(rt, entry);
  const words = [...MOVE_ROW, ...MOVE_DETAILS];
  for (const [i, word] of words.entries()) {
    const value = word === "copy" ? copy : entry.get(word);
    const choice = rt.has("hiding") && QUALIFIERS.find((name) => wordOf(name) === word);
    ir.store("i32", rt.use(EmbeddedHost).buffer, choice ? writes(choice).select(value, ABSENT) : value, 4 * i);
  }
  return words.length;
}

export function addNotating(rt: Runtime): void {
  const [host, listing] = [rt.use(EmbeddedHost), rt.use(Listing)];
  host.offer("notation", { params: 1 }, (answer, index) => notate(rt, listing.entry(index, answer)));
  host.offer("describe", { params: 1 }, (answer, index) => describe(rt, listing.entry(index, answer)));
}
