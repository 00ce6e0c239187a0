/**
 * The state of a game is one block of memory, which is copied to save or restore it. It holds only the fields that
 * something reads. In a game with stacks it ends in one row of piece fields for each level in use.
 */
import { BYTES, type Expr, type Int, ir, type Module, Need, type Width } from "../../ir/index.js";

/**
 * In the order of memory, so that each hash covers the block from one role to the end. `derived` follows from other
 * fields; `history` counts or recalls moves; `situation` and `position` are what repetition rules compare; `rules` is
 * everything else.
 */
export const ROLES = ["derived", "history", "rules", "situation", "position", "piece"] as const;
export type FieldRole = (typeof ROLES)[number];

export interface FieldSpec {
  readonly role: FieldRole;
  readonly width?: Width;
  readonly length?: number;
  readonly initial?: number | ((index: number) => number);
}

/** Hears of a write to a field, so many bytes from its start, just before it is made. */
export type WriteObserver = (field: Field, distance: Expr) => void;

/** A number or an array in the state. Reading it makes it exist; until then, writes to it build nothing. */
export class Field {
  readonly need = new Need();
  readonly role: FieldRole;
  readonly width: Width;
  readonly length: number;
  /** Known once the layout is placed. */
  address = -1;
  /** Whether a pointer to it may be written through, so that the optimiser cannot follow its value. */
  isExposed = false;
  readonly offset = () => this.address;

  constructor(
    readonly name: string,
    readonly spec: FieldSpec,
    private readonly onWrite?: WriteObserver,
  ) {
    this.role = spec.role;
    this.width = spec.width ?? "i32";
    this.length = spec.length ?? 1;
  }

  get bytes(): number {
    return this.length * BYTES[this.width];
  }

  /** Makes it exist though no rule may read it, as for something that players see. */
  keep(): this {
    this.need.want();
    return this;
  }

  /** The item at an index that is known to be inside. `beyond` is a further distance in bytes. */
  get(index: Int = 0, beyond: Int = 0): Expr {
    this.need.want();
    return ir.load(this.width, this.place(index).add(beyond), this.offset);
  }

  /** The item at any index, or `outside`. */
  at(index: Int, outside = 0): Expr {
    return ir.choose(
      ir.int(index).below(this.length),
      () => this.get(index),
      () => outside,
    );
  }

  set(value: Int, index: Int = 0, beyond: Int = 0): void {
    this.maintain(() => {
      const distance = this.place(index).add(beyond);
      this.onWrite?.(this, distance);
      ir.store(this.width, distance, value, this.offset);
    });
  }

  /** Tells the optimiser what an item is. */
  know(value: Int, index: Int): void {
    this.maintain(() => ir.know(this.width, this.place(index), value, this.offset));
  }

  /** Like `set`, and does nothing at an index outside. */
  setAt(index: Int, value: Int): void {
    ir.when(ir.int(index).below(this.length), () => this.set(value, index));
  }

  update(change: (old: Expr) => Int, index: Int = 0): void {
    this.maintain(() => this.set(change(this.get(index)), index));
  }

  /** Builds `work` only if the field exists. See `Need`. */
  maintain(work: () => void): void {
    if (this.need.wanted) work();
    else this.need.ifWanted(work);
  }

  /** Gives it another value during `body`. */
  override<T>(value: Int, body: () => T): T {
    const before = ir.variable(0);
    this.maintain(() => before.set(this.get()));
    this.set(value);
    return ir.always(body, () => this.set(before));
  }

  /** Its address, for use as a block of memory. */
  start(): Expr {
    this.isExposed = true;
    return this.readOnlyStart();
  }

  /** The same, for code that only reads. */
  readOnlyStart(): Expr {
    this.need.want();
    return ir.late(this.offset);
  }

  private place(index: Int): Expr {
    return ir.int(index).mul(BYTES[this.width]);
  }
}

/** A list of 64-bit values that only grows. It lies outside the block, so that trial play need not copy it. */
export interface Journal {
  readonly length: Field;
  readonly items: Field;
}

