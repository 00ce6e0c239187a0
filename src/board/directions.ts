/** The names of directions, and how a piece's facing turns a relative direction into absolute ones. */

/** Clockwise from north. */
// biome-ignore format: one line shows the order
export const COMPASS_DIRECTIONS = [
  "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW",
] as const;
/** Around a pivot. */
export const ROTATIONAL_DIRECTIONS = ["Out", "CW", "In", "CCW"] as const;
/** Straight down, then sloping down clockwise from north. */
export const DOWNWARD_DIRECTIONS = ["D", "DN", "DNE", "DE", "DSE", "DS", "DSW", "DW", "DNW"] as const;
/** Straight up, then sloping up clockwise from north. */
export const UPWARD_DIRECTIONS = ["U", "UN", "UNE", "UE", "USE", "US", "USW", "UW", "UNW"] as const;
export const SPATIAL_DIRECTIONS = [...DOWNWARD_DIRECTIONS, ...UPWARD_DIRECTIONS] as const;
/** The ways that a piece can face, which are also the names that a single step can bear. */
export const FACINGS = [...COMPASS_DIRECTIONS, ...ROTATIONAL_DIRECTIONS, ...SPATIAL_DIRECTIONS] as const;
/** The ways in which two sites can be neighbours. */
export const RELATIONS = ["All", "Adjacent", "Orthogonal", "Diagonal", "OffDiagonal"] as const;
/** Names for sets of steps. No step is ever `Angled`, `Axial`, `Base` or `Support`. */
// biome-ignore format: a list of words
export const DIRECTION_CLASSES = [
  ...RELATIONS, "SameLayer", "Upward", "Downward", "Rotational", "Angled", "Axial", "Base", "Support",
] as const;
export const ABSOLUTE_DIRECTIONS = [...DIRECTION_CLASSES, ...FACINGS] as const;
// biome-ignore format: a list of words
export const RELATIVE_DIRECTIONS = [
  "Forward", "Backward", "Rightward", "Leftward", "Forwards", "Backwards", "Rightwards", "Leftwards",
  "FL", "FLL", "FLLL", "BL", "BLL", "BLLL", "FR", "FRR", "FRRR", "BR", "BRR", "BRRR",
  "SameDirection", "OppositeDirection",
] as const;
/** The steps of a walk: forward, turn left, turn right. */
export const WALK_STEPS = ["F", "L", "R"] as const;

export type CompassDirection = (typeof COMPASS_DIRECTIONS)[number];
export type RotationalDirection = (typeof ROTATIONAL_DIRECTIONS)[number];
export type SpatialDirection = (typeof SPATIAL_DIRECTIONS)[number];
export type Facing = (typeof FACINGS)[number];
export type Relation = (typeof RELATIONS)[number];
export type DirectionClass = (typeof DIRECTION_CLASSES)[number];
export type AbsoluteDirection = (typeof ABSOLUTE_DIRECTIONS)[number];
export type RelativeDirection = (typeof RELATIVE_DIRECTIONS)[number];
export type WalkStep = (typeof WALK_STEPS)[number];

function memberOf<T extends string>(names: readonly T[]): (name: string) => name is T {
  const set = new Set<string>(names);
  return (name): name is T => set.has(name);
}

export const isCompass = memberOf(COMPASS_DIRECTIONS);
export const isRotational = memberOf(ROTATIONAL_DIRECTIONS);
export const isFacing = memberOf(FACINGS);
export const isRelation = memberOf(RELATIONS);

interface Turns {
  readonly rank: number;
  readonly left: Facing;
  readonly right: Facing;
  readonly leftward: Facing;
  readonly rightward: Facing;
  readonly opposite: Facing;
}

