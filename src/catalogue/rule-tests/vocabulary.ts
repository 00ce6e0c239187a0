/** The words by which a test names a game's sites, pieces and moves. A slip in any of them is an error. */
import type { Game, Move } from "../../engine/index.js";
import { movesFitting, splitNotation } from "../../engine/index.js";
import { didYouMean } from "../../language/index.js";
import type { Site } from "../../manifest/index.js";
import { faultAt, type Line } from "./parse.js";

/** As in `3 Pawn1 on A1 B2 with state 1`: so many on each of the sites. */
export interface Group {
  readonly count?: number;
  readonly piece?: string;
  readonly sites: readonly Site[];
  readonly marks: readonly (readonly ["state" | "rotation" | "value", number])[];
}

const MARKS = ["state", "rotation", "value"] as const;
const GROUP = /^(?:(\d{1,5}) )?(?:(\S+) )?on (.+?)(?: with ((?:(?:state|rotation|value) \d{1,9} ?)+))?$/;

/** The word `none` is the empty list. */
export const wordsOf = ({ value }: Line): string[] => (value === "none" ? [] : value.split(/[\s,]+/).filter(Boolean));

export function numbersOf(line: Line): number[] {
  return line.value.split(/[\s,]+/).map((word) => {
    if (!/^-?\d+(\.\d+)?$/.test(word)) throw faultAt(line, "not-a-number", `"${word}" is not a number.`, word);
    return Number(word);
  });
}

export class Vocabulary {
  readonly pieces: readonly string[];
  private readonly sites = new Map<string, Site>();

  constructor({ sites, equipment }: Game) {
    this.pieces = equipment.pieces.flatMap(({ form, name }) => (form === "none" || form === "die" ? [] : name));
    for (const [site] of sites.slots()) this.sites.set(site.label, site);
    for (const { form, owner, first, size } of equipment.containers.toReversed()) {
      if (form !== "hand") continue;
      const name = owner > equipment.players ? "hand" : `hand${owner}`;
      for (let i = 0; i < size; i++) this.sites.set(i === 0 ? name : `${name}.${i + 1}`, sites.get("Cell", first + i));
    }
  }

  site(line: Line, word: string): Site {
    const site = this.sites.get(word);
    if (site) return site;
    throw faultAt(line, "unknown-site", `The game has no site ${word}.`, word, didYouMean(word, this.sites.keys()));
  }

  piece(line: Line, word: string): string {
    if (this.pieces.includes(word)) return word;
    const suggestion = `Its pieces are ${this.pieces.join(", ")}.`;
    throw faultAt(line, "unknown-piece", `The game has no piece ${word}.`, word, suggestion);
  }

  groups(line: Line): Group[] {
    if (line.value === "none") return [];
    return line.value.split(/\s*[,;]\s*/).map((text) => {
      const found = GROUP.exec(text.replace(/\s+/g, " "));
      if (!found) throw faultAt(line, "bad-pieces", 'Pieces are written "King1 on E1" or "3 Disc2 on A1 B1".', text);
      const [, count, piece, sites, marks = ""] = found;
      return {
        count: count ? Number(count) : undefined,
        piece: piece && this.piece(line, piece),
        sites: sites.split(" ").map((word) => this.site(line, word)),
        marks: MARKS.flatMap((mark) => {
          const value = new RegExp(`${mark} (\\d+)`).exec(marks);
          return value ? [[mark, Number(value[1])] as const] : [];
        }),
      };
    });
  }

  /** The moves that a word stands for: those that read so, or else for a bare site, the placements on it. */
  moves(line: Line, word: string, legal: readonly Move[]): Move[] {
    const notation = this.notation(line, word);
    const alike = movesFitting(legal, notation);
    const isPlacing = ({ kind, from }: Move) => kind === "add" || (kind === "move" && from?.type === "Hand");
    return alike.length > 0 ? alike : legal.filter((move) => isPlacing(move) && move.to?.label === notation);
  }

  private notation(line: Line, word: string): string {
    const plain = splitNotation(word).stem;
    if (plain === "pass" || plain === "swap" || plain.includes(":")) return word;
    const [first, mark, second] = plain.split(/([-@=>])(.*)/);
    const label = (name: string) => this.site(line, name).label;
    const spell = () => {
      if (mark === "@") return `${this.piece(line, first)}@${label(second)}`;
      if (mark === "=") return `${label(first)}=${this.piece(line, second)}`;
      if (mark) return label(first) + mark + label(second);
      return first.startsWith("x") ? `x${label(first.slice(1))}` : label(first);
    };
    return spell() + word.slice(plain.length);
  }
}
