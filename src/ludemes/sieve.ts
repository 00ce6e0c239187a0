import type { BoolCode, Region, Register, Scope } from "../runtime/index.js";
import { overridable } from "../runtime/index.js";

/** Those of some sites that meet a condition, which sees each in a register. */
export const sitesMeeting = overridable((g: Scope, among: Region, condition: BoolCode, register: Register) =>
  among.filter((site) => condition(g.with({ [register]: site }))),
);
