import { expect, test } from "vitest";
import { emit, ir, Module, simd } from "./index.js";

const { f32x4, i32x4, loadVector } = simd;

function run(body, fill) {
  const module = new Module(ir.trap);
  module.memoryBytes = 65536;
  module.exported("run", { result: "f64" }, body);
  module.finish();
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(emit(module)), { host: {} });
  fill(exports.memory.buffer);
  return exports.run();
}

test("lanes of floats and integers compute as scalars do", () => {
  const fill = (buffer) => new Float32Array(buffer).set([1.5, -2, 3, 4, 2, 2, -1, 0.5], 64);
  const pair = () => [loadVector(256), loadVector(0, 272)];
  expect(run(() => f32x4.sum(f32x4.mul(...pair())), fill)).toBe(-2);
  expect(run(() => f32x4.sum(f32x4.add(f32x4.max(...pair()), f32x4.splat(0.25))), fill)).toBe(12);
  expect(run(() => f32x4.sum(simd.bitselect(...pair().reverse(), f32x4.gt(...pair()))), fill)).toBe(-1);
  expect(run(() => i32x4.sum(i32x4.mul(i32x4.fromFloats(pair()[0]), i32x4.splat(3))), fill)).toBe(18);
  const stored = () => {
    simd.storeVector(512, f32x4.fromInts(i32x4.add(i32x4.splat(2), i32x4.splat(5))));
    simd.storeFloat(512, 0.5, 4);
    return f32x4.sum(loadVector(512)).add(simd.loadFloat(256));
  };
  expect(run(stored, fill)).toBe(23);
});

test.each([
  [1, 1 << 9],
  [2, 1 << 4],
  [4, 1 << 2],
])("lanes of %i bytes show where two vectors differ", (bytes, mask) => {
  const body = () => simd.differingLanes(bytes, loadVector(256), loadVector(272));
  expect(run(body, (buffer) => new Uint8Array(buffer).set([1], 265))).toBe(mask);
});
