/** Which units have results, and where. The results stay on disk: the ledger takes 16 bytes for each unit. */
import type { Failure } from "../../analysis/index.js";
import type { RunFile } from "./file.js";
import type { Header, UnitRecord } from "./format.js";

/** How often one call tries a unit. */
export const TRIES = 3;

export class Ledger {
  readonly header: Header;
  /** The number of units that have a result. */
  done = 0;
  /** Called when a unit gets its first result. */
  onResult: ((unit: number) => void) | undefined;
  /** The units that a job in rounds has turned out not to need. */
  readonly spared = new Set<number>();
  private readonly offsets: Float64Array;
  private readonly lengths: Uint32Array;
  private readonly sources: Uint32Array;
  private readonly failureLines = new Map<number, Set<string>>();
  private readonly failuresBefore: ReadonlyMap<number, number>;

  /** The files are of one experiment, and new records go to the first. Of two results for a unit, the first counts. */
  constructor(readonly files: readonly RunFile[]) {
    this.header = files[0].header;
    this.offsets = new Float64Array(this.header.units);
    this.lengths = new Uint32Array(this.header.units);
    this.sources = new Uint32Array(this.header.units);
    this.refresh();
    this.failuresBefore = new Map([...this.failureLines].map(([unit, lines]) => [unit, lines.size]));
  }

  get path(): string {
    return this.files[0].path;
  }

  has(unit: number): boolean {
    return this.lengths[unit] > 0;
  }

  hasFailed(unit: number): boolean {
    return !this.has(unit) && this.failureLines.has(unit);
  }

  /** What failed in an earlier call is tried anew, as the cause may have been the machine's. */
  isDue(unit: number): boolean {
    if (this.spared.has(unit)) return false;
    return !this.has(unit) && (this.failureLines.get(unit)?.size ?? 0) - (this.failuresBefore.get(unit) ?? 0) < TRIES;
  }

  unitsWhere(holds: (unit: number) => boolean): number[] {
    const units: number[] = [];
    for (let unit = 0; unit < this.header.units; unit++) if (holds(unit)) units.push(unit);
    return units;
  }

  add(line: string): void {
    this.refresh();
    this.files[0].append(line);
    this.refresh();
  }

  /** Adds another file's record, unless it is known. */
  adopt({ unit, isResult, line }: UnitRecord): void {
    if (!(isResult ? this.has(unit) : this.failureLines.get(unit)?.has(line))) this.add(line);
  }

  /** The last failure of each unit that has no result. */
  failures(): Failure[] {
    return [...this.failureLines]
      .filter(([unit]) => !this.has(unit) && !this.spared.has(unit))
      .map(([unit, lines]) => ({ unit, reason: `${JSON.parse([...lines][lines.size - 1]).failure}` }))
      .sort((a, b) => a.unit - b.unit);
  }

  /** The number of failed tries that a later one made good. */
  setbacks(): number {
    return [...this.failureLines].reduce((sum, [unit, lines]) => sum + (this.has(unit) ? lines.size : 0), 0);
  }

  /** The header of the file whose result counts. */
  sourceOf(unit: number): Header | undefined {
    return this.has(unit) ? this.files[this.sources[unit]].header : undefined;
  }

  /** In the order of the units. */
  *results(from = 0, to = this.header.units): Generator<[unit: number, result: unknown]> {
    for (let unit = from; unit < to; unit++) {
      if (!this.has(unit)) continue;
      const line = this.files[this.sources[unit]].lineAt({ offset: this.offsets[unit], length: this.lengths[unit] });
      yield [unit, JSON.parse(line).result];
    }
  }

  private refresh(): void {
    for (const [source, file] of this.files.entries())
      file.scan(({ unit, isResult, line }, { offset, length }) => {
        if (!isResult) this.failureLines.set(unit, (this.failureLines.get(unit) ?? new Set<string>()).add(line));
        if (!isResult || this.has(unit)) return;
        [this.sources[unit], this.offsets[unit], this.lengths[unit]] = [source, offset, length];
        this.done++;
        this.onResult?.(unit);
      });
  }
}
