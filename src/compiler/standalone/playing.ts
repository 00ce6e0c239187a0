/** The exports that begin, advance, copy and play out a position. They follow `Position`. */
import { type Expr, ir } from "../../ir/index.js";
import type { Field, Runtime } from "../../runtime/index.js";
import { MoveRecord, Random, Standings, Streams, Turn } from "../../runtime/index.js";
import { BUFFER_BYTES, REFUSAL, VERSION } from "./contract.js";
import { EmbeddedHost } from "./embedded-host.js";
import { Listing } from "./listing.js";

/** The head of a saved state, in bytes. The block, the journals and the list of moves follow it. */
const HEAD = { magic: 0, version: 4, build: 8, seed: 16, draws: 20, listBytes: 24, unused: 28, bytes: 32 };
/** The letters `ASTS`. */
const MAGIC = 0x53545341;

/** Where the legal moves depend on chance, they are listed at once, and are part of the position. */
const listsAtOnce = (rt: Runtime) => ir.late(() => Number(rt.use(Random).used));

/** Makes the position from the state that the rules have reached. A fault in listing leaves the old one. */
function arrive(rt: Runtime): void {
  const func = rt.func("arrive", {}, () => {
    const [host, streams] = [rt.use(EmbeddedHost), rt.use(Streams)];
    const bytes = ir.hold(host.blockBytes());
    ir.when(
      listsAtOnce(rt).and(rt.use(Turn).active.get().ne(0)),
      () =>
        streams.framed(() => {
          const state = streams.takeSpare(bytes);
          ir.copy(state, rt.layout.start(), bytes);
          const listBytes = ir.pin(host.call("moves").sub(streams.top));
          ir.copy(host.list, streams.top, listBytes);
          host.keep(state, bytes);
          host.restore();
          rt.use(Listing).begin(listBytes);
        }),
      () => {
        host.keep(rt.layout.start(), bytes);
        rt.use(Listing).begin(-1);
      },
    );
  });
  ir.call(func);
}

/** The bytes of moves that belong to the position. */
const keptList = (rt: Runtime) => ir.pin(listsAtOnce(rt).select(rt.use(EmbeddedHost).listBytes.atLeast(0), 0));

export function addPlaying(rt: Runtime): void {
  const [host, streams, listing, turn] = [rt.use(EmbeddedHost), rt.use(Streams), rt.use(Listing), rt.use(Turn)];
  const { players } = rt.equipment;
  const { score, seat, rank } = rt.use(Standings);
  /** Copies records to the top, where the module's own functions look for them. */
  const lay = (start: Expr, bytes: Expr, room: Expr) =>
    ir.withValue(streams.top, streams.top, () => ir.copy(streams.take(room), start, bytes));

  const reset = (_: unknown, seed: Expr) => {
    host.hasPosition.set(0);
    listing.begin(-1);
    host.seed.set(seed);
    host.draws.set(0);
    host.call("start");
    arrive(rt);
    return 0;
  };
  host.offer("reset", { params: 1 }, reset, true);
  host.offer("reseed", { params: 1 }, (_, seed) => {
    host.seed.set(seed);
    return 0;
  });
  host.offer("mover", {}, () => turn.mover.get());
  host.offer("is_over", {}, () => turn.active.get().not());

  const bySide = (name: string, result: "i32" | "f64", read: (side: Expr) => Expr) =>
    host.offer(name, { params: 1, result }, (answer, side) => {
      ir.unless(side.sub(1).below(players), () => answer(REFUSAL.badArgument));
      return read(side);
    });
  bySide("score", "i32", (side) => host.read(score, side));
  bySide("seat", "i32", (side) => (seat.need.wanted ? seat.get(side) : side));
  bySide("rank", "f64", (side) => turn.active.get().select(ir.f64(0), rank.get(side)));

  host.offer("play", { params: 1 }, (answer, index) => {
    const move = new MoveRecord(listing.entry(index, answer).get("record"));
    const size = move.get("size");
    lay(move.address, size, size);
    host.call("play");
    arrive(rt);
    return 0;
  });

  host.offer("playouts", { params: 2 }, (answer, seed, count) => {
    ir.when(count.lt(0), () => answer(REFUSAL.badArgument));
    const [listed, tallyBytes] = [keptList(rt), 8 * (players + 2)];
    lay(host.list, listed, listed.add(tallyBytes));
    host.call("playouts", seed.wide(), 0, count, 0, listed);
    ir.copy(host.buffer, ir.hold(streams.top), tallyBytes);
    host.restore();
    return players + 2;
  });
}

