/** A host of a standalone module that knows only the documented interface, and what it should find there. */
import { seededOutcome } from "../engine/chance.js";
import type { Game } from "../engine/game.js";
import type { Match } from "../engine/match.js";
import { buildStandalone } from "./standalone.js";

export const HIDDEN = -(2 ** 31);

type Listener = (name: string, args: number[], result: number, buffer: Int32Array) => void;

export function hostOf(bytes: Uint8Array<ArrayBuffer>, listener?: Listener) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const memory = exports.memory as WebAssembly.Memory;
  const bare = exports as Record<string, (...args: number[]) => number>;
  const heard =
    (name: string) =>
    (...args: number[]) => {
      const result = bare[name](...args);
      listener?.(name, args, result, new Int32Array(memory.buffer, bare.buffer(), 1024));
      return result;
    };
  const api = {
    ...Object.fromEntries(Object.keys(bare).map((name) => [name, heard(name)])),
    buffer: bare.buffer,
  } as typeof bare;
  const buffer = (length: number) => new Uint8Array(memory.buffer, api.buffer(), length);
  const text = (length: number) => new TextDecoder().decode(buffer(length));
  const rows = (count: number, width: number) =>
    Array.from({ length: count }, (_, i) => [...new Int32Array(memory.buffer, api.buffer() + 4 * width * i, width)]);
  const load = (state: Uint8Array) => {
    buffer(state.length).set(state);
    return api.load_state(state.length);
  };
  const info = JSON.parse(text(api.info()));
  const notations = () => Array.from({ length: api.legal_moves() }, (_, i) => text(api.notation(i)));
  const playouts = (seed: number, count: number) =>
    Array.from(new BigInt64Array(memory.buffer, api.buffer(), api.playouts(seed, count)), Number);
  return { api, memory, info, text, rows, load, notations, playouts, save: () => buffer(api.save_state()).slice() };
}

export type Host = ReturnType<typeof hostOf>;

const sides = (players: number) => Array.from({ length: players }, (_, i) => i + 1);
const known = (value: number) => (value === HIDDEN ? undefined : value);

/** All that a host can learn of a position, in the words of the engine. */
export function seenBy({ api, info, rows, notations }: Host) {
  const label = (site: number) => info.sites[site]?.label;
  const names = notations();
  const moves = rows(api.legal_moves(), 5).map(([kind, from, to, piece, value], i) => {
    const parts = [info.kinds[kind], label(from), label(to), info.pieces[piece]?.name];
    const [whole] = rows(1, api.describe(i));
    const detail = /^(vote|propose)$/.test(parts[0]) ? info.texts[value] : value;
    const agrees = `${whole.slice(0, 5)}` === `${[kind, from, to, piece, value]}`;
    return [names[i], ...parts, detail, agrees, info.tracks[whole[5]], ...whole.slice(6)].join(" ");
  });
  const sight = (side: number) => {
    const all = rows(api.observe(side), 7).map(([site, piece, owner, count, ...traits]) => {
      const whole = info.pieces[piece]?.name;
      const name = owner === HIDDEN ? whole?.replace(new RegExp(`${info.pieces[piece].owner}$`), "") : whole;
      return [label(site), ...(piece === 0 ? [] : [name, known(owner), known(count)]), ...traits.map(known)];
    });
    return [...all.filter(({ length }) => length > 4), ...all.filter(({ length }) => length === 4)].map(String);
  };
  const all = sides(api.players());
  return {
    mover: api.mover(),
    isOver: api.is_over() === 1,
    sides: all.map((side) => [api.score(side), api.seat(side), api.rank(side)]),
    moves: info.hidesInformation ? moves.sort() : moves,
    phases: all.map((side) => info.phases[api.phase(side) - 1]),
    variables: Object.fromEntries(rows(api.variables(), 1).map(([value], i) => [info.variables[i], value])),
    sights: all.map(sight),
  };
}

export function expectedOf(match: Match): ReturnType<typeof seenBy> {
  const moves = match.legalMoves().map(({ notation, kind, from, to, piece, detail = 0, ...more }) => {
    const value = /^(vote|propose)$/.test(kind) ? detail : Number(/-?\d+$/.exec(`${detail}`)?.[0] ?? 0);
    const dice = more.dice?.reduce((mask, die) => mask | (1 << die), 0);
    const numbers = [dice, more.pips, more.count, more.level, more.toLevel, more.state, more.rotation, more.value];
    const rest = [...numbers, more.copy].map((number) => number ?? -1);
    return [notation, kind, from?.label, to?.label, piece, value, true, more.track, ...rest].join(" ");
  });
  const sight = (side: number) => {
    const view = match.view(side);
    return [
      ...view.pieces().map((it) => [it.site.label, it.piece, it.owner, it.count, it.state, it.rotation, it.value]),
      ...view.marks().map((it) => [it.site.label, it.state, it.rotation, it.value]),
    ].map(String);
  };
  const all = sides(match.game.players);
  return {
    mover: match.mover,
    isOver: match.isOver,
    sides: all.map((side) => [match.scores[side - 1], match.seatOf(side), match.ranking?.[side - 1] ?? 0]),
    moves: match.game.hidesInformation ? moves.sort() : moves,
    phases: all.map((side) => match.view(side).phases?.[side - 1] as string),
    variables: match.game.players > 0 ? match.view(1).variables : {},
    sights: all.map(sight),
  };
}

/** Plays one seeded match in the engine and in two modules, which hand the state to each other after every move. */
export function playBeside(
  game: Game,
  seed: number,
  most: number,
  visit: (host: Host, match: Match, ply: number) => void,
) {
  const bytes = buildStandalone(game);
  const [hosts, match] = [[hostOf(bytes), hostOf(bytes)], game.start({ seed })];
  hosts[0].api.reset(seed);
  for (let ply = 0; ; ply++) {
    const [host, other] = [hosts[ply % 2], hosts[1 - (ply % 2)]];
    visit(host, match, ply);
    if (match.isOver || ply === most) return;
    const moves = match.legalMoves();
    const { notation } = moves[seededOutcome(seed, ply, moves.length)];
    match.play(notation);
    if (host.api.play(host.notations().indexOf(notation)) !== 0) throw new Error(`${notation} was refused`);
    if (other.load(host.save()) !== 0) throw new Error("the state was refused");
  }
}
