/** The IR as indented text, for people to read. Locals and labels are numbered afresh in each function. */
import type { Arm, Expr } from "./expression.js";
import type { Module } from "./module.js";
import { type Block, type Func, type Label, type Late, type Local, type Statement, settle } from "./nodes.js";

const INDENT = "  ";

const INFIX: Readonly<Record<string, string>> = {
  add: "+",
  sub: "-",
  mul: "*",
  div: "/",
  rem: "%",
  and: "&",
  or: "|",
  xor: "^",
  shl: "<<",
  shr: ">>",
  shrU: ">>>",
  eq: "==",
  ne: "!=",
  lt: "<",
  le: "<=",
  gt: ">",
  ge: ">=",
};

/** A finished module. Once it has been emitted, the text shows its functions as simplified. */
export function printModule(module: Module): string {
  const globals = module.globals.map(
    ({ name, type, initial, exported }) => `${exported ? "export " : ""}global @${name}: ${type} = ${settle(initial)}`,
  );
  const head = [...globals, `data ends at ${module.dataEnd}`].join("\n");
  return [head, ...module.funcs.map((func) => new FunctionPrinter().print(func))].join("\n\n");
}

const quoted = (name: string) => (/^\w+$/.test(name) ? name : JSON.stringify(name));
const indented = (lines: readonly string[]) => lines.map((line) => INDENT + line.replaceAll("\n", `\n${INDENT}`));
const braced = (lines: readonly string[]) => (lines.length === 0 ? "{}" : ["{", ...indented(lines), "}"].join("\n"));

class FunctionPrinter {
  private readonly locals = new Map<Local, number>();
  private readonly labels = new Map<Label, number>();

  print(func: Func): string {
    const params = func.params.map((param) => `${this.local(param)}: ${param.type}`).join(", ");
    const signature = `func ${quoted(func.name)}(${params})${func.result ? `: ${func.result}` : ""}`;
    if (func.imported) return `import ${signature}`;
    const body = this.block(func.body);
    if (func.value) body.push(`return ${this.value(func.value)}`);
    const place = func.tableIndex === undefined ? "" : `table[${func.tableIndex}] = `;
    return `${func.exportName === undefined ? "" : "export "}${place}${signature} ${braced(body)}`;
  }

  private local(local: Local): string {
    return `v${numberIn(this.locals, local)}`;
  }

  private label(label: Label): string {
    return `L${numberIn(this.labels, label)}`;
  }

  private block(block: Block): string[] {
    return block.flatMap((statement) => this.statement(statement));
  }

  private statement(statement: Statement): string | string[] {
    switch (statement.kind) {
      case "set":
        return `${this.local(statement.local)} = ${this.value(statement.value)}`;
      case "setGlobal":
        return `@${statement.global.name} = ${this.value(statement.value)}`;
      case "store":
        return `${this.memory(statement.width, statement.address, statement.offset)} = ${this.value(statement.value)}`;
      case "effect":
        return this.value(statement.value);
      case "if": {
        const taken = `if ${this.value(statement.value)} ${braced(this.block(statement.yes))}`;
        const otherwise = this.block(statement.no);
        return otherwise.length === 0 ? taken : `${taken} else ${braced(otherwise)}`;
      }
      case "switch": {
        const { value, arms, targets } = statement;
        const valuesOf = (arm: number) => targets.flatMap((target, n) => (target === arm ? n : [])).join(", ");
        const subject = this.value(value);
        return `switch ${subject} ${braced(arms.map((arm, i) => `case ${valuesOf(i)} ${braced(this.block(arm))}`))}`;
      }
      case "block":
      case "loop":
        return `${statement.kind} ${this.label(statement.label)} ${braced(this.block(statement.body))}`;
      case "jump":
        return `jump ${this.label(statement.label)}`;
      case "group":
        return this.block(statement.body);
    }
  }

  private memory(width: string, address: Expr, offset: Late): string {
    const distance = settle(offset);
    if (address.constant !== undefined) return `${width}[${address.constant + distance}]`;
    return `${width}[${distance === 0 ? this.value(address) : `${this.value(address, true)} + ${distance}`}]`;
  }

  private arm({ body, value }: Arm): string {
    const lines = this.block(body);
    return lines.length === 0 ? `{ ${this.value(value)} }` : braced([...lines, this.value(value)]);
  }

  private value({ node, args }: Expr, isOperand = false): string {
    const list = (values: readonly Expr[]) => values.map((arg) => this.value(arg)).join(", ");
    const grouped = (text: string) => (isOperand ? `(${text})` : text);
    switch (node.op) {
      case "const":
        return typeof node.value === "bigint" ? `0x${BigInt.asUintN(64, node.value).toString(16)}` : `${node.value}`;
      case "late":
        return `${node.value()}`;
      case "local":
        return node.local.inlined ? this.value(node.local.inlined, isOperand) : this.local(node.local);
      case "global":
        return `@${node.global.name}`;
      case "load":
        return this.memory(node.width, args[0], node.offset);
      case "call":
        return `${quoted(node.func.name)}(${list(args)})`;
      case "indirect":
        return `table[${list(args.slice(-1))}](${list(args.slice(0, -1))})`;
      case "choose":
        return grouped(`if ${this.value(args[0])} ${this.arm(node.yes)} else ${this.arm(node.no)}`);
      case "intrinsic":
        return `${node.name}(${list(args)})`;
      case "select":
        return grouped(`${this.value(args[2], true)} ? ${this.value(args[0], true)} : ${this.value(args[1], true)}`);
      case "not":
        return `!${this.value(args[0], true)}`;
      default:
        if (!INFIX[node.op]) return `${node.op}(${list(args)})`;
        return grouped(`${this.value(args[0], true)} ${INFIX[node.op]} ${this.value(args[1], true)}`);
    }
  }
}

function numberIn<T>(numbers: Map<T, number>, item: T): number {
  return numbers.get(item) ?? numbers.set(item, numbers.size).size - 1;
}
