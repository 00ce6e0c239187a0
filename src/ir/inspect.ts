/** Asking what some code depends on, by building it aside and reading the result. */
import { append, into } from "./cursor.js";
import type { Expr } from "./expression.js";
import type { Block, Statement } from "./nodes.js";

function reaches({ node, args }: Expr): boolean {
  if (node.op === "late" || node.op === "indirect") return true;
  if (node.op === "load" && typeof node.offset !== "number") return true;
  if (node.op === "call" && !node.func.imported) return true;
  if (node.op === "choose" && [node.yes, node.no].some((arm) => reachesIn(arm.body) || reaches(arm.value))) return true;
  return args.some(reaches);
}

function blocksOf(statement: Statement): readonly Block[] {
  if (statement.kind === "if") return [statement.yes, statement.no];
  if (statement.kind === "switch") return statement.arms;
  return "body" in statement ? [statement.body] : [];
}

const reachesIn = (block: Block): boolean =>
  block.some((statement) => ("value" in statement && reaches(statement.value)) || blocksOf(statement).some(reachesIn));

/** Whether the code that `work` builds may read memory whose address is settled late. Any call is taken to. */
export function readsLateMemory(work: () => Expr): boolean {
  const block: Block = [];
  return reaches(into(block, work)) || reachesIn(block);
}

/** Builds `work` in place, and gives its statements, by which an analysis can know them again. */
export function group(work: () => void): Block {
  const body: Block = [];
  append({ kind: "group", body });
  into(body, work);
  return body;
}
