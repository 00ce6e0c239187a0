/**
 * Tables that say what each variant of an action means. Actions describe themselves in JavaScript, so each is asked once,
 * with a marker in place of every number, and where the markers come out shows which operand is which.
 */

import { type Expr, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Site } from "../../manifest/index.js";
import { handlesPieces, inNotation, type MoveParts, notate } from "../../manifest/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Actions, type Description, SITE_TYPES, type SiteName, type Variant } from "../../runtime/index.js";
import { ABSENT } from "./contract.js";
import { enrol, Names } from "./names.js";

/** `...At` is an operand's distance from the start of its item, or 0. A `phrase` is the address of a list of `PARTS`. */
type Fact =
  | "kind"
  | "handlesPieces"
  | `${"from" | "to"}${"At" | "Type"}`
  | "pieceAt"
  | "valueAt"
  | "text"
  | "phrase"
  | "phraseWithoutTo";

/** A phrase ends at 0. A positive part is the address of a text, and one below these is minus an operand's distance. */
const PARTS = { from: -1, to: -2, piece: -3 };
const SEAM = "\0";

const marker = (part: number) => `${SEAM}${part}${SEAM}`;
const markedSite = (part: number): Site => ({ type: "Cell", index: 0, label: marker(part) });

export class Wording {
  private readonly names: Names;

  constructor(private readonly rt: Runtime) {
    this.names = rt.use(Names);
  }

  /** About the action at an address. */
  fact(fact: Fact, item: Expr): Expr {
    const facts = (variant: Variant) => this.rt.memo(variant, () => this.factsOf(variant));
    return this.rt.use(Actions).fact(`standalone ${fact}`, item, (variant) => facts(variant)[fact]);
  }

  operand(fact: "fromAt" | "toAt" | "pieceAt" | "valueAt", item: Expr, otherwise: Expr | number = ABSENT): Expr {
    const distance = this.fact(fact, item);
    return distance.select(ir.load("i32", item.add(distance)), otherwise);
  }

  /** A selection of one site has no second. */
  hasTo(item: Expr): Expr {
    const to = this.operand("toAt", item);
    const isLone = to.eq(-1).or(to.eq(this.operand("fromAt", item)));
    return this.fact("toAt", item).ne(0).and(this.fact("phraseWithoutTo", item).ne(0).and(isLone).not());
  }

  site(end: "from" | "to", item: Expr): Expr {
    return this.names.site(this.fact(`${end}Type`, item), this.operand(`${end}At`, item));
  }

  /** How `veil` words a move whose piece is hidden. */
  blindPhrase(kind: "add" | "promote"): number {
    return this.phrase({ kind, to: markedSite(PARTS.to), piece: "?" });
  }

  ownPhrase(item: Expr): Expr {
    const without = this.fact("phraseWithoutTo", item);
    return without.ne(0).and(this.hasTo(item).not()).select(without, this.fact("phrase", item));
  }

  /** Gives the address where the text ends. */
  write(start: Expr, phrase: Expr, item: Expr): Expr {
    const { names } = this;
    const [pen, at] = [ir.variable(start), ir.variable(phrase)];
    ir.loop((loop) => {
      const part = ir.load("i32", at);
      at.increment(4);
      const on = (test: Expr, write: () => Expr) => ir.when(test, () => pen.set(write()));
      ir.unless(part, loop.break);
      on(part.gt(0), () => names.write(pen, part));
      for (const end of ["from", "to"] as const)
        on(part.eq(PARTS[end]), () =>
          names.writeSite(pen, this.fact(`${end}Type`, item), this.operand(`${end}At`, item)),
        );
      on(part.eq(PARTS.piece), () => names.writePiece(pen, this.operand("pieceAt", item)));
      on(part.lt(PARTS.piece), () => names.writeNumber(pen, ir.load("i32", item.sub(part))));
    });
    return ir.hold(pen);
  }

  private phrase(parts: MoveParts): number {
    const words = notate(parts)
      .split(SEAM)
      .flatMap((piece, i) => (i % 2 === 1 ? Number(piece) : piece === "" ? [] : this.names.text(inNotation(piece))));
    return this.rt.module.data(new Uint8Array(Int32Array.from([...words, 0]).buffer));
  }

  private factsOf({ spec, operands, stored }: Variant): Record<Fact, number> {
    const markers = stored.map((_, i) => marker(-4 - 4 * i));
    const fixed = Object.entries(operands).map(([name, it]) => [
      name,
      typeof it === "string" ? it.replaceAll(SEAM, " ") : it,
    ]);
    const marked = Object.fromEntries([...fixed, ...stored.map((name, i) => [name, markers[i]])]);
    const { kind, from, to, piece, detail }: Description = spec.describe?.(marked) ?? { kind: spec.name };
    const distance = (value: unknown) => {
      const place = markers.indexOf(value as string);
      if (place >= 0 || value === undefined) return 4 + 4 * place;
      throw new Fault("standalone/unsupported", `a standalone module cannot describe the action "${spec.name}"`);
    };
    const typeOf = (site: SiteName | undefined) => SITE_TYPES.indexOf(site?.type ?? "Cell");
    const lastMarker = typeof detail === "string" ? markers.find((one) => detail.endsWith(one)) : detail;
    const parts = { kind, detail, from: from && markedSite(PARTS.from), piece: marker(PARTS.piece) };
    return {
      kind: enrol(this.names.kinds, kind),
      handlesPieces: Number(handlesPieces(kind)),
      fromAt: distance(from?.index),
      fromType: typeOf(from),
      toAt: distance(to?.index),
      toType: typeOf(to),
      pieceAt: distance(piece),
      valueAt: distance(lastMarker),
      text: typeof detail === "string" && !detail.includes(SEAM) ? enrol(this.names.texts, detail) : 0,
      phrase: this.phrase({ ...parts, to: to && markedSite(PARTS.to) }),
      phraseWithoutTo: kind === "select" ? this.phrase(parts) : 0,
    };
  }
}
