import { Fault } from "./fault.js";
import { figure, LIMITS } from "./limits.js";

/**
 * Stretches of text and where they came from. An origin of 0 or more is the offset in the file of the stretch's first
 * character; `~offset` pins the whole stretch to one place.
 */
interface Runs {
  readonly starts: number[];
  readonly origins: number[];
}

/** A string under expansion. If traced, it remembers where in the file each of its characters was written. */
export class Text {
  constructor(
    readonly value: string,
    readonly runs?: Runs,
  ) {}

  static file(value: string, traced: boolean): Text {
    return new Text(value, traced ? { starts: [0], origins: [0] } : undefined);
  }

  /** Text that is not in the file, and is blamed on the character at `at`. */
  derive(value: string, at: number): Text {
    return new Text(value, this.runs && { starts: [0], origins: [~this.origin(at)] });
  }

  /** The offset in the file of the character at `at`, or 0 if the text is not traced. */
  origin(at: number): number {
    if (!this.runs?.starts.length) return 0;
    const run = stretchAt(this.runs.starts, at);
    const origin = this.runs.origins[run];
    return origin < 0 ? ~origin : origin + at - this.runs.starts[run];
  }

  slice(start: number, end = this.value.length): Text {
    return this.runs ? new Splice(this).add(this, start, end).finish() : new Text(this.value.slice(start, end));
  }

  /** A fault whose span is in the file, not in this text. */
  fault(code: string, message: string, at: number, suggestion?: string): Fault {
    const start = this.origin(at);
    return new Fault(code, message, { span: { start, end: start + 1 }, suggestion });
  }

  /** Replaces every `marker`, without looking into the replacements. */
  replaceAll(marker: string, replacement: Text): Text {
    let at = this.value.indexOf(marker);
    if (at < 0) return this;
    const splice = new Splice(this);
    for (; at >= 0; at = this.value.indexOf(marker, at + marker.length)) {
      splice.replace(at, at + marker.length, replacement);
    }
    return splice.rest();
  }
}

/** The index of the last of the ascending `starts` that is not past `at`. */
export function stretchAt(starts: readonly number[], at: number): number {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= at) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Edits a text from left to right, in time proportional to the result. */
export class Splice {
  private value = "";
  private readonly runs: Runs | undefined;
  /** How much of the base has been copied or replaced. */
  private done = 0;

  constructor(private readonly base: Text) {
    this.runs = base.runs && { starts: [], origins: [] };
  }

  add(text: Text, start = 0, end = text.value.length): this {
    if (start >= end) return this;
    if (this.value.length + end - start > LIMITS.expanded) {
      const message = `The rules expand to more than the limit of ${figure(LIMITS.expanded)} characters.`;
      throw this.base.fault("too-large", message, this.done);
    }
    if (this.runs && text.runs) {
      const { starts, origins } = text.runs;
      for (let run = stretchAt(starts, start); run < starts.length && starts[run] < end; run++) {
        const from = Math.max(start, starts[run]);
        this.runs.starts.push(this.value.length + from - start);
        this.runs.origins.push(origins[run] < 0 ? origins[run] : origins[run] + from - starts[run]);
      }
    }
    this.value += text.value.slice(start, end);
    return this;
  }

  replace(start: number, end: number, replacement?: Text): void {
    this.add(this.base, this.done, start);
    this.done = start;
    if (replacement) this.add(replacement);
    this.done = end;
  }

  finish(): Text {
    return new Text(this.value, this.runs);
  }

  /** The result, with all that follows the last edit. */
  rest(): Text {
    return this.done === 0 && this.value === "" ? this.base : this.add(this.base, this.done).finish();
  }
}
