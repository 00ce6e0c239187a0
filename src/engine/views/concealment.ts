/** Whether a move did its work out of a player's sight, so that naming it would tell what it did. */

import { HIDINGS, MARKS } from "../../manifest/index.js";
import { consequencesOf, type Move } from "../moves.js";
import type { Position } from "../position.js";
import type { State } from "../state.js";

export function isConcealed(move: Move, player: number, before: Position, after: Position): boolean {
  if (move.kind === "pass" || move.kind === "swap") return false;
  const { sight, manifest } = before.game;
  const { stacked, fields, amount } = manifest.pieces;
  const shows = (slot: number) => sight.look(before.state, player, slot) !== sight.look(after.state, player, slot);
  const ends = [move.from, move.to].flatMap((site) => (site ? sight.slotOf(site) : []));
  if (ends.some((slot) => slot in sight.slots && shows(slot))) return false;
  // Whether it changed anything must not matter, or being told would show that it had not.
  if (move.kind !== "select" && ends.some((slot) => sight.hides(after.state, player, slot, ...HIDINGS))) return true;

  /** The truth about each level of a slot of which the player sees less than all. */
  const secrets = (state: State, slot: number) =>
    Array.from({ length: stacked ? state.get(amount, slot) : 1 }, (_, level) => {
      const hidden = HIDINGS.filter((hiding) => (state.get(fields[hiding], slot, level) >> player) & 1);
      const truth = (["what", ...MARKS] as const).map((name) => state.get(fields[name], slot, level));
      const count = stacked ? 1 : state.get(amount, slot);
      return hidden.length > 0 && truth.some(Boolean) ? `${truth} ${count}` : [];
    }).flat();
  const touched = sight.differences(before.state, after.state).filter((slot) => !manifest.dice.sites.includes(slot));
  const shown = touched.filter(shows);
  const isUnseen = (slot: number) =>
    !shown.includes(slot) && `${secrets(before.state, slot)}` !== `${secrets(after.state, slot)}`;
  if (touched.some(isUnseen)) return true;
  // Hidden pieces that are seen to change places, as in a deal, hold nothing new.
  const old = shown.flatMap((slot) => secrets(before.state, slot));
  const isNew = (secret: string) => !old.includes(secret) || old.splice(old.indexOf(secret), 1).length === 0;
  if (shown.flatMap((slot) => secrets(after.state, slot)).some(isNew)) return true;
  return shown.length === 0 && mayConceal(move, before);
}

/** Whether a consequence of the move could have stored the choice, though this time it changed nothing. */
function mayConceal({ notation }: Move, { game, choices }: Position): boolean {
  const { concealing } = game.manifest.secrecy;
  const record = choices.records[choices.moves.findIndex((move) => move.notation === notation)];
  return record !== undefined && consequencesOf(game, record).some((number) => concealing.includes(number));
}