function tabulateTurns(): Readonly<Record<Facing, Turns>> {
  const table = {} as Record<Facing, Turns>;
  const around = (ring: readonly Facing[], index: number) => ring[(index + ring.length) % ring.length];
  // Off the compass a quarter turn is the same as the smallest turn.
  const coarse = (facing: Facing, rank: number, left: Facing, right: Facing, opposite: Facing) => {
    table[facing] = { rank, left, right, leftward: left, rightward: right, opposite };
  };

  COMPASS_DIRECTIONS.forEach((facing, rank) => {
    const [left, right, leftward, rightward, opposite] = [-1, 1, -4, 4, 8].map((by) =>
      around(COMPASS_DIRECTIONS, rank + by),
    );
    table[facing] = { rank, left, right, leftward, rightward, opposite };
  });

  // As in Ludii, turning left here does not undo turning right.
  coarse("Out", 0, "CCW", "CW", "In");
  coarse("CW", 1, "In", "In", "CCW");
  coarse("In", 2, "CW", "CCW", "Out");
  coarse("CCW", 3, "Out", "Out", "CW");

  for (const [[vertical, ...slopes], [reverse, ...reverseSlopes]] of [
    [DOWNWARD_DIRECTIONS, UPWARD_DIRECTIONS],
    [UPWARD_DIRECTIONS, DOWNWARD_DIRECTIONS],
  ]) {
    const rank = SPATIAL_DIRECTIONS.indexOf(vertical);
    coarse(vertical, rank, vertical, vertical, reverse);
    slopes.forEach((facing, i) => {
      coarse(facing, rank + 1 + i, around(slopes, i - 1), around(slopes, i + 1), around(reverseSlopes, i + 4));
    });
  }
  return table;
}

const TURNS = tabulateTurns();

/** The place of a facing within its own family (compass, rotational or spatial), by which a board lists them. */
export const rankOf = (facing: Facing): number => TURNS[facing].rank;
export const opposite = (facing: Facing): Facing => TURNS[facing].opposite;
/** The smallest turn anticlockwise, whether or not the board has that direction. */
export const left = (facing: Facing): Facing => TURNS[facing].left;
/** The smallest turn clockwise, whether or not the board has that direction. */
export const right = (facing: Facing): Facing => TURNS[facing].right;

/** The direction in which something that faces this way moves. Ludii sends `DNW` to `DSW`, and so do we. */
export const absoluteOf = (facing: Facing): Facing => (facing === "DNW" ? "DSW" : facing);

/** The facings met by turning one way from `start`, that one included, until `stop` or a full circle. */
function sweep(start: Facing, side: "left" | "right", stop?: Facing): Facing[] {
  const met: Facing[] = [];
  for (let facing = start; facing !== stop && !met.includes(facing); facing = TURNS[facing][side]) met.push(facing);
  return met;
}

/** The nearest supported facing on one side, if there is any. */
export function turn(facing: Facing, side: "left" | "right", supported: readonly Facing[]): Facing | undefined {
  return sweep(TURNS[facing][side], side).find((next) => supported.includes(next));
}

/** The facing of a piece whose rotation is `rotation`: that many supported facings clockwise. */
export function rotated(facing: Facing, rotation: number, supported: readonly Facing[]): Facing {
  let result = facing;
  for (let n = 0; n < rotation; n++) result = turn(result, "right", supported) ?? result;
  return result;
}

/** `FL` for `FLL` and `FLLL`, and so on. Any other direction is itself. */
export const withOneTurn = (relative: RelativeDirection): RelativeDirection =>
  RELATIVE_DIRECTIONS.find((short) => /^[FB][LR]$/.test(short) && relative.startsWith(short)) ?? relative;

function candidates(relative: RelativeDirection, facing: Facing, supported: readonly Facing[]): Facing[] {
  const { leftward, rightward, opposite: behind } = TURNS[facing];
  switch (relative) {
    case "Forward":
      return [facing];
    case "Backward":
      return [behind];
    case "Leftward":
      return [leftward];
    case "Rightward":
      return [rightward];
    case "Forwards":
      return sweep(right(leftward), "right", rightward);
    case "Backwards":
      return candidates("Forwards", behind, supported);
    case "Leftwards":
      return sweep(left(facing), "left", behind);
    case "Rightwards":
      return sweep(right(facing), "right", behind);
    case "SameDirection":
    case "OppositeDirection":
      return [];
    default: {
      // Each L or R is one turn. The side of BL and BR is that of a piece facing backwards.
      let reached: Facing | undefined = relative[0] === "F" ? facing : behind;
      for (const letter of relative.slice(1)) reached &&= turn(reached, letter === "L" ? "left" : "right", supported);
      return reached ? [reached] : [];
    }
  }
}

/**
 * The absolute directions that a relative one means for a piece, in the order in which its moves are listed.
 * `supported` comes from `Topology.supported`. `SameDirection` and `OppositeDirection` depend on the last move, not
 * on the piece, and give nothing here: see `Topology.directionsBetween`.
 */
export function resolveRelative(
  relative: RelativeDirection,
  facing: Facing,
  rotation: number,
  supported: readonly Facing[],
): Facing[] {
  return candidates(relative, rotated(facing, rotation, supported), supported)
    .filter((candidate) => supported.includes(candidate))
    .map(absoluteOf);
}
