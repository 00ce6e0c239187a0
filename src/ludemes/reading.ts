/** Which registers some code reads, for the ludemes whose meaning depends on that. */
import { ir } from "../ir/index.js";
import type { Code } from "../runtime/index.js";
import { type Register, Scope } from "../runtime/index.js";

/** Whether evaluating `code` may read any of these registers. */
export function reads(g: Scope, code: Code<unknown>, ...registers: readonly Register[]): boolean {
  let found = false;
  const watching = new Scope(g.rt, {
    unbound: false,
    read(wanted) {
      found ||= registers.includes(wanted);
      return ir.hold(ir.variable(0));
    },
    spill() {
      found = true;
    },
  });
  ir.dryRun(() => code(watching));
  return found;
}
