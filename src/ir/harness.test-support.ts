/** Builds small modules for the tests, has an independent validator pass them, and runs them. */
import wabt from "wabt";
import { type Body, emit, ir, Module, PAGE_BYTES } from "./index.js";

const validator = await wabt();

/** Memory that tests may write to. Scratch memory lies above it. */
export const FREE = 32768;
const FRAMES = FREE + 1024;

export const newModule = (): Module => new Module(ir.trap);

export function instantiate(module: Module, host: WebAssembly.ModuleImports = {}): (...args: number[]) => number {
  module.memoryBytes = PAGE_BYTES;
  module.finish();
  const bytes = emit(module);
  const parsed = validator.readWasm(bytes.slice(), { bulk_memory: true, sat_float_to_int: true });
  parsed.validate();
  parsed.destroy();
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host });
  (exports.frameTop as WebAssembly.Global).value = FRAMES;
  (exports.frameLimit as WebAssembly.Global).value = PAGE_BYTES;
  return exports.main as (...args: number[]) => number;
}

/** A function of `params` 32-bit values with a 32-bit result. */
export function build(params: number, body: Body): (...args: number[]) => number {
  const module = newModule();
  module.exported("main", { params, result: "i32" }, body);
  return instantiate(module);
}
