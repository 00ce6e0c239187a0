/** The templates of the actions, as in the manifest, laid out as tables that a module reads. */

import { type Expr, ir } from "../../ir/index.js";
import {
  handlesPieces,
  inNotation,
  isLone,
  notate,
  notateBlind,
  type Site,
  type SiteTemplate,
  type Template,
} from "../../manifest/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Actions, SITE_TYPES, type Variant } from "../../runtime/index.js";
import { formOf } from "../templates.js";
import { ON_IR } from "./arithmetic.js";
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

const distance = (place: number | undefined) => (place === undefined ? 0 : 4 + 4 * place);
const typeOf = (site: SiteTemplate | undefined) => SITE_TYPES.indexOf(site?.type ?? "Cell");
/** Holds the place of a part in a notation, which is then cut up at the seams. */
const marker = (part: number) => `${SEAM}${part}${SEAM}`;
const markedSite = (part: number): Site => ({ type: "Cell", index: 0, label: marker(part) });

export class Wording {
  private readonly names: Names;

  constructor(private readonly rt: Runtime) {
    this.names = rt.use(Names);
  }

  /** About the action at an address. */
  fact(fact: Fact, item: Expr): Expr {
    const facts = (variant: Variant) => this.rt.memo(variant, () => this.factsOf(formOf(variant).template));
    return this.rt.use(Actions).fact(`standalone ${fact}`, item, (variant) => facts(variant)[fact]);
  }

  operand(fact: "fromAt" | "toAt" | "pieceAt" | "valueAt", item: Expr, otherwise: Expr | number = ABSENT): Expr {
    const distance = this.fact(fact, item);
    return distance.select(ir.load("i32", item.add(distance)), otherwise);
  }

  /** A selection of one site has no second. */
  hasTo(item: Expr): Expr {
    const lone = isLone(ON_IR, this.operand("fromAt", item), ir.pin(this.operand("toAt", item)));
    return this.fact("toAt", item).ne(0).and(this.fact("phraseWithoutTo", item).ne(0).and(lone).not());
  }

  site(end: "from" | "to", item: Expr): Expr {
    return this.names.site(this.fact(`${end}Type`, item), this.operand(`${end}At`, item));
  }

  /** A move whose piece is hidden. */
  blindPhrase(kind: "add" | "promote"): number {
    return this.phrase(notateBlind({ kind, to: markedSite(PARTS.to) }));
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

  private phrase(marked: string): number {
    const words = marked
      .split(SEAM)
      .flatMap((piece, i) => (i % 2 === 1 ? Number(piece) : piece === "" ? [] : this.names.text(inNotation(piece))));
    return this.rt.module.data(new Uint8Array(Int32Array.from([...words, 0]).buffer));
  }

  private factsOf({ kind, from, to, isToOptional, piece, detail }: Template): Record<Fact, number> {
    const runs = typeof detail === "number" ? [detail] : (detail ?? []);
    const spelt = runs
      .map((one) => (typeof one === "number" ? marker(-distance(one)) : one.replaceAll(SEAM, " ")))
      .join("");
    const last = runs.findLast((one) => one !== "");
    const isText = detail !== undefined && !spelt.includes(SEAM);
    const parts = {
      kind,
      from: from && markedSite(PARTS.from),
      piece: marker(PARTS.piece),
      detail: detail === undefined ? undefined : spelt,
    };
    return {
      kind: enrol(this.names.kinds, kind),
      handlesPieces: Number(handlesPieces(kind)),
      fromAt: distance(from?.operand),
      fromType: typeOf(from),
      toAt: distance(to?.operand),
      toType: typeOf(to),
      pieceAt: distance(piece),
      valueAt: distance(typeof last === "number" ? last : undefined),
      text: isText ? enrol(this.names.texts, spelt) : 0,
      phrase: this.phrase(notate({ ...parts, to: to && markedSite(PARTS.to) })),
      phraseWithoutTo: to && isToOptional ? this.phrase(notate(parts)) : 0,
    };
  }
}
