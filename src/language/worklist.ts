/**
 * Writes out the calls of defines. The language gives each define a turn over the whole text, round after round, and
 * that order decides what a call takes for its arguments. A worklist of calls over a piece table keeps the order without
 * searching the text at each turn, so the time is linear in the characters that are pasted.
 */

import { argumentsOf, type Define, namesGame, paste } from "./calls.js";
import type { Fault } from "./fault.js";
import { figure, LIMITS } from "./limits.js";
import { type Piece, PieceTable } from "./piece-table.js";
import { stretchAt, type Text } from "./text.js";

/** A call that has been written out, and the one whose result held it. */
interface Call {
  readonly define: Define;
  readonly caller: Call | undefined;
  readonly depth: number;
}

const callOf = (define: Define, caller: Call | undefined): Call => ({
  define,
  caller,
  depth: (caller?.depth ?? 0) + 1,
});

/** A quoted name that is a call wherever it stands. */
interface Name {
  /** The places in the file's order of the defines that have it. None for a standard define. */
  readonly places: number[];
  readonly define: Define;
  /** Its calls that wait for their turn. One that was cut out with another's arguments is empty. */
  readonly waiting: Piece<Mention>[];
}

/** The mark of a piece that is the name of a call. */
interface Mention {
  readonly name: Name;
  readonly caller: Call | undefined;
}

/** What all the passes over one text have used. */
export class Budget {
  readonly used = new Set<Define>();
  calls = 0;
  pasted = 0;
}

export const PASTED = "characters pasted in all";

const OUTLINES = 1 << 12;
const outlineOf = (value: string, open: number, close: number) =>
  ((close - open) * 128 + value.charCodeAt(open + 1)) % OUTLINES;

export class Worklist {
  private readonly table: PieceTable<Mention>;
  private readonly names = new Map<string, Name>();
  /** A filter on the length and first letter of the names, which spares most strings a look-up. */
  private readonly outlines = new Uint8Array(OUTLINES);
  /** A turn is a round times the number of the file's defines, plus the place of one. Ascending from `nextTurn`. */
  private readonly turns: number[] = [];
  private nextTurn = 0;
  private now = 0;
  /** The depth of calls at which to look for a ring next. A ring may end, by passing through a dropped argument. */
  private suspectDepth: number = LIMITS.nesting;

  constructor(
    text: Text,
    private readonly locals: readonly Define[],
    standard: ReadonlyMap<string, Define>,
    private readonly budget: Budget,
  ) {
    for (const [place, define] of locals.entries()) this.declare(define).places.push(place);
    for (const define of standard.values()) this.declare(define);
    this.table = new PieceTable(text);
    this.insert(text, this.table.edge, undefined);
  }

  private declare(define: Define): Name {
    const name = this.names.get(define.tag) ?? { places: [], define, waiting: [] };
    this.names.set(define.tag, name);
    this.outlines[outlineOf(define.tag, 0, define.tag.length - 1)] = 1;
    return name;
  }

  /** The file's own defines go first, in file order and until none is left, so they hide the standard ones. */
  run(): Text {
    const { locals, turns } = this;
    for (;;) {
      while (this.nextTurn < turns.length) {
        this.now = turns[this.nextTurn++];
        this.takeTurn(locals[this.now % locals.length]);
      }
      turns.length = this.nextTurn = this.now = 0;
      const standard = this.namesInOrder();
      if (standard.size === 0) return this.table.join();
      for (const { define } of standard) this.takeTurn(define);
    }
  }

  /** Standard defines take their turns in the order of their first calls. */
  private namesInOrder(): Set<Name> {
    const names = new Set<Name>();
    for (const { mark } of this.table) {
      // The walk is paid for, so that a ring through standard defines cannot repeat it without end.
      this.budget.pasted++;
      if (mark) names.add(mark.name);
    }
    return names;
  }

  /** Calls of the define that its own results hold join the same turn. */
  private takeTurn(define: Define): void {
    const { waiting } = this.names.get(define.tag) as Name;
    for (const piece of waiting) if (piece.start < piece.end) this.writeOut(piece, callOf(define, piece.mark?.caller));
    waiting.length = 0;
  }

