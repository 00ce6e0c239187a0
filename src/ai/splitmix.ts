/** SplitMix32, a small seeded generator for the choices that a search makes outside the module. */
export class SplitMix32 {
  constructor(private state: number) {}

  reseed(seed: number): void {
    this.state = seed | 0;
  }

  /** From 0 up to but without 1. */
  real(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    const a = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    const b = Math.imul(a ^ (a >>> 15), 0x735a2d97);
    return ((b ^ (b >>> 15)) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.real() * count);
  }
}
