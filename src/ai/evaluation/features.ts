/**
 * What the inputs have in common: material, place, progress and lines. Each is a feature with one weight, which is named
 * without its owner, so what one side learns serves all. A feature starts from a guess and a doubt about that.
 */
import { BUCKETS, type Inputs } from "./inputs.js";
import { kindOf, layerOf, stateOf } from "./piece-list.js";
import { Sharing } from "./sharing.js";
import { Terrain } from "./terrain.js";

const LAYER_WORTH = { top: 1, buried: 0.5, held: 0 };

type Add = (name: string, amount: number, guess: number, doubt: number) => void;

/** The sum of a list by kind, over some kinds. */
const sumOver = (kinds: readonly number[], list: readonly number[]) => kinds.reduce((sum, kind) => sum + list[kind], 0);

/** By kind, in average pieces: a piece is worth more the more moves it has in random play. */
export function worthsOf({ game, survey }: Inputs): number[] {
  const { pieces } = game.equipment;
  const mobility = (like: (piece: (typeof pieces)[number]) => boolean) => {
    const kinds = pieces.filter((piece) => piece.form !== "none" && piece.form !== "die" && like(piece));
    const indexes = kinds.map(({ index }) => index);
    const seen = sumOver(indexes, survey.pieces);
    return seen < 20 ? undefined : (sumOver(indexes, survey.movesByKind) * game.players) / seen;
  };
  const usual = 0.3 + (mobility(({ owner }) => owner >= 1 && owner <= game.players) ?? 0);
  return pieces.map(({ baseName, form }) => {
    if (form === "none") return 0;
    const moves = mobility((piece) => piece.baseName === baseName);
    // A kind that random play hardly meets is most likely what others are promoted to.
    return moves === undefined ? 1.5 : Math.max(0.3, (0.3 + moves) / usual);
  });
}

export class Features {
  readonly guesses: number[] = [];
  readonly doubts: number[] = [];
  /** A sparse matrix (CSR) from the place of each linear weight to its features, and the amounts of those. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly ids: number[] = [];
  readonly amounts: number[] = [];
  private readonly names = new Map<string, number>();
  private readonly terrain: Terrain;
  private readonly worths: readonly number[];
  /** The weight of an average piece. */
  private readonly unit: number;
  /** Self-play sees everything. Where players do not, a liking for certain sites would only give them away. */
  private readonly fine: number;

  constructor(readonly inputs: Inputs) {
    const { game, survey } = inputs;
    const kinds = game.equipment.pieces.map(({ index }) => index);
    const owned = kinds.filter((kind) => inputs.owners[kind << 5] > 0);
    const pieces = sumOver(owned.length > 0 ? owned : kinds, survey.pieces) / Math.max(1, survey.positions);
    this.unit = 1.2 / Math.sqrt(1 + pieces / game.players);
    this.fine = game.hidesInformation ? 0 : 0.08;
    this.terrain = new Terrain(game.equipment, survey.homes);
    this.worths = worthsOf(inputs);
    this.starts = new Int32Array(inputs.at.outputs);
    this.ends = new Int32Array(inputs.at.outputs);
    for (let side = 1; side <= inputs.sides; side++) {
      this.describeRows(side);
      this.describeTallies(side, 0);
      this.describeTallies(side, 1);
    }
    this.describePatterns();
  }

  /** The feature that every position has for a side. */
  biasOf(side: number): number {
    return this.names.get(`being ${side}`) ?? 0;
  }

  /** How a player's gain counts for a side. */
  private signOf(side: number, player: number): number {
    const { survey, game } = this.inputs;
    return side === player || survey.allies[side]?.[player] ? 1 : -1 / Math.max(1, game.players - 1);
  }

  /** The first of `count` features with this name. */
  private idOf(name: string, guess: number, doubt: number, count = 1): number {
    const known = this.names.get(name);
    if (known !== undefined) return known;
    const first = this.guesses.length;
    this.names.set(name, first);
    for (let i = 0; i < count; i++) {
      this.guesses.push(guess);
      this.doubts.push(doubt);
    }
    return first;
  }

  private define(place: number, describe: (add: Add) => void): void {
    this.starts[place] = this.ids.length;
    describe((name, amount, guess, doubt) => {
      this.ids.push(this.idOf(name, guess, doubt));
      this.amounts.push(amount || 0);
    });
    this.ends[place] = this.ids.length;
  }

  private describeRows(side: number): void {
    const { inputs, unit, fine } = this;
    const { game, slots, piles } = inputs;
    const row = (number: number, describe: (add: Add) => void) =>
      this.define(number * inputs.width + side - 1, describe);
    const perPoint = 1 / (1 + inputs.survey.scoreSpread);
    for (let player = 1; player <= game.players; player++) {
      const sign = this.signOf(side, player);
      row(player, (add) => {
        add("turn", sign, 0, 0.2);
        add(`being ${side}`, 1, 0, 0.3);
      });
      row(inputs.scoreRows + player, (add) => add("score", sign, perPoint, 2 * perPoint));
    }
    for (const { first } of inputs.scalars)
      for (let at = first; at < first + BUCKETS; at++) row(at, (add) => add(`${at} for ${side}`, 1, 0, fine));
    for (const { code, first, stride } of inputs.planes)
      for (let slot = 0; slot < (stride ? slots : 1); slot++)
        row(first + slot, (add) => this.describePiece(side, code, stride ? slot : undefined, add));
    for (let plane = 0; plane < (game.players + 1) * piles; plane++)
      for (let slot = 0; slot < slots && this.terrain.isOnBoard(slot); slot++) {
        const [owner, size] = [Math.floor(plane / piles), (plane % piles) + 1];
        row(inputs.pileRows + plane * slots + slot, (add) => {
          if (owner > 0) add(`pile of ${size}`, this.signOf(side, owner), 0, 2 * fine * unit);
          else add(`pile of ${size} on ${slot} for ${side}`, 1, 0, 3 * fine * unit);
        });
      }
  }

