/**
 * What counts in a game, and for how much. Material, place and progress are folded into one weight for each piece on
 * each slot, as one side sees it. The first guesses come from the rules and a survey; self-play corrects them.
 */
import type { Game } from "../../engine/index.js";
import { type Windows, windowsOf } from "./lines.js";
import { codeCount, kindOf, layerOf, stateOf } from "./piece-list.js";
import type { Survey } from "./survey.js";
import { Terrain } from "./terrain.js";
import { Weights } from "./weights.js";

/** Pairs of a feature's number and its amount. */
type Features = readonly (readonly [id: number, amount: number])[];

const MOST_CELLS = 1 << 20;
const LAYER_WORTH = { top: 1, buried: 0.5, held: 0 };

export class Model {
  readonly weights = new Weights();
  readonly windows: Windows | undefined;
  /** By code, the player that a piece counts for, or 0. */
  readonly owners: Uint8Array;
  /** Whether the moves that each side has are counted, which takes longer than all the rest. */
  countsMoves = false;
  /** Changes whenever the weights do. */
  version = 0;
  /** A row of slots for each side and code that has come up. NaN is not folded yet. Row 0 stays zero. */
  private table: Float32Array;
  private readonly rows: Int32Array;
  private readonly features = new Map<number, Features>();
  private cells: number;
  private readonly slots: number;
  private readonly terrain: Terrain;
  /** The weight of an average piece. */
  private readonly unit: number;
  /** By kind, in average pieces. */
  readonly worths: readonly number[];
  private readonly isRace: boolean;

  constructor(
    private readonly game: Game,
    readonly survey: Survey,
  ) {
    const { equipment, players, manifest } = game;
    const { pieces } = equipment;
    this.windows = windowsOf(game, survey.tallest);
    this.terrain = new Terrain(equipment, survey.homes);
    this.slots = manifest.pieces.nowhere;
    this.cells = this.slots;
    this.table = new Float32Array(8 * this.slots).fill(Number.NaN, this.slots);
    this.owners = Uint8Array.from({ length: codeCount(pieces.length) }, (_, code) => {
      const isPlayer = (owner: number) => owner >= 1 && owner <= players;
      // A piece that is nobody's, such as a disc with two faces, shows its holder by its state.
      return [pieces[kindOf(code)].owner, stateOf(code)].find(isPlayer) ?? 0;
    });
    this.rows = new Int32Array((players + 1) * this.owners.length).fill(-1);
    const kinds = pieces.filter(({ form }) => form !== "none" && form !== "die").map(({ index }) => index);
    const owned = kinds.filter((kind) => pieces[kind].owner >= 1 && pieces[kind].owner <= players);
    this.unit = 1.2 / Math.sqrt(1 + survey.number(owned.length > 0 ? owned : kinds) / players);
    const usual = 0.3 + (survey.mobility(owned) ?? 0);
    this.worths = pieces.map(({ baseName, form }) => {
      if (form === "none") return 0;
      const mobility = survey.mobility(kinds.filter((kind) => pieces[kind].baseName === baseName));
      // A kind that random play hardly meets is most likely what others are promoted to.
      return mobility === undefined ? 1.5 : Math.max(0.3, (0.3 + mobility) / usual);
    });
    this.isRace = manifest.features.chance && equipment.tracks.length > 0;
  }

  /** How a player's gain counts for a side. */
  signOf(side: number, player: number): number {
    return this.survey.allies[side]?.[player] ? 1 : -1 / Math.max(1, this.game.players - 1);
  }

  /** The weight of one piece. */
  weightOf(side: number, code: number, slot: number): number {
    const row = this.rows[side * this.owners.length + code];
    const weight = row < 0 ? Number.NaN : this.table[row + slot];
    return Number.isNaN(weight) ? this.fold(side, code, slot) : weight;
  }

  featuresOf(side: number, code: number, slot: number): Features {
    const row = this.rowOf(side, code);
    if (row === 0) return [];
    const features = this.features.get(row + slot) ?? this.describe(side, code, slot);
    this.features.set(row + slot, features);
    return features;
  }

  /** Must follow a change of the weights. */
  refold(): void {
    this.table.fill(Number.NaN, this.slots, this.cells);
    this.version++;
  }

  private fold(side: number, code: number, slot: number): number {
    const { values } = this.weights;
    let weight = 0;
    for (const [id, amount] of this.featuresOf(side, code, slot)) weight += values[id] * amount;
    const cell = this.rowOf(side, code) + slot;
    this.table[cell] = weight;
    return this.table[cell];
  }

  private rowOf(side: number, code: number): number {
    const index = side * this.owners.length + code;
    if (this.rows[index] >= 0) return this.rows[index];
    if (this.cells + this.slots > MOST_CELLS) this.rows[index] = 0;
    else {
      this.rows[index] = this.cells;
      this.cells += this.slots;
    }
    if (this.cells > this.table.length) {
      const table = new Float32Array(2 * this.cells).fill(Number.NaN);
      table.set(this.table);
      this.table = table;
    }
    return this.rows[index];
  }

  /** Features are named without their owner, so what one side learns serves all. */
  private describe(side: number, code: number, slot: number): Features {
    const { terrain, unit } = this;
    const name = `${this.game.equipment.pieces[kindOf(code)].baseName} ${layerOf(code)}`;
    const owner = this.owners[code] || terrain.holderOf(slot);
    const sign = owner === 0 ? 1 : this.signOf(side, owner);
    const features: [number, number][] = [];
    const add = (feature: string, amount: number, guess: number, doubt: number) =>
      features.push([this.weights.id(feature, guess * unit, doubt * unit), sign * amount]);
    if (owner === 0) {
      // Where pieces pile up, as seeds do, some sites are stores. Single ones matter little by their place alone.
      add(`${name} on ${slot} for ${side}`, 1, 0, this.game.manifest.pieces.counted ? 0.5 : 0.02);
      return features;
    }
    const isOnBoard = terrain.isOnBoard(slot);
    const progress = terrain.progress(owner, slot);
    const isRacing = this.isRace && progress !== undefined;
    const isOwn = this.game.equipment.pieces[kindOf(code)].owner === owner;
    // Self-play sees everything. Where players do not, a liking for certain sites would only give them away.
    const fine = this.game.hidesInformation ? 0 : 0.08;
    if (isOwn && !isRacing) add("material", this.worths[kindOf(code)] * LAYER_WORTH[layerOf(code)], 1, 0.7);
    add(`${name} ${isOnBoard ? "on" : "off"} the board`, 1, isOwn || isOnBoard ? 0 : 0.5, isOwn ? 0.25 : 0.5);
    if (isOwn && stateOf(code) > 0) add(`${name} in state ${stateOf(code)}`, 1, 0, 0.2);
    if (progress !== undefined) {
      add("way to go", progress - 1.1, isRacing ? 1.5 : 0, 1);
      add(`${Math.round(40 * progress)} along the track`, 1, 0, 2 * fine);
    }
    if (!isOnBoard) return features;
    add(`${name} near the middle`, terrain.centrality(slot) - 0.4, isRacing ? 0 : fine, 3 * fine);
    add(`${name} on ${terrain.orbit(slot)}`, 1, 0, isOwn ? fine : 6 * fine);
    const advance = terrain.advance(owner, slot);
    if (advance === undefined || isRacing) return features;
    add(`${name} advanced`, advance - 0.3, 0.08, 3 * fine);
    add(`${name} far advanced`, advance ** 4, 0.05, 3 * fine);
    add(`${name} on rank ${Math.round(16 * advance)}`, 1, 0, fine);
    return features;
  }
}
