/**
 * Static taint analysis of the rules. A store, such as a variable, is secret if it is written with a value that comes from
 * a secret, under a condition that does (an implicit flow), or by a move that another player may not be told.
 */
import type { Syntax } from "../../language/index.js";
import { NO_SECRETS, type Secrecy } from "../../runtime/index.js";
import { useOf } from "../code.js";
import type { Use } from "../declaration.js";
import {
  aspectsRead,
  BOOKKEEPING,
  LAST_MOVE,
  OPEN,
  PHASE,
  PIECE_RULES,
  storeRead,
  storeWritten,
  TRUMPS,
  variableStore,
} from "./sources.js";

/** The stores that something depends on. */
type Sources = ReadonlySet<string>;

const SECRET = "secret";
const MARKS = ["State", "Rotation", "Value"];
/** Their parts do not depend on one another. */
const OUTLINE = ["game", "rules", "phase", "play", "start", "equipment"];
/** For each argument that gives a move a number, the fields of the move that show it. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  count: ["count"],
  level: ["level", "toLevel"],
  state: ["state"],
  rotations: ["rotation"],
  value: ["value"],
};

const nameOf = (use: Use) => use.ludeme.name;
const gives = (use: Use, ...categories: string[]) => categories.includes(use.ludeme.returns.name);
const join = (...all: Iterable<string>[]): Sources => new Set(all.flatMap((sources) => [...sources]));

function allUses(use: Use, found: Use[] = []): Use[] {
  found.push(use);
  for (const child of use.children) allUses(child, found);
  return found;
}

/** Whether a use, or any within it, passes a test. Each answer is kept. */
function anywhere(test: (use: Use) => boolean): (use: Use) => boolean {
  const known = new Map<Use, boolean>();
  const within = (use: Use): boolean => {
    if (!known.has(use)) known.set(use, test(use) || use.children.some(within));
    return known.get(use) as boolean;
  };
  return within;
}

const isReveal = (use: Use) =>
  nameOf(use) === "set Hidden" && use.form.items.some((item) => item.kind === "word" && item.text === "False");
const hides = (use: Use) =>
  use.ludeme.features(use.args).includes("hiding") && !isReveal(use) && !gives(use, "boolean", "sites");
/** Cards and dominoes lie face down of themselves. */
const aspectsHidden = (use: Use) =>
  nameOf(use) === "set Hidden"
    ? (((use.args.facts ?? use.args.aspects) as string[] | undefined) ?? ["Site"])
    : ["What"];
const changesPieces = (use: Use) => gives(use, "moves") && !BOOKKEEPING.has(nameOf(use)) && !isReveal(use);

/** The numbers of the sites that a form names, if it gives them outright, as in `at:3` or `(sites {3 4})`. */
function sitesWritten(syntax: Syntax): number[] | undefined {
  if (syntax.label !== undefined && syntax.label !== "at") return [];
  if (syntax.kind !== "form" && syntax.kind !== "list")
    return syntax.kind === "string" ? undefined : /^\d+$/.test(syntax.text) ? [Number(syntax.text)] : [];
  if (syntax.kind === "form" && !["set", "from", "to", "sites"].includes(syntax.head)) return undefined;
  const parts = syntax.items.map(sitesWritten);
  const sites = parts.flatMap((part) => part ?? []);
  return parts.includes(undefined) || sites.length === 0 || isNamedRegion(syntax) ? undefined : sites;
}

const isNamedRegion = (syntax: Syntax) =>
  syntax.kind === "form" && syntax.head === "sites" && syntax.items[0]?.kind !== "list";

class Flow {
  readonly hidden: ReadonlySet<string>;
  /** For each use, what decides whether it is evaluated, and with which registers. */
  private readonly contexts = new Map<Use, Sources>();
  private readonly reads = new Map<Use, Sources>();
  private readonly secrets = new Set([SECRET]);
  private readonly mayChangePieces = anywhere(changesPieces);
  /** The sites that can be hidden outright, if that is known. What is hidden travels with a piece. */
  private readonly darkSites: readonly number[] | undefined;

  constructor(root: Use, uses: readonly Use[], hiders: readonly Use[]) {
    this.hidden = new Set(hiders.flatMap(aspectsHidden));
    const dark = hiders.filter((use) => aspectsHidden(use).includes("Site")).map(({ form }) => sitesWritten(form));
    const isFixed = dark.length === 0 || !(dark.includes(undefined) || this.mayChangePieces(root));
    this.darkSites = isFixed ? dark.flatMap((sites) => sites ?? []) : undefined;
    this.enter(root, new Set());
    const writes = uses.flatMap((use) => {
      const stores = [storeWritten(use), nameOf(use) === "move Bet" ? LAST_MOVE : undefined];
      return stores.flatMap((store) => (store ? { store, from: join(this.contextOf(use), this.readsOf(use)) } : []));
    });
    for (let known = 0; known < this.secrets.size; ) {
      known = this.secrets.size;
      for (const { store, from } of writes) if (this.isSecret(from)) this.secrets.add(store);
    }
  }

  isSecret(sources: Iterable<string>): boolean {
    return [...sources].some((source) => this.secrets.has(source));
  }

  /** Whether what a use gives may come from a secret. */
  isTainted(use: Use): boolean {
    return this.isSecret(this.contextOf(use)) || this.isSecret(this.readsOf(use));
  }