  private describePiece(side: number, code: number, slot: number | undefined, addPlain: Add): void {
    const { terrain, unit, fine } = this;
    const { equipment, manifest } = this.inputs.game;
    const piece = equipment.pieces[kindOf(code)];
    const name = `${piece.baseName} ${layerOf(code)}`;
    const owner = this.inputs.owners[code] || (slot === undefined ? 0 : terrain.holderOf(slot));
    const sign = owner === 0 ? 1 : this.signOf(side, owner);
    const add: Add = (feature, amount, guess, doubt) => addPlain(feature, sign * amount, guess * unit, doubt * unit);
    if (owner === 0) {
      // Where pieces pile up, as seeds do, some sites are stores. Single ones matter little by their place alone.
      add(`${name} on ${slot} for ${side}`, 1, 0, manifest.pieces.counted ? 0.5 : 0.02);
      return;
    }
    const isOnBoard = slot === undefined || terrain.isOnBoard(slot);
    const progress = slot === undefined ? undefined : terrain.progress(owner, slot);
    const isRacing = manifest.features.chanceInPlay && progress !== undefined;
    const isOwn = piece.owner === owner;
    if (isOwn && !isRacing) add("material", this.worths[piece.index] * LAYER_WORTH[layerOf(code)], 1, 0.7);
    add(`${name} ${isOnBoard ? "on" : "off"} the board`, 1, isOwn || isOnBoard ? 0 : 0.5, isOwn ? 0.25 : 0.5);
    if (isOwn && stateOf(code) > 0) add(`${name} in state ${stateOf(code)}`, 1, 0, 0.2);
    if (progress !== undefined) {
      add("way to go", progress - 1.1, isRacing ? 1.5 : 0, 1);
      add(`${Math.round(40 * progress)} along the track`, 1, 0, 2 * fine);
    }
    if (!isOnBoard || slot === undefined) return;
    add(`${name} near the middle`, terrain.centrality(slot) - 0.4, isRacing ? 0 : fine, 3 * fine);
    add(`${name} on ${terrain.orbit(slot)}`, 1, 0, isOwn ? fine : 6 * fine);
    const advance = terrain.advance(owner, slot);
    if (advance === undefined || isRacing) return;
    add(`${name} advanced`, advance - 0.3, 0.08, 3 * fine);
    add(`${name} far advanced`, advance ** 4, 0.05, 3 * fine);
    add(`${name} on rank ${Math.round(16 * advance)}`, 1, 0, fine);
  }

  /** These are too many to name one by one, so a name stands for a block of features. An empty tuple has none. */
  private describePatterns(): void {
    const { patterns, at } = this.inputs;
    const sharing = new Sharing(patterns, this.terrain);
    for (const tuple of patterns.tuples) {
      const fillings = patterns.fillings(tuple);
      const shares = sharing.sharesOf(tuple);
      const blocks = shares.map(({ name, isRelative, doubt }) =>
        this.idOf(name, 0, doubt * this.unit, isRelative ? fillings : 2 * fillings),
      );
      for (let filling = 1; filling < fillings; filling++)
        for (const turn of [0, 1]) {
          const seen = turn ? sharing.swapped(filling) : filling;
          this.define(at.patterns + tuple.first + 2 * filling + turn, () => {
            for (const [i, { isRelative, features }] of shares.entries()) {
              this.ids.push(blocks[i] + (isRelative ? features[seen] : 2 * features[filling] + turn));
              this.amounts.push(isRelative && turn ? -1 : 1);
            }
          });
        }
    }
  }

  /** `moves` is 1 if the side or an ally is to move. */
  private describeTallies(side: number, moves: number): void {
    const { at, tallies, groups, hunted } = this.inputs;
    const base = at.tallies + (2 * (side - 1) + moves) * tallies;
    const sign = moves ? 1 : -1;
    this.define(base, (add) => add("moves", 1 / 16, hunted ? 0.3 : 0.1, 0.2));
    this.define(base + 1, (add) => add("room", 1 / 16, 0.2, 0.1));
    for (const { length, first } of groups)
      for (let own = 0; own <= length; own++)
        for (let others = Number(own === 0); own + others <= length; others++) {
          const [movers, waiting] = moves ? [own, others] : [others, own];
          const feature = `${movers} of the mover's and ${waiting} more in a line`;
          const worth = 0.3 * 4 ** Math.min(0, own + others + 1 - length);
          this.define(base + first + own + (length + 1) * others, (add) => {
            if (own * others === 0) add(feature, sign, movers > 0 ? worth : -0.7 * worth, worth);
          });
        }
  }
}
