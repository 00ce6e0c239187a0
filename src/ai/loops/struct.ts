/** Records of named numbers in a module's memory. */
import { BYTES, type Expr, type Int, ir } from "../../ir/index.js";

type Kind = "i32" | "f64";

export interface Cell {
  get(): Expr;
  set(value: Int): void;
  add(amount: Int): void;
}

export function cell(kind: Kind, address: Int, offset = 0): Cell {
  const get = () => ir.load(kind, address, offset);
  const set = (value: Int) => ir.store(kind, address, value, offset);
  return { get, set, add: (amount) => set(get().add(amount)) };
}

export type Fields<Name extends string> = Readonly<Record<Name, Cell>> & { readonly address: Expr };

export class Struct<Name extends string> {
  readonly offsets = {} as Record<Name, number>;
  readonly bytes: number;

  /** Fields of 64 bits must come first, so that all are aligned. */
  constructor(private readonly kinds: Readonly<Record<Name, Kind>>) {
    let end = 0;
    for (const name in kinds) {
      this.offsets[name] = end;
      end += BYTES[kinds[name]];
    }
    this.bytes = Math.ceil(end / 8) * 8;
  }

  /** The record at an address, or the one that lies `index` records further on. */
  at(start: Expr, index: Int = 0): Fields<Name> {
    const address = ir.hold(start.add(ir.int(index).mul(this.bytes)));
    const cells = {} as Record<Name, Cell>;
    for (const name in this.kinds) cells[name] = cell(this.kinds[name], address, this.offsets[name]);
    return { ...cells, address };
  }

  /** For the host. */
  read({ words, reals }: { words: Int32Array; reals: Float64Array }, address: number, name: Name): number {
    const at = address + this.offsets[name];
    return this.kinds[name] === "f64" ? reals[at >>> 3] : words[at >>> 2];
  }

  /** For the host, and a field of 32 bits. */
  write({ words }: { words: Int32Array }, address: number, name: Name, value: number): void {
    words[(address + this.offsets[name]) >>> 2] = value;
  }
}
