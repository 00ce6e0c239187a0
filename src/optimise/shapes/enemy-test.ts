import type { SiteUse } from "../../board/index.js";
import { argsOf, isEnemy, registerOf, who } from "../../ludemes/index.js";
import type { BoolCode, Register, Scope } from "../../runtime/index.js";

/** Whether it is `(is Enemy (who at:(register)))`, for sites of this type. */
export function isEnemyTest(g: Scope, test: BoolCode | undefined, type: SiteUse, register: Register): boolean {
  const a = argsOf(argsOf(test, isEnemy)?.who.number, who);
  return a !== undefined && (a.type ?? g.board.use) === type && !a.level && registerOf(a.at) === register;
}
