/** The regions and maps that a drawing needs, as they are on the empty board. */
import { build } from "../compiler/build.js";
import { resolve } from "../compiler/resolve.js";
import { gameOf } from "../driver/compile.js";
import type { Game } from "../engine/game.js";
import { capital } from "../language/graphics.js";
import { Fault, LudError, read, type Syntax } from "../language/index.js";
import { LUDEMES } from "../ludemes/registry.js";
import * as t from "../ludemes/types.js";
import type { NamedMap, NamedRegion } from "../runtime/equipment.js";
import { Runtime } from "../runtime/runtime.js";
import { Scope } from "../runtime/scope.js";

/** Each run compiles a small game. */
const MOST_RUNS = 16;
const NO_PLAY = '(game "" (rules (play (move Pass)) (end (if False (result Mover Win)))))';

/** A fault in the metadata costs no more than a look. */
function leniently<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault || error instanceof LudError) return undefined;
    throw error;
  }
}

/** In the metadata a word may start with a small letter, as in `(sites right)`. */
function capitalised(syntax: Syntax): Syntax {
  if ("items" in syntax) return { ...syntax, items: syntax.items.map(capitalised) };
  return syntax.kind === "word" ? { ...syntax, text: capital(syntax.text) } : syntax;
}

export class Constants {
  private readonly known = new Map<Syntax | NamedRegion, readonly number[]>();
  private runs = 0;

  constructor(private readonly game: Game) {}

  sitesOf(region: Syntax | NamedRegion): readonly number[] {
    const sites =
      this.known.get(region) ?? ("parts" in region ? this.named(region) : this.written(capitalised(region))) ?? [];
    this.known.set(region, sites);
    return sites;
  }

  entriesOf({ pairs }: NamedMap): (readonly [number, number])[] {
    const entry = (g: Scope, { key, value }: NamedMap["pairs"][number]) =>
      [key(g).constant ?? -1, value(g).constant ?? -1] as const;
    return this.fold((g) => pairs.map((pair) => entry(g, pair))) ?? [];
  }

  private written(rule: Syntax): readonly number[] | undefined {
    return this.fold((g) => resolve(rule, t.region, LUDEMES).value(g).fixed) ?? this.run(rule);
  }

  private named({ parts, name, role }: NamedRegion): readonly number[] | undefined {
    const folded = this.fold((g) => parts.map((part) => part(g).fixed));
    if (folded?.every(Boolean)) return folded.flatMap((sites) => sites ?? []);
    const span = { start: 0, end: 0 };
    const owner: Syntax[] = /^P\d+$/.test(role) ? [{ ...span, kind: "word", text: role }] : [];
    return this.run({
      ...span,
      kind: "form",
      head: "sites",
      items: [...owner, { ...span, kind: "string", text: name }],
    });
  }

  /** What the compiler can work out. The code goes to a module that is thrown away. */
  private fold<T>(work: (g: Scope) => T): T | undefined {
    const { equipment, rules, options } = this.game.built.rt;
    const scratch = new Runtime(equipment, rules, options);
    let value: T | undefined;
    leniently(() =>
      scratch.module.define(scratch.module.declare("constant", {}), () => {
        value = work(Scope.routine(scratch));
      }),
    );
    return value;
  }

  /** Evaluates a region in a game with the same equipment and no rules. */
  private run(syntax: Syntax): readonly number[] | undefined {
    if (this.runs++ >= MOST_RUNS) return undefined;
    const { source } = this.game;
    const idle = read(NO_PLAY).rules.items[1];
    const items = source.rules.items.map((item) => (item.kind === "form" && item.head === "rules" ? idle : item));
    const bare = { ...source, rules: { ...source.rules, items } };
    return leniently(() => {
      const built = build(bare, { optimize: false }, { probe: { syntax, kind: "sites" } });
      const { game, position } = gameOf(bare, built).start({ seed: 0 });
      return [...new Float64Array(game.machine.probe(position.state).buffer)];
    });
  }
}
