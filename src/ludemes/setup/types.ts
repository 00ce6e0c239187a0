import type { Facing, Graph, SiteUse, Topology, Track } from "../../board/index.js";
import type { Card, Equipment, Hint, NamedMap, NamedRegion, PieceKind } from "../../runtime/index.js";
import type { Role } from "../roles.js";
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

/** A piece as it is declared. One whose role is Each stands for one piece of each player. */
export interface PiecePlan extends Omit<PieceKind, "index" | "baseName" | "owner"> {
  readonly role: Role;
}

export interface BoardPlan {
  readonly graph: (use: SiteUse) => Graph;
  readonly use: SiteUse;
  readonly largeStack: boolean;
  readonly boardless?: boolean;
  readonly values?: Equipment["values"];
  readonly tracks?: (topology: Topology) => readonly Track[];
}

/** What one entry of the equipment adds to it. */
export interface Item {
  readonly board?: BoardPlan;
  readonly hand?: { readonly role: Role; readonly size: number; readonly deck?: readonly Card[] };
  readonly dice?: readonly PiecePlan[];
  readonly dominoes?: readonly PiecePlan[];
  readonly piece?: PiecePlan;
  readonly region?: Omit<NamedRegion, "owner"> & { readonly role: Role };
  readonly map?: NamedMap;
  readonly hints?: { readonly type: SiteUse; readonly list: readonly Hint[] };
}

export const item = category<Item>("item", "A board, a piece or another part of the equipment.");
