/**
 * The inputs of a game's evaluation, and where their weights lie. Each input has a row: a linear weight for each side,
 * then the first layer of a small network. A plane is a row for each slot.
 */
import type { Game } from "../../engine/index.js";
import { type Field, isKept } from "../../manifest/index.js";
import { Patterns } from "./patterns.js";
import { codeCount, kindOf, STATES, stateOf } from "./piece-list.js";
import { fieldNamed, type Scalar, type Survey } from "./survey.js";
import { linesOf, type Windows } from "./windows.js";

export const HIDDEN = 32;
/** The slope of a hidden unit below zero (leaky ReLU), so that none dies. */
export const LEAK = 1 / 16;
/** The rows among which the values of a scalar are shared out. */
export const BUCKETS = 16;
/** Piles up to this size have a plane each. Larger ones share them by fours. */
export const SMALL_PILE = 10;
const MOST_PILES = 16;
const OUTNUMBERED = 2.5;
const MOST_KINDS_IN_PATTERNS = 6;
/** It keeps the file of a model under 20 MB. */
const MOST_ROWS = 1 << 15;

export interface Plane {
  readonly code: number;
  readonly first: number;
  /** 1, or 0 where rows ran short and all slots share one. */
  readonly stride: number;
}

const padded = (count: number) => 4 * Math.ceil(count / 4);

/** Of two who play without chance, the side that is far outnumbered. Nothing is hunted where no piece ever moves. */
function huntedOf({ manifest, players, equipment }: Game, { pieces, placementRate }: Survey): number | undefined {
  if (placementRate === 1) return undefined;
  if (manifest.features.chanceInPlay || players !== 2 || !isKept(manifest.pieces.fields.what)) return undefined;
  const [first, second] = [1, 2].map((side) =>
    equipment.pieces.reduce((sum, { owner, index }) => sum + (owner === side ? pieces[index] : 0), 0),
  );
  if (Math.min(first, second) === 0 || Math.max(first, second) < OUTNUMBERED * Math.min(first, second))
    return undefined;
  return first < second ? 1 : 2;
}

/** Running out of moves may decide a hunt, or a game without captures. */
function mobileSidesOf({ manifest, players }: Game, { captureRate }: Survey, hunted: number | undefined): number[] {
  if (hunted) return [hunted];
  return !manifest.features.chanceInPlay && players === 2 && captureRate < 0.01 ? [1, 2] : [];
}

export class Inputs {
  /** The sides that have a value of their own. Of two, the second has the opposite of the first's. */
  readonly sides: number;
  /** The linear lanes of a row, and all its lanes. */
  readonly lanes: number;
  readonly width: number;
  readonly slots: number;
  /** Row 0 stands for nothing, and stays zero. The row of a mover is their number. */
  rows: number;
  /** The row of a player's score is this plus their number. It is linear only. */
  readonly scoreRows: number;
  readonly scalars: readonly (Scalar & { readonly field: Field; readonly first: number })[];
  readonly planes: readonly Plane[];
  /** The planes for the size of a pile: `piles` for nobody, and for each player. */
  readonly pileRows: number;
  readonly piles: number;
  /** By code, the player that a piece counts for, or 0. */
  readonly owners: Uint8Array;
  /** Each group has a tally for each count of one's own pieces and the others' in a tuple, from `first` on. */
  readonly groups: readonly (Windows & { readonly first: number })[];
  /** The first two tallies are no tuple's: they hold the first side's lead in moves to be had, and in room. */
  readonly tallies: number;
  readonly patterns: Patterns;
  /** The sides whose moves may be worth counting. */
  readonly mobileSides: readonly number[];
  /** The side that has far fewer pieces, if one has. */
  readonly hunted: number | undefined;
  /** Places among the weights. Tallies have weights by side and by whether it moves, outputs by mover and side. */
  readonly at: Readonly<Record<"tallies" | "patterns" | "outputs" | "usesNetwork" | "countsMoves" | "end", number>>;

