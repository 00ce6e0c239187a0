/** Trains the network on what the linear sum leaves unexplained, by normalised stochastic gradient descent. */
import { type Expr, emit, ir, Module, PAGE_BYTES, simd } from "../../ir/index.js";
import { HIDDEN, type Inputs, LEAK } from "../evaluation/inputs.js";
import { EXAMPLE, entriesOf } from "../evaluation/plan.js";
import { squash, vectorsOf } from "../evaluation/value.js";
import type { SplitMix32 } from "../splitmix.js";

const { f32x4, loadVector, storeVector } = simd;
const WEIGHTS_AT = 64;
/** The rate of the output layer, as a share of the first layer's. */
const OUTPUT_RATE = 0.1;

interface Exports {
  readonly memory: WebAssembly.Memory;
  /** `list` and `end` bound the addresses of the examples. */
  teach(list: number, end: number, rate: number): void;
}

function teachExample(inputs: Inputs, example: Expr, rate: Expr): void {
  const vectors = vectorsOf(HIDDEN);
  const rows = ir.load("i32", example, 4 * EXAMPLE.rows);
  const firstLayer = WEIGHTS_AT + 4 * inputs.lanes;
  const eachRow = (visit: (row: Expr) => void) =>
    ir.range(0, rows, (i) =>
      visit(ir.pin(ir.load("i32", example.add(i.shl(3)), 4 * entriesOf(inputs)).mul(4 * inputs.width))),
    );
  const total = (terms: readonly Expr[]) => f32x4.sum(terms.reduce((a, b) => f32x4.add(a, b)));
  const [zero, one, leak] = [0, 1, LEAK].map(f32x4.splat);

  const sums = vectors.map(() => ir.variable(zero));
  eachRow((row) => {
    for (const [i, at] of vectors.entries()) sums[i].set(f32x4.add(sums[i], loadVector(row, firstLayer + at)));
  });
  const slopes = sums.map((sum) => ir.pin(simd.bitselect(one, leak, f32x4.gt(sum, zero))));
  const units = sums.map((sum, i) => f32x4.mul(sum, slopes[i]));
  const energy = ir.pin(total(units.map((unit) => f32x4.mul(unit, unit))).add(1));

  const gradients = vectors.map(() => ir.variable(zero));
  const mover = ir.load("i32", example, 4 * EXAMPLE.mover);
  ir.range(0, inputs.sides, (lane) => {
    const outputsAt = ir.pin(
      mover
        .mul(inputs.sides)
        .add(lane)
        .mul(4 * HIDDEN)
        .add(WEIGHTS_AT + 4 * inputs.at.outputs),
    );
    const outputs = vectors.map((at) => loadVector(outputsAt, at));
    const [linear, target] = [0, 4].map((at) => simd.loadFloat(example.add(lane.shl(3)), 4 * EXAMPLE.sums + at));
    const sum = ir.pin(linear.add(total(outputs.map((output, i) => f32x4.mul(output, units[i])))));
    const step = ir.pin(target.sub(squash(sum)).mul(rate));
    const gain = ir.pin(total(outputs.map((output) => f32x4.mul(output, output)))).atLeast(1);
    const inward = f32x4.splat(step.div(gain).div(rows.mul(Math.ceil(Math.sqrt(inputs.sides)))));
    const outward = f32x4.splat(step.mul(OUTPUT_RATE).div(energy));
    for (const [i, at] of vectors.entries()) {
      gradients[i].set(f32x4.add(gradients[i], f32x4.mul(f32x4.mul(outputs[i], slopes[i]), inward)));
      storeVector(outputsAt, f32x4.add(outputs[i], f32x4.mul(units[i], outward)), at);
    }
  });
  const steps = gradients.map(ir.hold);
  eachRow((row) => {
    for (const [i, at] of vectors.entries())
      storeVector(row, f32x4.add(loadVector(row, firstLayer + at), steps[i]), firstLayer + at);
  });
}

export class Network {
  private readonly exports: Exports;

  constructor(private readonly inputs: Inputs) {
    const module = new Module(ir.trap);
    module.memoryBytes = WEIGHTS_AT + 4 * inputs.at.end;
    module.exported("teach", { params: ["i32", "i32", "f64"] }, (list, end, rate) =>
      ir.range(list.shr(2), end.shr(2), (i) => teachExample(inputs, ir.load("i32", i.shl(2)), rate)),
    );
    module.finish();
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(emit(module)), {}).exports as unknown as Exports;
  }

  /** All the weights of the evaluation, as a view that lasts until the next `teach`. */
  get weights(): Float32Array {
    return new Float32Array(this.exports.memory.buffer, WEIGHTS_AT, this.inputs.at.end);
  }

  /** The units start as twins with opposite outputs, so the network starts with no opinion at all. */
  initialise(random: SplitMix32): void {
    const { weights, inputs } = this;
    const draw = (spread: number) => spread * (2 * random.real() - 1);
    for (let row = 1; row < inputs.rows; row++)
      for (let at = row * inputs.width + inputs.lanes; at < (row + 1) * inputs.width; at += 2)
        weights[at] = weights[at + 1] = draw(0.15);
    const outputs = Array.from({ length: inputs.sides * HIDDEN }, () => (random.real() < 0.5 ? 0.2 : -0.2));
    for (let i = 0; inputs.at.outputs + i < inputs.at.usesNetwork; i++)
      weights[inputs.at.outputs + i] = i % 2 ? -weights[inputs.at.outputs + i - 1] : outputs[i % outputs.length];
  }

  /** Goes once through the examples in random order, since those of one game are much alike. */
  teach(batches: readonly Int32Array[], rate: number, random: SplitMix32): void {
    const { memory } = this.exports;
    const first = WEIGHTS_AT / 4 + this.inputs.at.end;
    const list = batches.reduce((sum, { length }) => sum + length, first);
    const lacking = 4 * (list + Math.ceil((list - first) / EXAMPLE.sums)) - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    const words = new Int32Array(memory.buffer);
    let end = first;
    for (const batch of batches) {
      words.set(batch, end);
      end += batch.length;
    }
    // The inside-out Fisher-Yates shuffle.
    for (let at = first; at < list; at += words[at + EXAMPLE.words], end++) {
      const other = list + random.below(end - list + 1);
      words[end] = words[other];
      words[other] = 4 * at;
    }
    this.exports.teach(4 * list, 4 * end, rate);
  }
}
