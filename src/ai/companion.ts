/**
 * A companion module works in the memory of a game's module, and calls its exports directly. It is built from the
 * manifest alone, so a packed game can have one, and a game that no agent plays does not pay for it.
 */
import { BYTES, type Expr, emit, type Func, type Int, ir, Module, type Variable } from "../ir/index.js";
import type { Field, Manifest } from "../manifest/index.js";
import type { Region } from "./heap.js";
import type { Simulator } from "./simulator.js";

const GAME_EXPORTS = {
  useChance: { params: 3 },
  listAt: { params: 1, result: "i32" },
  playAt: { params: 2 },
  playOutAt: { params: 2, result: "i32" },
  saveAt: { params: 1, result: "i32" },
  restoreFrom: { params: 1 },
  keyAt: { params: 1 },
} as const;

/** Builds a companion. It has no constant data and no scratch memory: regions of the heap stand in for both. */
export class Companion {
  readonly module = new Module(ir.trap);
  private readonly gameExports = new Map<string, Func>();

  constructor(readonly manifest: Manifest) {
    this.module.importsMemory = true;
    for (const [name, signature] of Object.entries(GAME_EXPORTS))
      this.gameExports.set(name, this.module.imported(name, signature));
  }

  /** Calls an export of the game's module. */
  game(name: keyof typeof GAME_EXPORTS, ...args: readonly Int[]): Expr {
    return ir.call(this.gameExports.get(name) as Func, ...args);
  }

  /** The address of the region that a `Link` is given under this name. */
  region(name: string): Variable {
    return this.module.global(name, { exported: true });
  }

  /** An item of a field of the live state. The game must keep the field. */
  read({ width, address }: Field, index: Int = 0): Expr {
    return ir.load(width, ir.int(index).mul(BYTES[width]), address);
  }

  compile(): WebAssembly.Module {
    this.module.finish();
    return new WebAssembly.Module(emit(this.module, { inline: true }));
  }
}

/** A companion's instance beside a simulator. Its globals do not outlast a failure of the rules, but regions do. */
export class Link<Exports> {
  private instance: WebAssembly.Exports = {};
  private partner: object | undefined;
  private version = -1;

  /** `imports` gives the functions that are not the game's. It is asked again for each new instance. */
  constructor(
    private readonly sim: Simulator,
    private readonly module: WebAssembly.Module,
    private readonly regions: Readonly<Record<string, Region>>,
    private readonly imports: () => WebAssembly.ModuleImports = () => ({}),
  ) {}

  /** Ask for them anew in each `Simulator.run`, and after the heap has grown. */
  get exports(): Exports {
    const { exports, heap } = this.sim;
    if (exports !== this.partner) {
      const host = { ...(exports as unknown as WebAssembly.ModuleImports), ...this.imports() };
      this.instance = new WebAssembly.Instance(this.module, { host }).exports;
      this.partner = exports;
      this.version = -1;
    }
    if (heap.version !== this.version)
      for (const [name, { address }] of Object.entries(this.regions))
        (this.instance[name] as WebAssembly.Global).value = address;
    this.version = heap.version;
    return this.instance as Exports;
  }
}
