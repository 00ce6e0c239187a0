/** What is suspect in a file that plays. A part that comes into any one of its rulesets is not suspect. */
import type { Game } from "../../engine/index.js";
import { isSlip, type Range, type Span, type Place as Start, type Syntax } from "../../language/index.js";
import { counted, visibleKinds } from "../../render/index.js";
import type { Problem } from "../problems/index.js";
import { WrittenFile } from "./file.js";
import { metadataWarnings } from "./metadata.js";
import type { Observations } from "./observe.js";
import { variableWarnings } from "./variables.js";

type Place = Start & Range;

interface Sighting {
  readonly place: Place;
  seen: boolean;
  playouts: number;
}

/** With fewer playouts, it says nothing that a part of the rules did not come up. */
const FEWEST_PLAYOUTS = 10;

const keyOf = ({ line, column }: Place) => `${line}:${column}`;

export interface WarningOptions {
  readonly file?: string;
  /** What the user gave to play as Ludii does, if it has a name, such as a flag. */
  readonly modeSwitch?: string;
}

/** The `message` of a slip says what is amiss, and that of a bug says what Ludii does. */
function quirkWording(code: string, message: string, asLudii: boolean, { modeSwitch }: WarningOptions): string {
  if (isSlip({ code }))
    return `${message} This passes only ${modeSwitch ? `with ${modeSwitch}` : "while it is played as Ludii does"}.`;
  return asLudii
    ? `${modeSwitch ? `With ${modeSwitch}` : "Played as Ludii does,"} this follows a bug: ${message}.`
    : `Astragal plays this as written, so Ludii may differ: ${message}.`;
}

export class Warnings {
  private readonly certain = new Map<string, Problem>();
  private readonly pieces = new Map<string, Sighting>();
  private readonly endRules = new Map<string, Sighting>();

  constructor(private readonly options: WarningOptions) {}

  add({ source, build, equipment, asLudii, origin }: Game, observed: Observations): void {
    const note = (place: Place, code: string, message: string) =>
      this.certain.set(`${keyOf(place)} ${code}`, this.warning(place, code, message));
    for (const define of source.defines)
      if (!define.mentioned && !define.used)
        note(define, "unused-define", `The define "${define.name}" is never used.`);
    for (const { span = source.rules, code, message } of build.quirks)
      note(source.range(span), code, quirkWording(code, message, asLudii, this.options));
    const file = origin && new WrittenFile(origin.text, source);
    for (const found of file ? [...metadataWarnings(file, origin.choice), ...variableWarnings(file)] : [])
      this.certain.set(`${keyOf(found)} ${found.code}`, { severity: "warning", file: this.options.file, ...found });

    const tally = (sightings: Map<string, Sighting>, found: readonly (readonly [string, Place, boolean])[]) => {
      for (const [key, place, seen] of found) {
        const sighting = sightings.get(key) ?? { place, seen, playouts: 0 };
        sighting.seen ||= seen;
        sightings.set(key, sighting);
      }
      for (const [key, sighting] of sightings)
        if (found.some(([one]) => one === key)) sighting.playouts += observed.playouts;
    };
    tally(
      this.pieces,
      visibleKinds(equipment).map(({ name, baseName }) => [
        baseName,
        source.range(declarationOf(baseName, source.rules) ?? source.rules),
        observed.pieces.has(name),
      ]),
    );
    const fired = new Set(observed.endings.map(({ start }) => start));
    tally(
      this.endRules,
      build.endRules.map((span) => [keyOf(source.range(span)), source.range(span), fired.has(span.start)]),
    );
  }

  /** In the order of the file. */
  list(): Problem[] {
    const missed = (sightings: Map<string, Sighting>, code: string, claim: (key: string) => string) =>
      [...sightings]
        .filter(([, { seen, playouts }]) => !seen && playouts >= FEWEST_PLAYOUTS)
        .map(([key, { place, playouts }]) =>
          this.warning(place, code, `${claim(key)} in ${counted(playouts, "random playout")}.`),
        );
    return [
      ...this.certain.values(),
      ...missed(this.pieces, "unseen-piece", (name) => `The piece "${name}" never appeared`),
      ...missed(this.endRules, "idle-end-rule", () => "This end rule never fired"),
    ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  }

  private warning({ line, column, endLine, endColumn, lineText }: Place, code: string, message: string): Problem {
    return { severity: "warning", file: this.options.file, code, message, line, column, endLine, endColumn, lineText };
  }
}

function declarationOf(name: string, node: Syntax): Span | undefined {
  if (!("items" in node) || (node.kind === "form" && node.head === "rules")) return undefined;
  const first = node.items.at(0);
  const declares = node.kind === "form" && (node.head === "piece" || node.head === "tile");
  if (declares && first?.kind === "string" && first.text.replace(/\d+$/, "") === name.replace(/\d+$/, "")) return node;
  for (const item of node.items) {
    const found = declarationOf(name, item);
    if (found) return found;
  }
  return undefined;
}
