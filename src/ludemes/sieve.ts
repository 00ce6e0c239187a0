import type { BoolCode } from "../runtime/code.js";
import { overridable } from "../runtime/overridable.js";
import type { Register, Scope } from "../runtime/scope.js";
import type { Region } from "../runtime/sets/region.js";

/** Those of some sites that meet a condition, which sees each in a register. */
export const sitesMeeting = overridable((g: Scope, among: Region, condition: BoolCode, register: Register) =>
  among.filter((site) => condition(g.with({ [register]: site }))),
);