  constructor(
    readonly game: Game,
    readonly survey: Survey,
  ) {
    const { players, manifest, equipment } = game;
    this.sides = players === 2 ? 1 : players;
    this.lanes = padded(this.sides);
    this.width = this.lanes + HIDDEN;
    this.slots = manifest.pieces.nowhere;
    this.rows = players + 2;
    this.scoreRows = this.take(players + 1);
    this.scalars = survey.scalars.flatMap((scalar) => {
      const field = fieldNamed(manifest, scalar.name);
      return field ? [{ ...scalar, field, first: this.take(BUCKETS) }] : [];
    });
    this.owners = Uint8Array.from({ length: codeCount(equipment.pieces.length) }, (_, code) => {
      // A piece that is nobody's, such as a disc with two faces, shows its holder by its state.
      const candidates = [equipment.pieces[kindOf(code)].owner, stateOf(code)];
      return candidates.find((owner) => owner >= 1 && owner <= players) ?? 0;
    });
    const pileRoom = Math.floor(MOST_ROWS / 2 / ((players + 1) * this.slots));
    this.piles = survey.largestPile > 1 ? Math.min(MOST_PILES, survey.largestPile + 1, pileRoom) : 0;
    this.pileRows = this.take((players + 1) * this.piles * this.slots);
    this.planes = this.codes().map((code, i, { length }) => {
      const stride = Number(this.rows + this.slots + length - i <= MOST_ROWS);
      return { code, stride, first: this.take(stride ? this.slots : 1) };
    });
    this.hunted = huntedOf(game, survey);
    this.mobileSides = mobileSidesOf(game, survey, this.hunted);
    const lines = linesOf(game, survey.tallest);
    this.groups = lines ? [{ ...lines, first: 2 }] : [];
    this.tallies = padded(2 + (lines ? (lines.length + 1) ** 2 : 0));
    const talliesAt = this.rows * this.width;
    this.patterns = new Patterns(game, this.symbols());
    const patterns = talliesAt + 2 * this.sides * this.tallies;
    const outputs = patterns + padded(this.patterns.size);
    const flags = outputs + (players + 2) * this.sides * HIDDEN;
    this.at = { tallies: talliesAt, patterns, outputs, usesNetwork: flags, countsMoves: flags + 1, end: flags + 4 };
  }

  /** By code, its plane. A state that never came up counts as no state, and a die as nothing. */
  planesByCode(): (Plane | undefined)[] {
    const planes = new Map(this.planes.map((plane) => [plane.code, plane]));
    return Array.from(this.owners, (_, code) => planes.get(code) ?? planes.get(code & ~((STATES - 1) << 2)));
  }

  private take(rows: number): number {
    this.rows += rows;
    return this.rows - rows;
  }

  /** Those that came up go first, in case rows run short. */
  private codes(): number[] {
    const { equipment, manifest } = this.game;
    const layers = manifest.pieces.stacked ? [0, 1, 2] : [0];
    const kinds = equipment.pieces.filter(({ form }) => form !== "none" && form !== "die");
    return [...new Set([...this.survey.codes, ...kinds.flatMap(({ index }) => layers.map((i) => (index << 5) | i))])];
  }

  /**
   * Patterns are for two players whose own pieces stand side by side, in the open. They show only whose a piece is,
   * which says little where there are many kinds.
   */
  private symbols(): Patterns["symbols"] {
    const { game, survey, owners } = this;
    const kinds = new Set(survey.codes.filter((code) => owners[code] > 0).map(kindOf));
    const isSpatial = game.players === 2 && !game.hidesInformation && game.equipment.tracks.length === 0;
    if (!isSpatial || kinds.size === 0 || kinds.size > MOST_KINDS_IN_PATTERNS) return 0;
    return survey.codes.every((code) => owners[code] > 0) ? 3 : 4;
  }
}