/** `build` tells this module's states from those of any other. */
export function addCopying(rt: Runtime, build: bigint): void {
  const host = rt.use(EmbeddedHost);
  const { layout } = rt;
  const { buffer } = host;
  const journals = layout.journals.filter(({ items }) => items.need.wanted);
  const journalBytes = (length: (field: Field) => Expr) =>
    journals.reduce((sum, journal) => sum.add(length(journal.length).shl(3)), ir.int(0));
  const size = () =>
    ir.pin(
      host
        .blockBytes()
        .add(journalBytes((field) => field.get()))
        .add(keptList(rt))
        .add(HEAD.bytes),
    );
  /** Goes through the parts after the head, each of which may depend on those before it. */
  const eachPart = (blockBytes: Expr, listBytes: Expr, move: (inner: Expr, outer: Expr, bytes: Expr) => void) => {
    const at = ir.variable(buffer.add(HEAD.bytes));
    const part = (inner: Expr, bytes: Expr) => {
      move(inner, ir.hold(at), bytes);
      at.increment(bytes);
    };
    part(layout.start(), blockBytes);
    for (const { items, length } of journals) part(items.start(), length.get().shl(3));
    part(host.list, listBytes);
  };

  host.offer("state_size", {}, size);
  host.offer("save_state", {}, (answer) => {
    const [bytes, listBytes] = [size(), keptList(rt)];
    ir.when(bytes.gt(BUFFER_BYTES), () => answer(REFUSAL.tooLarge));
    const words = { magic: MAGIC, version: VERSION, seed: host.seed, draws: host.draws, listBytes, unused: 0 };
    for (const [name, word] of Object.entries(words)) ir.store("i32", buffer, word, HEAD[name as keyof typeof words]);
    ir.store("i64", buffer, ir.i64(build), HEAD.build);
    eachPart(host.blockBytes(), listBytes, (inner, outer, count) => ir.copy(outer, inner, count));
    return bytes;
  });

  const load = (answer: (value: number) => void, bytes: Expr) => {
    const head = (name: keyof typeof HEAD) => ir.load("i32", buffer, HEAD[name]);
    const saved = (field: Field) =>
      ir.load(field.width, buffer, () => HEAD.bytes + field.address - layout.starts.derived);
    const levels = layout.levels.need.wanted ? saved(layout.levels) : ir.int(1);
    const [blockBytes, listBytes] = [ir.pin(host.blockBytes(levels)), head("listBytes")];
    const isSound = ir.all(
      bytes.below(BUFFER_BYTES + 1),
      head("magic").eq(MAGIC),
      head("version").eq(VERSION),
      ir.load("i64", buffer, HEAD.build).eq(ir.i64(build)),
      levels.below(ir.late(() => layout.mostLevels + 1)),
      listBytes.below(BUFFER_BYTES),
      ...journals.map(({ items, length }) => saved(length).below(items.length + 1)),
      blockBytes.add(journalBytes(saved)).add(listBytes).add(HEAD.bytes).eq(bytes),
    );
    ir.unless(isSound, () => answer(REFUSAL.badState));
    eachPart(blockBytes, listBytes, ir.copy);
    host.seed.set(head("seed"));
    host.draws.set(head("draws"));
    host.keep(layout.start(), blockBytes);
    rt.use(Listing).begin(listBytes.select(listBytes, -1));
    return 0;
  };
  host.offer("load_state", { params: 1 }, load, true);
}
