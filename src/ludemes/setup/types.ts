import type { Facing } from "../../board/directions.js";
import type { Equipment } from "../../runtime/equipment.js";
import { category } from "../signature.js";

export interface Players {
  readonly count: number;
  /** By player's number. */
  readonly facings: readonly (Facing | undefined)[];
}

/** Makes the equipment once the players and the features of the whole game are known. */
export type EquipmentPlan = (players: Players, features: ReadonlySet<string>) => Equipment;

export const players = category<Players>("players", "Those who play a game.");
export const equipment = category<EquipmentPlan>("equipment", "What a game is played with.");
