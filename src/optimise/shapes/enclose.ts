/** Most stones capture nothing, and a search for liberties shows that without listing any group. */
import { ir } from "../../ir/index.js";
import { captureAround, enemiesOf, needsOneWall, t } from "../../ludemes/index.js";
import { Links } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { isEnemyTest } from "./enemy-test.js";
import { Liberties } from "./liberties.js";
import { mayBeWalled } from "./walls.js";

export const capturesByLiberties = override(captureAround, (plain, g, a, origin, out) => {
  const { type = g.board.use } = a;
  const takesEnemies = isEnemyTest(g, a.between?.if, type, "between") && t.constantOf(g, a.numException) === 0;
  const liberties = takesEnemies ? Liberties.of(new Links(g, type, a.directions)) : undefined;
  const area = needsOneWall(a) && t.constantOf(g, a.numException) === 0 ? a.between?.if : undefined;
  const mayCapture =
    liberties?.mayCapture(origin, enemiesOf(g)) ??
    (area && mayBeWalled(new Links(g, type, a.directions), area, origin));
  ir.when(mayCapture ?? true, () => plain(g, a, origin, out));
});
