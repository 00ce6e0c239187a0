/** Points on the globe, in degrees, minutes and seconds or in decimals. */
import { ValueError } from "../text.js";

/** North and east are positive. */
export interface Point {
  readonly latitude: number;
  readonly longitude: number;
}

interface Angle {
  readonly degrees: number;
  readonly axis?: keyof Point;
}

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const ANGLE = new RegExp(
  `^([NSEW])? ?([-+])?${NUMBER}(?: ?[°: ] ?(?:${NUMBER}(?: ?[': ] ?(?:${NUMBER} ?"?)?)?)?)? ?([NSEW])?$`,
);

/**
 * One point, or several with `;` between them. Without N, S, E and W, the latitude comes first.
 * @throws ValueError
 */
export function parsePoints(text: string): Point[] {
  const parts = text.split(/[;\n]/).filter((part) => part.trim());
  const isOnePoint = parts.length === 2 && parts.every((part) => /[.°]|\d,\d/.test(part) && !/, |\..*,/.test(part));
  const joined = isOnePoint ? readPoint(parts.join(", ")) : undefined;
  return (joined ? [joined] : parts.map((part) => readPoint(part) ?? refuse(part))).map(inRange);
}

function refuse(text: string): never {
  throw new ValueError(`"${text.trim()}" is not a point. Write it like 29.85, 31.22 or 29°51'N, 31°13'E.`);
}

function inRange(point: Point): Point {
  if (Math.abs(point.latitude) > 90)
    throw new ValueError(`The latitude ${point.latitude} lies beyond a pole. Is the longitude written first?`);
  if (Math.abs(point.longitude) > 180) throw new ValueError(`The longitude ${point.longitude} is beyond 180°.`);
  return point;
}

function readPoint(typed: string): Point | undefined {
  // "8,5" is as likely half a point as a whole one.
  if (typed.length > 200 || /^-?\d+,\d+$/.test(typed.trim())) return undefined;
  const spelled = typed
    .toUpperCase()
    .replace(/\b(NORTH|SOUTH|EAST|WEST)\b/g, (word) => word[0])
    .replace(/[º˚]|DEG(REES)?/g, "°")
    .replace(/[′’‘´]/g, "'")
    .replace(/[″”“]|''/g, '"')
    .replace(/[−–]/g, "-")
    .replace(/[()[\]]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  // A comma between digits is a decimal mark only where something else parts the two angles.
  const hasDecimalCommas = !spelled.includes(".") && /[ NSEW/]/.test(spelled);
  const text = hasDecimalCommas ? spelled.replace(/(?<=\d),(?=\d)/g, ".") : spelled;
  const cuts = /[,/]/.test(text) ? /[,/]/g : / |(?<=[NSEW])/g;
  const readings = [...text.matchAll(cuts)].flatMap(({ index, 0: mark }) => {
    const [a, b] = [text.slice(0, index), text.slice(index + mark.length)].map(readAngle);
    if (!a || !b || (a.axis && a.axis === b.axis) || !a.axis !== !b.axis) return [];
    const [latitude, longitude] = (a.axis === "longitude" ? [b, a] : [a, b]).map(({ degrees }) => degrees);
    return [{ latitude, longitude }];
  });
  return new Set(readings.map((point) => JSON.stringify(point))).size === 1 ? readings[0] : undefined;
}

function readAngle(text: string): Angle | undefined {
  const [, before, sign, whole, minutes = "0", seconds = "0", after] = ANGLE.exec(text.trim()) ?? [];
  const side = before ?? after;
  if (!whole || (before && after) || (sign && side) || Number(minutes) >= 60 || Number(seconds) > 60) return undefined;
  const size = Number((Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600).toFixed(6));
  const degrees = sign === "-" || side === "S" || side === "W" ? 0 - size : size;
  return { degrees, axis: side ? ("NS".includes(side) ? "latitude" : "longitude") : undefined };
}
