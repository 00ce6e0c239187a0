/** `and` and `or` of moves as one flat list. The two mean the same, so either is spliced into either. */

import type { Use } from "../../ludemes/index.js";
import { andList, andPair, argsOf, orList, orPair, useOf } from "../../ludemes/index.js";
import type { MovesCode } from "../../runtime/index.js";
import { type Build, operandOf } from "./build.js";

function spliced(rule: MovesCode): readonly MovesCode[] {
  const inner = argsOf(rule, andList, orList);
  return inner && !inner.then ? inner.rules : [rule];
}

export function flatJoin(build: Build<MovesCode>, code: MovesCode): MovesCode | undefined {
  const [pair, list] = [argsOf(code, andPair, orPair), argsOf(code, andList, orList)];
  const rules = (pair ? [pair.first, pair.second] : list?.rules)?.flatMap(spliced);
  if (!rules) return undefined;
  const then = (pair ?? list)?.then;
  const clause: readonly Use[] = (then && useOf(code)?.children.slice(-1)) ?? [];
  const isAnd = argsOf(code, andPair) ?? argsOf(code, andList);
  return build(isAnd ? andList : orList, { rules, then }, [...rules.map(operandOf), ...clause]);
}
