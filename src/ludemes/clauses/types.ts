/** The parts that describe a move, such as `(from ...)`. Each ludeme decides when to evaluate them, and in what scope. */
import type { SiteUse } from "../../board/index.js";
import { ir } from "../../ir/index.js";
import type {
  BoolCode,
  IntCode,
  ListCode,
  MovesCode,
  RangeCode,
  Region,
  RegionCode,
  Scope,
} from "../../runtime/index.js";
import { category, either } from "../signature.js";
import * as t from "../types.js";

/** One of the two is given. */
export interface Sites {
  readonly region?: RegionCode;
  readonly site?: IntCode;
}

export const siteOrRegion = either({ region: t.region, site: t.int });
export const regionOf = (g: Scope, { region, site }: Sites): Region => region?.(g) ?? g.regions.single(site?.(g) ?? -1);

export interface Apply {
  readonly if?: BoolCode;
  readonly effect?: MovesCode;
}

/** Without a region or a site of its own, its site is the register of its name. */
export interface From extends Sites {
  readonly type?: SiteUse;
  readonly level?: IntCode;
  readonly if?: BoolCode;
}

export interface To extends From {
  readonly rotations?: ListCode;
  readonly apply?: Apply;
}

export interface Between {
  readonly before?: IntCode;
  readonly range?: RangeCode;
  readonly after?: IntCode;
  readonly if?: BoolCode;
  readonly trail?: IntCode;
  readonly apply?: Apply;
}

export interface PieceChoice {
  /** The numbers of the pieces. A name that is no piece's gives -1. */
  readonly kinds: readonly IntCode[];
  /** Their names, if they were given by name. */
  readonly names?: readonly string[];
  /** Whether they were given in braces. */
  readonly several: boolean;
  readonly state?: IntCode;
}

export const from = category<From>("from", "Where a move starts.");
export const to = category<To>("to", "Where a move ends.");
export const between = category<Between>("between", "What a move passes over.");
export const apply = category<Apply>("apply", "A condition and an effect at a site.");
export const piece = category<PieceChoice>("piece choice", "The pieces that a move brings in.");

/** An `(apply ...)` as a rule of its own: its effect, if its condition holds. */
export function gated(clause: Apply | undefined): MovesCode | undefined {
  const effect = clause?.effect;
  return effect && ((g, out) => ir.when(clause.if?.(g) ?? true, () => effect(g, out)));
}

/** `(rotations ...)` */
export const rotations = category<ListCode>("rotations", "The ways that a piece may face when it arrives.");
