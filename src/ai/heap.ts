/** The memory beyond the stacks of a game's module, where companion modules keep their trees, tables and weights. */
import { PAGE_BYTES } from "../ir/index.js";

const ALIGNMENT = 64;
const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** A part of the heap. Its contents last, but it may move whenever `Simulator.run` begins or a region is resized. */
export interface Region {
  readonly address: number;
  readonly bytes: number;
}

type Placed = { -readonly [Key in keyof Region]: number };

/** The regions lie one after another, and none is ever freed. */
export class Heap {
  /** Changes whenever a region moves. */
  version = 0;
  private readonly regions: Placed[] = [];
  private memory: WebAssembly.Memory | undefined;
  private start = 0;
  private end = 0;

  /** `onBuffer` is told when views of the memory must be made anew. */
  constructor(private readonly onBuffer: (buffer: ArrayBuffer) => void) {}

  get bytes(): number {
    return this.end - this.start;
  }

  /** A region of zeros. No function of a module may be running, nor for `resize`. */
  reserve(bytes: number): Region {
    const region = { address: this.end, bytes: 0 };
    this.regions.push(region);
    this.resize(region, bytes);
    return region;
  }

  /** Makes a region at least this large, by adding zeros. */
  resize(region: Region, bytes: number): void {
    const more = aligned(bytes) - region.bytes;
    if (more <= 0) return;
    const place = this.regions.indexOf(region);
    const gap = region.address + region.bytes;
    if (this.memory) {
      // New pages are zero, and cost nothing until they are touched.
      const old = this.memory.buffer.byteLength;
      const all = this.cover(this.memory, this.end + more);
      all.copyWithin(gap + more, gap, this.end).fill(0, gap, Math.min(old, gap + more));
    }
    this.regions[place].bytes += more;
    for (const later of this.regions.slice(place + 1)) later.address += more;
    this.end += more;
    this.version++;
  }

  /** Takes all that it holds to another instance's memory, from `start` on. */
  moveTo(memory: WebAssembly.Memory, start: number): void {
    const old = memory.buffer.byteLength;
    const all = this.cover(memory, start + this.bytes);
    if (this.memory) all.set(new Uint8Array(this.memory.buffer, this.start, this.bytes), start);
    else all.fill(0, start, Math.min(old, start + this.bytes));
    for (const region of this.regions) region.address += start - this.start;
    this.end = start + this.bytes;
    this.start = start;
    this.memory = memory;
    this.version++;
  }

  private cover(memory: WebAssembly.Memory, end: number): Uint8Array {
    const lacking = end - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    this.onBuffer(memory.buffer);
    return new Uint8Array(memory.buffer);
  }
}
