/**
 * What `Machine` does for an ordinary module, done inside it: memory, chance and faults.
 *
 * After the game's own state come a copy of the present position, the buffer that the host reads and writes, and the
 * three stacks. WebAssembly 1 cannot unwind, so a fault is a trap. The next call then puts the globals back in order,
 * and the position back from its copy.
 */

import { type Expr, type Func, type Int, ir, PAGE_BYTES, type Signature, Variable } from "../../ir/index.js";
import { aligned, MOST_ROOM, ROOM_GROWTH, STACK_BOUNDS, STACKS, seededBits } from "../../manifest/index.js";
import type { Field } from "../../runtime/index.js";
import { OUT_OF_ROOM, type Runtime } from "../../runtime/index.js";
import { ON_IR } from "./arithmetic.js";
import { BUFFER_BYTES, REFUSAL, TRAP } from "./contract.js";

/** Pages that are never touched cost nothing. The moves of any state that the buffer holds fit in this. */
const FIRST_ROOM = BUFFER_BYTES;

export type Answer = (value: Int) => void;

export class EmbeddedHost {
  private readonly own = new Set<string>();
  readonly hasPosition: Variable;
  readonly seed: Variable;
  /** How many outcomes chance has given: so far in this call, and up to the position. */
  readonly draws: Variable;
  readonly drawsKept: Variable;
  /** The legal moves' records lie at the bottom of the top stack. -1 until they are listed. */
  readonly listBytes: Variable;
  /** How many entries follow the records. -1 until they are made. */
  readonly entries: Variable;
  /** Whether the rules are being asked about a made-up position, where chance gives 0 and a fault is no error. */
  readonly supposing: Variable;
  readonly supposingFailed: Variable;
  /** After a trap, its `TRAP` code and the number of its fault. */
  readonly error: Variable;
  readonly fault: Variable;
  private readonly raised: Variable;
  private readonly isBusy: Variable;
  private readonly room: Variable;
  private readonly ordinary = new Map<string, Func>();
  private readonly lateData: (() => void)[] = [];

  constructor(private readonly rt: Runtime) {
    const global = (name: string, initial = 0) => {
      this.own.add(`standalone ${name}`);
      return rt.module.global(`standalone ${name}`, { initial });
    };
    this.hasPosition = global("has position");
    this.seed = global("seed");
    this.draws = global("draws");
    this.drawsKept = global("draws kept");
    this.listBytes = global("list bytes", -1);
    this.entries = global("entries", -1);
    this.supposing = global("supposing");
    this.supposingFailed = global("supposing failed");
    this.error = global("error");
    this.fault = global("fault");
    this.raised = global("raised", -1);
    this.isBusy = global("busy", 1);
    this.room = global("room", FIRST_ROOM);
  }

  /** Takes the place of the host: the module's exports become inner functions, and its imports get bodies. */
  enclose(): void {
    const { module } = this.rt;
    for (const func of [...module.funcs]) {
      if (func.exportName !== undefined) this.ordinary.set(func.exportName, func);
      func.exportName = undefined;
      if (!func.imported) continue;
      func.imported = false;
      if (func.name === "fail") module.define(func, (fault) => this.raised.set(fault));
      else if (func.name === "draw") module.define(func, (_, count) => this.outcome(count));
      else throw new Error(`a standalone module has nothing in place of the import ${func.name}`);
    }
    for (const global of module.globals) Object.assign(global, { exported: false });
    module.memoryBytes = () => this.addresses().stacks + STACKS.length * FIRST_ROOM;
  }

  /** Builds the remaining code, then the data that had to wait for it. */
  seal(): void {
    this.rt.module.finish();
    for (const place of this.lateData) place();
  }

  /** The address of data that is known only once all code is built. */
  dataLater(make: () => Uint8Array): Expr {
    let address = 0;
    this.lateData.push(() => {
      address = this.rt.module.data(make());
    });
    return ir.late(() => address);
  }

  get buffer(): Expr {
    return ir.late(() => this.addresses().buffer);
  }

  get list(): Expr {
    return ir.late(() => this.addresses().stacks);
  }

  /** Calls one of `GameExports`. */
  call(name: string, ...args: readonly Int[]): Expr {
    const func = this.ordinary.get(name);
    if (!func) throw new Error(`the module has no export ${name}`);
    return ir.call(func, ...args);
  }

  /** Like `State.get`: reading a field that the game does without must not bring it into being. */
  read(field: Field, index: Int = 0, level: Int = 0): Expr {
    const { initial = 0 } = field.spec;
    if (field.need.wanted) return field.get(index, this.rowsOf(level));
    if (typeof initial !== "number") throw new Error(`${field.name} has no one initial value`);
    return ir.int(initial);
  }