const aligned = (address: number, to = 8) => Math.ceil(address / to) * to;
const ARRAYS = { u8: Uint8Array, i8: Int8Array, u16: Uint16Array, i16: Int16Array, i32: Int32Array, f64: Float64Array };
/** Pages that are never touched cost nothing, so stacks get far more room than they usually take. */
const STACK_BYTES = 16 << 20;
export const MOST_LEVELS = 30_000;

export class Layout {
  readonly fields: Field[] = [];
  readonly journals: Journal[] = [];
  /** How many rows of piece fields are in use, in a game with stacks. */
  readonly levels = this.field("levels", { role: "derived", initial: 1 });
  /** These are known once it is placed. */
  readonly starts = Object.fromEntries(ROLES.map((role) => [role, 0])) as Record<FieldRole, number>;
  rowBytes = 0;
  mostLevels = 1;
  /** The address of the state before any rule has run. */
  blank = 0;
  /** The first address past the state, its journals and the rooms. */
  end = 0;

  private readonly rooms: { readonly bytes: number; address: number }[] = [];

  constructor(
    private readonly module: Module,
    private readonly onWrite?: WriteObserver,
  ) {}

  field(name: string, spec: FieldSpec): Field {
    const field = new Field(name, spec, this.onWrite);
    this.fields.push(field);
    return field;
  }

  journal(name: string, capacity: number): Journal {
    const length = this.field(`${name} length`, { role: "history" });
    const journal = { length, items: new Field(name, { role: "history", width: "i64", length: capacity }) };
    this.journals.push(journal);
    return journal;
  }

  /** The address of working memory that is too large to be data. It is no part of the state. */
  room(bytes: number): () => number {
    const room = { bytes, address: -1 };
    this.rooms.push(room);
    return () => room.address;
  }

  /** The address of the block, or of the part from one role on. */
  start(role: FieldRole = "derived"): Expr {
    const overlay = () => this.starts[role];
    this.module.overlays.add(overlay);
    return ir.late(overlay);
  }

  /** The address of the piece fields, for code that writes only to rows which are not in use yet. */
  rows(): Expr {
    return ir.late(() => this.starts.piece);
  }

  /** The size of that part as it stands. */
  liveBytes(stacked: boolean, role: FieldRole = "derived"): Expr {
    if (!stacked) return ir.late(() => this.starts.piece - this.starts[role] + this.rowBytes);
    return this.levels
      .get()
      .mul(ir.late(() => this.rowBytes))
      .add(ir.late(() => this.starts.piece - this.starts[role]));
  }

  /** Gives every field that exists its address. No code can be built afterwards. */
  place(): void {
    const used = this.fields.filter((field) => field.need.wanted).sort((a, b) => BYTES[b.width] - BYTES[a.width]);
    let size = 0;
    for (const role of ROLES) {
      this.starts[role] = size;
      for (const field of used.filter((one) => one.role === role)) {
        field.address = size;
        size += field.bytes;
      }
      size = aligned(size);
    }
    this.rowBytes = size - this.starts.piece;
    const image = new Uint8Array(size);
    for (const field of used) writeInitial(field, image.buffer);
    this.blank = this.module.data(image);

    const base = aligned(this.module.dataEnd, 64);
    for (const field of used) field.address += base;
    for (const field of used) if (!field.isExposed) this.module.areas.add(field.offset);
    for (const role of ROLES) this.starts[role] += base;
    if (this.levels.need.wanted) this.mostLevels = Math.min(MOST_LEVELS, Math.floor(STACK_BYTES / this.rowBytes));
    this.end = this.starts.piece + this.mostLevels * this.rowBytes;
    for (const { items } of this.journals.filter((journal) => journal.items.need.wanted)) {
      items.address = this.end;
      this.end += items.bytes;
    }
    for (const room of this.rooms) {
      room.address = aligned(this.end);
      this.end = room.address + room.bytes;
    }
  }
}

function writeInitial({ spec: { initial }, width, address, length }: Field, buffer: ArrayBuffer): void {
  if (initial === undefined) return;
  const values = Array.from({ length }, (_, index) => (typeof initial === "number" ? initial : initial(index)));
  if (width === "i64") new BigInt64Array(buffer, address, length).set(values.map(BigInt));
  else new ARRAYS[width](buffer, address, length).set(values);
}
