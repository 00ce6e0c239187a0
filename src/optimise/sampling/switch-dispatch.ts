/** A switch over direct calls in place of an indirect call, which engines can neither inline nor predict as well. */
import { ir } from "../../ir/index.js";
import { Actions, callAction, callConsequence } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const SWITCH_DISPATCH = new FastPath("actions and consequences are reached by a switch");

export const switchOfActions = override(callAction, (_, rt, word, item) => {
  SWITCH_DISPATCH.take(rt);
  const actions = rt.use(Actions);
  const func = actions.closing("run action", { params: 2, result: "i32" }, (number, at) => {
    const end = ir.variable(at);
    const arm = (known: number) => ({ values: [known], body: () => end.set(ir.callHot(rt.module.table[known], at)) });
    ir.dispatch(number, [...actions.variants.keys()].map(arm));
    return end;
  });
  return ir.callHot(func, word.shr(1), item);
});

export const switchOfConsequences = override(callConsequence, (_, rt, word) => {
  const actions = rt.use(Actions);
  const func = actions.closing("evaluate consequence", { params: 1 }, (number) => {
    const arm = (known: number) => ({ values: [known], body: () => void ir.call(rt.module.table[known]) });
    ir.dispatch(number, [...actions.consequences].map(arm));
  });
  ir.call(func, word.invert());
});
