/** What `(is Line)` asks for. */

import type { SiteUse } from "../../board/index.js";
import { type Bool, type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { byRole } from "../roles.js";
import { type Args, list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { namedBool, namedInt, type } from "./arguments.js";

export const params = {
  type,
  length: t.int,
  direction: opt(t.absoluteDirection, "Adjacent"),
  through: namedInt,
  throughAny: opt(named(t.region)),
  who: opt(byRole),
  what: namedInt,
  whats: opt(named(list(t.int))),
  exact: namedBool,
  contiguous: namedBool,
  if: namedBool,
  byLevel: namedBool,
  top: namedBool,
  throughHowMuch: namedInt,
  isVisible: namedBool,
  useOpposites: namedBool,
};
export type Line = Args<typeof params> & { readonly type: SiteUse };
export type Answer = (value: Bool) => void;

/** The kinds of piece that a line may be made of. */
export interface Kinds {
  has(piece: Expr): Expr;
  /** They are given by their numbers, or else by their owner. */
  readonly listed?: readonly Expr[];
  readonly owner?: Expr;
}

export function kindsOf(g: Scope, { who, what, whats = what && [what] }: Line, own: Expr): Kinds {
  if (who) {
    const owner = ir.hold(who.number(g));
    return {
      owner,
      has: (piece) =>
        g.pieces
          .ownerOf(piece)
          .eq(owner)
          .and(owner.ne(0).or(piece.ne(0))),
    };
  }
  const listed = whats?.map((kind) => ir.hold(kind(g))) ?? [own];
  return { listed, has: (piece) => listed.reduce((found, kind) => found.or(piece.eq(kind)), ir.int(0)) };
}
