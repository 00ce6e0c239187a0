import { type Expr, type Func, type Int, ir, type Signature } from "../ir/index.js";
import { type Register, Scope } from "./scope.js";

interface Outlined {
  readonly func: Func;
  readonly registers: Map<Register, Expr>;
  spills: boolean;
  finished: boolean;
}

type Body = (g: Scope, ...params: Expr[]) => Int | boolean | undefined;

/**
 * Calls `body` as a function that all uses with the same key share. It takes the registers that it reads as
 * parameters. Where the rules lead back into it, the inner call goes to a routine instead.
 */
export function outlined(g: Scope, key: string, signature: Signature, body: Body, ...args: Int[]): Expr {
  const { rt, unbound } = g;
  let isNew = false;
  const shared = rt.memo(`outlined ${key} ${unbound}`, (): Outlined => {
    isNew = true;
    return { func: rt.module.declare(key, signature), registers: new Map(), spills: false, finished: false };
  });
  if (isNew) {
    const late = () => new Error(`${key} reads a register in code that is built later; read it beforehand`);
    const read = (register: Register) => {
      if (shared.finished && !shared.registers.has(register)) throw late();
      const param = shared.registers.get(register) ?? ir.addParam(shared.func);
      shared.registers.set(register, param);
      return param;
    };
    const spill = () => {
      shared.spills = true;
    };
    rt.module.define(shared.func, (...params) => body(new Scope(rt, { read, unbound, spill }), ...params));
    shared.finished = true;
  }
  if (!shared.finished) return g.callRoutine(`${key} again`, signature, body, ...args);
  const call = () => ir.call(shared.func, ...args, ...[...shared.registers.keys()].map((register) => g.get(register)));
  return shared.spills ? g.spill(call) : call();
}
