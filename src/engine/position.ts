import type { Field } from "../manifest/index.js";
import { type ChanceSource, Draws } from "./chance.js";
import { readChoices } from "./decoder.js";
import type { Game } from "./game.js";
import type { Exports } from "./machine.js";
import type { Choices, Move } from "./moves.js";
import { qualified } from "./notation.js";
import { type PlayoutOptions, type PlayoutResult, runPlayouts } from "./playouts.js";
import { copyOf } from "./slab.js";
import type { State } from "./state.js";
import { veil } from "./views/veil.js";
import { areSame, wordsOf } from "./words.js";

export type { ChanceSource };

/** One point in a match, with the way that led to it. Nothing about it ever changes, so clones share it. */
export class Position {
  /** How many outcomes chance has given up to here. */
  readonly drawCount: number;
  /** How many moves led here. */
  readonly ply: number;
  private decoded: Choices | undefined;

  constructor(
    /** In a match of subgames, the one at hand. */
    readonly game: Game,
    readonly state: State,
    /** The records of the legal moves, where they depend on chance and so are part of the position. */
    readonly listed: Uint8Array | undefined,
    readonly draws: readonly number[] = [],
    readonly before?: { readonly position: Position; readonly move: Move },
  ) {
    this.drawCount = (before?.position.drawCount ?? 0) + draws.length;
    this.ply = before ? before.position.ply + 1 : 0;
  }

  static first(game: Game, source: ChanceSource, given?: readonly number[]): Position {
    return Position.reach(game, new Draws(source, 0, given), (exports) => exports.start());
  }

  protected static reach(
    game: Game,
    draws: Draws,
    step: (exports: Exports, memory: Uint8Array) => void,
    before?: Position["before"],
    lists = true,
  ): Position {
    const { machine, manifest } = game;
    const from = before?.position.state;
    return machine.run(
      from,
      (exports, memory) => {
        draws.rewind();
        step(exports, memory);
        const state = machine.save(memory, from);
        const listsNow = lists && manifest.features.chance && state.get(manifest.fields.active) !== 0;
        const listed = listsNow ? copyOf(memory.subarray(machine.top, exports.moves())) : undefined;
        return new Position(game, state, listed, draws.used, before);
      },
      draws.chance,
    );
  }

  get mover(): number {
    return this.state.get(this.game.manifest.fields.mover);
  }

  get isOver(): boolean {
    return this.state.get(this.game.manifest.fields.active) === 0;
  }

  get scores(): number[] {
    const { series, fields } = this.game.manifest;
    return this.bySide((series ?? fields).score);
  }

  get ranking(): number[] | undefined {
    return this.isOver ? this.bySide(this.game.manifest.fields.rank) : undefined;
  }

  get choices(): Choices {
    this.decoded ??= this.choicesLike();
    return this.decoded;
  }

  /** The position on the way here that a move led to. Moves count from 1. */
  reachedBy(move = this.ply): Position {
    if (move === this.ply) return this;
    if (!(Number.isInteger(move) && move >= 1 && move < this.ply))
      throw new RangeError(`there is no move ${move}: ${this.ply} have been played`);
    let at: Position = this;
    while (at.before && at.ply > move) at = at.before.position;
    return at;
  }

  /** Lists the moves afresh. If they are the `known` ones, they need not be named again. */
  choicesLike(known?: Choices): Choices {
    const { machine, manifest } = this.game;
    const hides = manifest.features.hiding;
    const read = (bytes: Uint8Array) =>
      known && bytes.length > 0 && areSame(known.words, wordsOf(bytes)) && !(hides && known.mayNamePiece)
        ? known
        : readChoices(this.game, bytes === this.listed ? bytes : copyOf(bytes));
    const list = () =>
      machine.run(this.state, (exports, memory) => read(memory.subarray(machine.top, exports.moves())));
    const choices = this.isOver ? read(new Uint8Array()) : this.listed ? read(this.listed) : list();
    if (choices === known) return choices;
    return hides ? qualified(veil(this, choices), manifest.secrecy.secretFields) : qualified(choices);
  }

  /** The same point in the match, with a state that `change` has rewritten. */
  altered(source: ChanceSource, change: (exports: Exports, memory: Uint8Array) => void): Position {
    const move = { kind: "other", notation: "other" };
    const { state, listed } = Position.reach(this.game, new Draws(source, 0), change, { position: this, move });
    return new Position(this.game, state, listed, this.draws, this.before);
  }

  /** Like `after`, for a caller that has kept the list of moves. */
  follow(choices: Choices, index: number, source: ChanceSource): Position {
    this.decoded = choices;
    return this.after(index, source);
  }

  playouts(options: PlayoutOptions): PlayoutResult {
    return runPlayouts(this.game.machine, this.game.players, this, options);
  }

  /** The position after the legal move at this place in the list. */
  after(index: number, source: ChanceSource, given?: readonly number[]): Position {
    const { choices } = this;
    const step = (exports: Exports, memory: Uint8Array) => {
      memory.set(choices.recordAt(index), this.game.machine.top);
      exports.play();
    };
    const next = Position.reach(this.game, new Draws(source, this.drawCount, given), step, {
      position: this,
      move: choices.moves[index],
    });
    // A long match would otherwise keep every list of moves that it has seen.
    if (this.before) this.before.position.decoded = undefined;
    return next;
  }

  private bySide(field: Field): number[] {
    const values: number[] = [];
    for (let side = 1; side <= this.game.players; side++) values.push(this.state.get(field, side));
    return values;
  }
}
