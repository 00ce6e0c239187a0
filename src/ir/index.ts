export * as ir from "./builder.js";
export type { Exit, Loop } from "./control.js";
export { emit, PAGE_BYTES } from "./emit.js";
export { type Bool, Expr, type Int, Variable } from "./expression.js";
export { type Body, Module, type Signature } from "./module.js";
export { Need } from "./need.js";
export { BYTES, Func, type Late, settle, type Width } from "./nodes.js";
export { printModule } from "./print.js";
export { Lists, type Row, Table } from "./table.js";
