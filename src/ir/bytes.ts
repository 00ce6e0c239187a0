/** A growing byte array with the number formats of WebAssembly. */
export class Bytes {
  private array = new Uint8Array(1024);
  length = 0;

  byte(value: number): void {
    if (this.length === this.array.length) this.reserve(1);
    this.array[this.length++] = value;
  }

  bytes(values: ArrayLike<number>): void {
    this.reserve(values.length);
    this.array.set(values, this.length);
    this.length += values.length;
  }

  unsigned(value: number): void {
    let left = value;
    for (; left > 127; left >>>= 7) this.byte((left & 127) | 128);
    this.byte(left);
  }

  signed(value: number): void {
    let left = value;
    for (; left > 63 || left < -64; left >>= 7) this.byte((left & 127) | 128);
    this.byte(left & 127);
  }

  signedWide(value: bigint): void {
    let left = value;
    for (; left > 63n || left < -64n; left >>= 7n) this.byte(Number(left & 127n) | 128);
    this.byte(Number(left & 127n));
  }

  /** Its length, then its content. */
  sized(values: ArrayLike<number>): void {
    this.unsigned(values.length);
    this.bytes(values);
  }

  name(text: string): void {
    this.sized(new TextEncoder().encode(text));
  }

  vector<T>(items: readonly T[], write: (item: T, index: number) => void): void {
    this.unsigned(items.length);
    items.forEach(write);
  }

  view(): Uint8Array<ArrayBuffer> {
    return this.array.subarray(0, this.length);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.array.length) return;
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.array);
    this.array = larger;
  }
}