  /** Adds a text to the table, with each call's name as a piece of its own. */
  private insert(text: Text, next: Piece<Mention>, caller: Call | undefined): void {
    const { value } = text;
    let done = 0;
    for (let open = value.indexOf('"'); open >= 0; ) {
      const close = value.indexOf('"', open + 1);
      const name =
        close > 0 && this.outlines[outlineOf(value, open, close)] && this.names.get(value.slice(open, close + 1));
      if (!name || namesGame(value, open)) {
        open = close;
        continue;
      }
      if (done < open) this.table.insertBefore(next, text, done, open);
      done = close + 1;
      this.enlist(name, this.table.insertBefore(next, text, open, done, { name, caller }));
      open = value.indexOf('"', done);
    }
    if (done < value.length) this.table.insertBefore(next, text, done, value.length);
  }

  private enlist(name: Name, piece: Piece<Mention>): void {
    if (++this.budget.calls > LIMITS.calls)
      throw this.runaway(piece.mark?.caller ?? callOf(name.define, undefined), piece, LIMITS.calls, "calls");
    if (name.waiting.push(piece) > 1 || name.places.length === 0) return;
    const place = this.now % this.locals.length;
    const turn = this.now - place + (name.places.find((own) => own >= place) ?? this.locals.length + name.places[0]);
    const before = stretchAt(this.turns, turn);
    this.turns.splice(this.turns[before] <= turn ? before + 1 : 0, 0, turn);
  }

  private writeOut(piece: Piece<Mention>, call: Call): void {
    const { budget, table } = this;
    const { define } = call;
    if (call.depth > this.suspectDepth) {
      this.refuseRings(call);
      this.suspectDepth *= 2;
    }
    const { previous } = piece;
    const isBracketed = previous.text.value[previous.end - 1] === "(";
    const place = isBracketed
      ? { text: previous.text, start: previous.end - 1 }
      : { text: piece.text, start: piece.start };
    if (isBracketed) table.trim(previous, 0, 1);
    table.trim(piece, define.tag.length);
    let { next } = piece;
    let args: Text[] = [];
    if (isBracketed) {
      const cut = table.cutToClose(next);
      if (!cut.text) throw place.text.fault("unbalanced", "This ( is never closed.", place.start);
      args = argumentsOf(cut.text, 0, cut.text.value.length - 1);
      next = cut.next;
    }
    const result = paste(define.block ? define.body : place.text.derive(define.body.value, place.start), args);
    budget.used.add(define);
    budget.pasted += Math.max(result.value.length, define.body.value.length);
    if (budget.pasted > LIMITS.pasted) throw this.runaway(call, place, LIMITS.pasted, PASTED);
    if (table.length + result.value.length > LIMITS.expanded)
      throw this.runaway(call, place, LIMITS.expanded, "characters");
    this.insert(result, next, call);
  }

  private runaway(call: Call, { text, start }: { text: Text; start: number }, limit: number, unit: string): Fault {
    this.refuseRings(call);
    return tooLarge(call.define, text, start, limit, unit);
  }

  /** Throws if one of the file's defines recurs among the callers, and has a body that leads back to it. */
  private refuseRings(call: Call): void {
    const callers: Define[] = [];
    for (let link: Call | undefined = call; link; link = link.caller) if (link.define.block) callers.push(link.define);
    const seen = new Set<Define>();
    const suspects = new Set(callers.toReversed().filter((define) => seen.has(define) || !seen.add(define)));
    for (const define of [...suspects].slice(0, SUSPECTS)) this.refuseRing(define);
  }

  private refuseRing(define: Define): void {
    const routes = new Map([[define, [] as string[]]]);
    for (const [caller, route] of routes) {
      for (const [tag] of caller.body.value.matchAll(/"[^"]*"/g)) {
        if (tag === define.tag && define.block) {
          const through = route.length > 0 ? ` through ${route.join(", then ")}` : "";
          const message = `The define ${tag} calls itself${through}, so it can never be written out.`;
          const suggestion = "Any use of a define's quoted name is a call, even as the name of a piece.";
          throw define.block.fault("recursive-define", message, 0, suggestion);
        }
        const callee = this.names.get(tag)?.define;
        if (callee && !routes.has(callee)) routes.set(callee, [...route.slice(0, 9), tag]);
      }
    }
  }
}

/** How many recurring defines are searched for a ring. A define also recurs when it is called in its own argument. */
const SUSPECTS = 10;

export function tooLarge(define: Define, text: Text, at: number, limit: number, unit: string): Fault {
  const message = `Writing out the define ${define.tag} passes the limit of ${figure(limit)} ${unit}.`;
  const suggestion = "Look for defines that each call the next several times over.";
  return (define.block ?? text).fault("too-large", message, define.block ? 0 : at, suggestion);
}
