import type { Expr } from "../ir/index.js";
import type { Span } from "../language/index.js";
import type { Directions, Origin } from "./board.js";
import type { Sink } from "./moves/sink.js";
import type { Scope } from "./scope.js";
import type { IntList } from "./sets/int-list.js";
import type { Region } from "./sets/region.js";

/** A part of the rules. Each call builds code that evaluates it at that point. */
export type Code<V, Extra extends unknown[] = []> = ((g: Scope, ...extra: Extra) => V) & {
  /** The same for parts that are written alike. Code that the compiler makes up has none. */
  readonly shape?: number;
  readonly span?: Span;
};

export type IntCode = Code<Expr>;
/** Gives 0 or 1. */
export type BoolCode = Code<Expr>;
export type FloatCode = Code<Expr>;
export type RegionCode = Code<Region>;
export type ListCode = Code<IntList>;
/** Inclusive at both ends. */
export type RangeCode = Code<{ readonly min: Expr; readonly max: Expr }>;
export type DirectionsCode = Code<Directions, [origin: Origin]>;
export type MovesCode = Code<void, [out: Sink]>;
