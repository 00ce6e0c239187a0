import { expect, test } from "vitest";
import { Heap } from "./heap.js";

test("regions keep their contents when one grows, and in another memory", () => {
  let bytes = new Uint8Array();
  const heap = new Heap((buffer) => {
    bytes = new Uint8Array(buffer);
  });
  const [first, second] = [heap.reserve(64), heap.reserve(64)];
  const contents = () =>
    [first, second].map(({ address, bytes: size }) => new Set(bytes.slice(address, address + size)));
  const used = new WebAssembly.Memory({ initial: 1 });
  new Uint8Array(used.buffer).fill(9);
  heap.moveTo(used, 1024);
  bytes[first.address] = 1;
  bytes[second.address + 63] = 2;
  heap.resize(first, 200_000);
  expect(contents()).toEqual([new Set([1, 0]), new Set([0, 2])]);
  heap.moveTo(new WebAssembly.Memory({ initial: 1 }), 4096);
  expect(first.address).toBe(4096);
  expect(contents()).toEqual([new Set([1, 0]), new Set([0, 2])]);
});