  private contextOf(use: Use): Sources {
    return this.contexts.get(use) as Sources;
  }

  private enter(use: Use, context: Sources): void {
    this.contexts.set(use, context);
    const inner = (parts: readonly Use[]) =>
      join(context, this.ownReads(use), ...parts.map((one) => this.readsOf(one)));
    if (OUTLINE.includes(nameOf(use)) && gives(use, nameOf(use))) {
      for (const child of use.children) this.enter(child, gives(use, "phase") ? join(context, [PHASE]) : context);
      return;
    }
    const parts = use.children.filter((child) => !gives(child, "then"));
    // Rules side by side run whatever the others find, unless the first that has a move wins.
    const guarded = inner(parts.filter((child) => nameOf(use) === "priority" || !gives(child, "moves", "start rule")));
    for (const child of use.children) this.enter(child, gives(child, "then") ? inner(parts) : guarded);
  }

  /** Without its `then`, which runs later. */
  private readsOf(use: Use): Sources {
    const known = this.reads.get(use);
    if (known) return known;
    const parts = use.children.filter((child) => !gives(child, "then"));
    const reads = join(this.ownReads(use), ...parts.map((child) => this.readsOf(child)));
    this.reads.set(use, reads);
    return reads;
  }

  private ownReads(use: Use): string[] {
    const name = nameOf(use);
    const effects = use.children.filter((child) => name === "do" || gives(child, "then") || gives(use, "apply"));
    const seesEffects = use.form.items.some(({ label }) => label === "afterConsequence");
    if (effects.some(this.mayChangePieces) || seesEffects || this.mayBeUntold(use)) return [SECRET];
    const [store, aspects] = [storeRead(use), aspectsRead(use)];
    if (aspects?.some((aspect) => this.hidden.has(aspect))) return [SECRET];
    if (aspects) return storeWritten(use) === PIECE_RULES ? [PIECE_RULES] : [];
    if (store) return name === "is In" && use.args.at ? [] : [store];
    return OPEN.has(name) || BOOKKEEPING.has(name) || name === "set Hidden" ? [] : [SECRET];
  }

  /** Whether `maskMove` may leave a site out of a selection that changes no piece. */
  private mayBeUntold(use: Use): boolean {
    if (nameOf(use) !== "move Select" && nameOf(use) !== "select") return false;
    if (use.args.to && (this.hidden.has("What") || this.hidden.has("Who"))) return true;
    const { darkSites } = this;
    if (darkSites?.length === 0) return false;
    const ends = use.children.filter((child) => gives(child, "from", "to"));
    return !darkSites || ends.some(({ form }) => sitesWritten(form)?.some((site) => darkSites.includes(site)) ?? true);
  }
}

/** The fields of a move that a use works out from a secret. */
function secretFieldsOf(use: Use, flow: Flow): readonly string[] {
  const setsMark = /^set (State|Value)$/.exec(nameOf(use))?.[1].toLowerCase();
  const isTainted = (code: unknown) => [useOf(code as object | undefined)].some((one) => one && flow.isTainted(one));
  if (setsMark) return isTainted(use.args.value) ? [setsMark] : [];
  if (nameOf(use) === "forEach Die")
    return ["Site", "What", "State"].some((one) => flow.hidden.has(one)) ? ["pips"] : [];
  if (!gives(use, "from", "to", "piece choice") && !(gives(use, "moves") && changesPieces(use))) return [];
  const given = Object.keys(FIELDS).filter((name) => typeof use.args[name] === "function");
  return given.flatMap((name) => (isTainted(use.args[name]) ? FIELDS[name] : []));
}

export function secrecyOf(game: Use): Secrecy {
  const uses = allUses(game);
  const named = uses.filter((use) => nameOf(use) === "var" || nameOf(use) === "set Var");
  const variables = [...new Set(named.map(({ args }) => args.name as string | undefined))];
  const hasTrumps = uses.some((use) => storeWritten(use) === TRUMPS);
  const hiders = uses.filter(hides);
  if (hiders.length === 0) return { ...NO_SECRETS, openVariables: variables, isTrumpOpen: hasTrumps };

  const flow = new Flow(game, uses, hiders);
  const picked = hiders.filter((use) => gives(use, "moves") || flow.isTainted(use)).flatMap(aspectsHidden);
  const namesChoice = anywhere((use) => storeRead(use) === LAST_MOVE);
  const conceals = anywhere(
    (use) => changesPieces(use) && (/^set (State|Value|Rotation|Count)$/.test(nameOf(use)) || namesChoice(use)),
  );
  return {
    openVariables: variables.filter((name) => !flow.isSecret([variableStore(name)])),
    isPhaseOpen: !flow.isSecret([PHASE]),
    isTrumpOpen: hasTrumps && !flow.isSecret([TRUMPS]),
    blurredMarks: MARKS.filter((mark) => picked.includes(mark)).map((mark) => mark.toLowerCase()),
    secretFields: [...new Set(uses.flatMap((use) => secretFieldsOf(use, flow)))],
    concealingShapes: [
      ...new Set(uses.filter((use) => gives(use, "moves") && conceals(use)).map(({ shape }) => shape)),
    ],
  };
}
