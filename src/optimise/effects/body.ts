/** What the body of one function does by itself. */
import { type Block, type Expr, type Func, type GlobalSlot, Local } from "../../ir/index.js";
import { OUT_OF_ROOM } from "../../runtime/index.js";
import { EVERYWHERE, type Location } from "./effects.js";
import type { Item, Sandbox } from "./sandbox.js";

/** How many rounds a loop is taken to make. */
const ROUNDS = 8;

export interface Call {
  readonly func: Func;
  readonly args: readonly Expr[];
  /** How often it is taken to run. */
  readonly weight: number;
}

export class BodyEffects {
  readonly read = new Set<Location>();
  readonly written = new Set<Location>();
  readonly globalsRead = new Set<GlobalSlot>();
  readonly globalsWritten = new Set<GlobalSlot>();
  readonly calls: Call[] = [];
  readonly items: Item[] = [];
  /** The addresses that it stores to, where they are computed. */
  readonly targets: Expr[] = [];
  draws = false;
  mayFail = false;
  loops = false;
  /** Whether it carries out items, which are the only functions that are called indirectly. */
  runsItems = false;
  cost = 0;
  private readonly assigned = new Map<Local, Expr[]>();
  private readonly keptUp: Location[] = [];
  private weight = 1;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly func: Func,
  ) {
    this.block(func.body);
    if (func.value) this.expression(func.value);
  }

  /** Points-to analysis, blind to the order of statements: the fields and parameters that an address is derived from. */
  basesOf(address: Expr): (Location | Local)[] {
    const bases: (Location | Local)[] = [];
    const seen = new Set<Local>();
    const trace = ({ node, args }: Expr): void => {
      const location = node.op === "late" && this.sandbox.layout.locationAt(node.value);
      if (location) bases.push(location);
      else if (node.op === "choose") [node.yes.value, node.no.value].forEach(trace);
      else if (node.op === "local" && !seen.has(node.local)) {
        seen.add(node.local);
        if (this.func.params.includes(node.local)) bases.push(node.local);
        this.assigned.get(node.local)?.forEach(trace);
      } else if (node.op !== "load") args.forEach(trace);
    };
    trace(address);
    return bases;
  }

  private block(block: Block): void {
    for (const statement of block) {
      if ("value" in statement) this.expression(statement.value);
      switch (statement.kind) {
        case "set": {
          const values = this.assigned.get(statement.local);
          if (values) values.push(statement.value);
          else this.assigned.set(statement.local, [statement.value]);
          break;
        }
        case "setGlobal":
          this.globalsWritten.add(statement.global);
          break;
        case "store": {
          this.expression(statement.address);
          const location = this.sandbox.layout.locationAt(statement.offset);
          if (location) this.written.add(location);
          else this.targets.push(statement.address);
          break;
        }
        case "if":
          this.block(statement.yes);
          this.block(statement.no);
          break;
        case "switch":
          for (const arm of statement.arms) this.block(arm);
          break;
        case "loop":
          this.loops = true;
          this.weight *= ROUNDS;
          this.block(statement.body);
          this.weight /= ROUNDS;
          break;
        case "block":
        case "group":
          this.group(statement.body);
      }
    }
  }

  private group(body: Block): void {
    const item = this.sandbox.items.get(body);
    const field = this.sandbox.layout.upkeep.get(body);
    if (item) this.items.push(item);
    if (field) this.keptUp.push(field);
    this.block(body);
    if (field) this.keptUp.pop();
  }

  private expression({ node, args }: Expr): void {
    const { layout } = this.sandbox;
    if (node.op === "local") return;
    this.cost += this.weight;
    // A snapshot of the state, or its return, brings in no value that some other write has not made.
    if (
      node.op === "copy" &&
      args.some(({ node }) => node.op === "late" && layout.locationAt(node.value) === EVERYWHERE)
    )
      return;
    for (const arg of args) this.expression(arg);
    switch (node.op) {
      case "late":
      case "load": {
        const location = layout.locationAt(node.op === "late" ? node.value : node.offset);
        if (location && !this.keptUp.includes(location)) this.read.add(location);
        break;
      }
      case "global":
        this.globalsRead.add(node.global);
        break;
      case "copy":
      case "fill":
        this.targets.push(args[0]);
        break;
      case "choose":
        for (const { body, value } of [node.yes, node.no]) {
          this.block(body);
          this.expression(value);
        }
        break;
      case "indirect":
        this.runsItems = true;
        break;
      case "call":
        if (!node.func.imported) this.calls.push({ func: node.func, args, weight: this.weight });
        else if (node.func.name === "draw") this.draws = true;
        // Running out of room is no failure: the host gives more, and runs the call again.
        else this.mayFail ||= node.func.name !== "fail" || args[0].constant !== OUT_OF_ROOM;
    }
  }
}

export const isParameter = (base: Location | Local): base is Local => base instanceof Local;
