/** Finding the parts of the equipment by the names that the rules give them. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, Table } from "../../ir/index.js";
import { didYouMean, Fault } from "../../language/index.js";
import type { Container, Equipment, PieceKind, Runtime } from "../../runtime/index.js";
import { fixedNumber, type Role } from "../roles.js";

/** The number in a role such as P2 or Team2, and 0 for any other. */
export const numberIn = (role: Role): number => Number(/\d+$/.exec(role)?.[0] ?? 0);

/** Who owns an item that is declared with a role. */
export const ownerFor = (role: Role, players: number): number =>
  role === "Each" ? 0 : (fixedNumber(role, players) ?? 0);

/** Whether a text is read as the label of a site, such as `C4` or `AB12`, where it could also be a name. */
export const isCoordinate = (text: string): boolean => /^(?:[A-Za-z]{0,2}|([A-Za-z])\1[A-Za-z])\d+$/.test(text);

export function unknownName(what: string, name: string, known: readonly { readonly name: string }[]): Fault {
  const names = [...new Set(known.map((one) => one.name))];
  const listed = names.length > 0 && names.length <= 12 ? `It has ${names.map(quoted).join(", ")}.` : undefined;
  return new Fault(`unknown-${what}`, `The equipment has no ${what} called "${name}".`, {
    suggestion: didYouMean(name, names, quoted) ?? listed,
  });
}

const quoted = (name: string) => `"${name}"`;

/** Of several with one name, the last. */
export const findPiece = ({ pieces }: Equipment, name: string): PieceKind | undefined =>
  pieces.findLast((piece) => piece.index > 0 && piece.name === name);

export function pieceCalled(equipment: Equipment, name: string): PieceKind {
  const piece = findPiece(equipment, name);
  if (!piece) throw unknownName("piece", name, equipment.pieces.slice(1));
  return piece;
}

/** With or without its owner's number. */
export const isCalled = (piece: PieceKind, name: string): boolean =>
  piece.name === name || piece.name === name + piece.owner;

/** An owner's piece of this name, or else their first whose name contains it. */
function pieceNamedLike(rt: Runtime, name: string, owner: number): PieceKind | undefined {
  const alike = rt.equipment.pieces.filter(
    (piece) => piece.index > 0 && piece.owner === owner && piece.name.includes(name),
  );
  const exact = alike.find((piece) => isCalled(piece, name));
  if (!exact || exact === alike[0]) return alike.at(0);
  const bug = `Ludii takes "${name}" for the first piece whose name contains it, which is "${alike[0].baseName}"`;
  return rt.followsBug("quirk/longer-name", bug) ? alike[0] : exact;
}

/** The number of the piece that `pieceNamedLike` finds for an owner who may be known only in play, or -1. */
export function numberNamedLike(rt: Runtime, name: string, owner: Expr): Expr {
  const found = Array.from({ length: rt.equipment.players + 2 }, (_, one) =>
    one === (owner.constant ?? one) ? (pieceNamedLike(rt, name, one)?.index ?? -1) : -1,
  );
  return rt.memo(`kinds by owner ${found}`, () => new Table(found)).get(owner);
}

export function containerCalled({ containers }: Equipment, name: string): Container {
  const container = containers.findLast((one) => one.name === name);
  if (!container) throw unknownName("container", name, containers);
  return container;
}

export function siteLabelled(equipment: Equipment, type: SiteUse, label: string): number {
  const site = equipment.topology.siteAt(type, label);
  if (site !== undefined) return site;
  throw new Fault("unknown-site", `The board has no ${type.toLowerCase()} at "${label}".`, {
    suggestion: labelRange(equipment, type),
  });
}

/** A sentence that says which labels the board has. */
export function labelRange({ topology }: Equipment, type: SiteUse): string | undefined {
  if (type === "Edge" || topology.count(type) === 0) return undefined;
  const labels = Array.from({ length: topology.count(type) }, (_, site) => topology.label(type, site));
  labels.sort(new Intl.Collator("en", { numeric: true }).compare);
  const last = labels.reduce((a, b) => (b.search(/\d/) >= a.search(/\d/) ? b : a));
  return `Its labels run from "${labels[0]}" to "${last}".`;
}

/** Refuses the label of a site that stands where the name of a container belongs. */
export function refuseLabel(equipment: Equipment, type: SiteUse, name: string): void {
  if (!/^[A-Za-z]{1,2}\d+$/.test(name) || equipment.containers.some((one) => one.name === name)) return;
  siteLabelled(equipment, type, name);
  throw new Fault("missing-label", `"${name}" is a site, and without a label it is read as the name of a container.`, {
    suggestion: "Put coord: before it.",
  });
}

/** Refuses a number that the declaration of an item cannot take. */
export function checkBetween(what: string, value: number, least: number, most: number): number {
  if (value < least || value > most)
    throw new Fault("bad-equipment", `${what} must be from ${least} to ${most}, not ${value}.`);
  return value;
}