  rowsOf(level: Int): Expr {
    return ir.int(level).mul(ir.late(() => this.rt.layout.rowBytes));
  }

  /** The size of the state as it stands, or with this many levels. */
  blockBytes(levels: Int = this.read(this.rt.layout.levels)): Expr {
    const { starts } = this.rt.layout;
    return this.rowsOf(levels).add(ir.late(() => starts.piece - starts.derived));
  }

  /** Makes a state the position. */
  keep(state: Expr, bytes: Expr): void {
    ir.copy(this.copy.add(8), state, bytes);
    ir.store("i32", this.copy, bytes);
    this.drawsKept.set(this.draws);
    this.supposingFailed.set(0);
    this.hasPosition.set(1);
  }

  /** Any call on the rules may leave the state changed. */
  restore(): void {
    ir.copy(this.rt.layout.start(), this.copy.add(8), ir.load("i32", this.copy));
    this.draws.set(this.drawsKept);
  }

  /** Exports a function that gives a number. Unless it `begins` one, it is refused without a position. */
  offer(name: string, signature: Signature, body: (answer: Answer, ...args: Expr[]) => Int, begins = false): void {
    const result = signature.result ?? "i32";
    this.rt.module.exported(name, { ...signature, result }, (...args) => {
      ir.when(this.isBusy, () => ir.call(this.recovery()));
      this.isBusy.set(1);
      const refusal = result === "f64" ? ir.f64(REFUSAL.noPosition) : REFUSAL.noPosition;
      const value = ir.variable(refusal);
      ir.when(begins || this.hasPosition, () =>
        ir.block((exit) => {
          const answer = (given: Int) => {
            value.set(given);
            exit.break();
          };
          value.set(body(answer, ...args));
        }),
      );
      this.isBusy.set(0);
      return value;
    });
  }

  /** Works out what the last trap meant. If a stack was full, memory grows. */
  judgeTrap(): void {
    const func = this.rt.func("judge trap", {}, () => {
      const { raised, supposing, error } = this;
      ir.when(raised.ge(0), () => error.set(TRAP.rules));
      ir.when(supposing.and(raised.ne(OUT_OF_ROOM)), () => {
        this.supposingFailed.set(1);
        error.set(TRAP.repeat);
      });
      ir.when(raised.eq(OUT_OF_ROOM), () => error.set(this.grow().select(TRAP.repeat, TRAP.noMemory)));
      ir.when(raised.ge(0), () => this.fault.set(raised));
      raised.set(-1);
      supposing.set(0);
    });
    ir.call(func);
  }

  private get copy(): Expr {
    return ir.late(() => this.addresses().copy);
  }

  private addresses() {
    const { starts, mostLevels, rowBytes, end } = this.rt.layout;
    const copy = aligned(end);
    const buffer = aligned(copy + 8 + starts.piece - starts.derived + mostLevels * rowBytes);
    return { copy, buffer, stacks: buffer + BUFFER_BYTES };
  }

  private grow(): Expr {
    const { room } = this;
    const larger = ir.pin(room.mul(ROOM_GROWTH).atMost(MOST_ROOM));
    const pages = larger.sub(room).div(PAGE_BYTES).mul(STACKS.length);
    const hasGrown = ir.all(larger.gt(room), () => ir.growMemory(pages).ge(0));
    ir.when(hasGrown, () => room.set(larger));
    return hasGrown;
  }

  private recovery(): Func {
    const { module } = this.rt;
    return this.rt.memo(this, () => {
      const func = module.declare("recover", {});
      const body = () => {
        this.judgeTrap();
        this.error.set(TRAP.none);
        const variables = new Map<string, Variable>();
        for (const global of module.globals.filter(({ name }) => !this.own.has(name))) {
          const variable = new Variable(global.type, { op: "global", global });
          variable.set(ir.late(global.initial));
          variables.set(global.name, variable);
        }
        for (const [name, rooms] of STACK_BOUNDS) {
          const used = name === "top" ? this.listBytes.atLeast(0) : 0;
          variables.get(name)?.set(this.list.add(this.room.mul(rooms)).add(used));
        }
        this.entries.set(-1);
        ir.when(this.hasPosition, () => this.restore());
      };
      module.last(() => module.define(func, body));
      return func;
    });
  }

  /** The high word of the product of the bits and the count, which is below the count. A seed here has one word. */
  private outcome(count: Expr): Expr {
    const next = () => {
      const bits = seededBits(ON_IR, ir.hold(this.seed), 0, ir.hold(this.draws));
      this.draws.increment();
      return bits.wide().mul(count).shrU(32).narrow();
    };
    return ir.choose(this.supposing, () => 0, next);
  }
}
