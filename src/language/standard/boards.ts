import { constant, type StandardDefine } from "./define.js";

const TRACKS = "optional track or list of tracks";
const DIAGONALS = "optional diagonals:";

const at = (x: number | string, y: number | string, graph: string) => `(shift ${x} ${y} ${graph})`;

/** Order matters: it numbers the sites. */
const merged = (...parts: string[]) => `(merge {${parts.join(" ")}})`;

const onVertices = (graph: string, tracks = "") => `(board ${graph} ${tracks} use:Vertex)`;

const alquerque = (size: string) => `(rectangle ${size} diagonals:Alternating)`;

const FIVE_BY_FIVE = alquerque("5 5");

/** Points upwards until it is turned. */
const TRIANGLE = "(wedge 3)";

const turned = (degrees: number, graph = TRIANGLE) => `(rotate ${degrees} ${graph})`;

const ONE_TRIANGLE = merged(at(0, 2, FIVE_BY_FIVE), TRIANGLE);

const TWO_TRIANGLES = merged(FIVE_BY_FIVE, at(0, 4, turned(180)), at(0, -2, TRIANGLE));

const FOUR_TRIANGLES = [
  at(2, 2, FIVE_BY_FIVE),
  at(2, 0, TRIANGLE),
  at(5, 3, turned(90)),
  at(2, 6, turned(180)),
  at(-1, 3, turned(270)),
];

const cornerTriangle = (x: number, y: number, degrees: number) => at(x, y, `(scale 0.5 ${turned(degrees)})`);

const EIGHT_TRIANGLES = merged(
  ...FOUR_TRIANGLES,
  cornerTriangle(0.65, 1.15, -45),
  cornerTriangle(5.35, 1.15, 45),
  cornerTriangle(5.35, 5.85, 135),
  cornerTriangle(0.65, 5.85, -135),
);

const POINTED_MORRIS = merged(
  alquerque("3 3"),
  at(1.5, 0.5, turned(-90, "(wedge 2)")),
  at(-1.5, 0.5, turned(90, "(wedge 2)")),
);

/** Every other point of a 7 by 7 grid. Point (x, y) has the number (7y + x) / 2. */
function lasca(): string {
  const vertices: string[] = [];
  const edges: string[] = [];
  for (let site = 0; site < 25; site++) {
    const x = (2 * site) % 7;
    const y = Math.floor((2 * site) / 7);
    vertices.push(`{${x} ${y}}`);
    if (y < 6 && x > 0) edges.push(`{${site} ${site + 3}}`);
    if (y < 6 && x < 6) edges.push(`{${site} ${site + 4}}`);
  }
  return `(graph vertices:{${vertices.join(" ")}} edges:{${edges.join(" ")}})`;
}

function cross(width: string, span: string, diagonals = ""): string {
  const inset = `(/ (- ${span} ${width}) 2)`;
  return merged(
    at(0, inset, `(rectangle ${width} ${span} ${diagonals})`),
    at(inset, 0, `(rectangle ${span} ${width} ${diagonals})`),
  );
}

const HOLLOW_CROSS = `(hole ${cross("3", "19")} (poly {{8 8} {8 11} {11 11} {11 8}}))`;

const PACHISI = `(add ${HOLLOW_CROSS} cells:{{8 28 48 68 69 70 71 51 31 11 10 9}})`;

const row = (length: number) => `(rectangle 1 ${length})`;

const column = (length: number) => `(rectangle ${length} 1)`;

const TABLES = merged(row(6), at(7, 0, row(6)), at(0, 6, row(6)), at(7, 6, row(6)));

const KINTS_SIDES = merged(
  at(-1.25, -0.34, turned(30, column(6))),
  row(5),
  column(5),
  at(0, 6, column(5)),
  at(0, 10, row(5)),
  at(7, 0, row(5)),
  at(7, 10, row(5)),
  at(11, 0, column(5)),
  at(11, 6, column(5)),
  at(12.25, 5.33, turned(30, column(6))),
);

const KINTS = `(add ${KINTS_SIDES} edges:{{13 14} {22 28} {37 36} {9 23}})`;

const FORTY_STONES = "(add (remove (concentric {44}) vertices:{43 22 21 0}) edges:{{20 18} {0 1} {19 21} {38 39}})";

/** A shape as a bare graph and as a board, under names that differ only in that word. */
const graphAndBoard = (name: (kind: string) => string, shape: string, graph: string) => [
  constant(name("Graph"), `The graph of ${shape}.`, graph),
  constant(name("Board"), `A board of ${shape}, played on the points.`, onVertices(graph)),
];

const raceBoard = (name: string, doc: string, body: string): StandardDefine => ({
  name,
  parameters: [TRACKS],
  doc,
  body,
  example: { lud: `("${name}" (track "Track" {0..5} directed:True))` },
});

export const BOARDS: readonly StandardDefine[] = [
  {
    name: "AlquerqueGraph",
    parameters: ["rows", "columns"],
    doc: "A grid with diagonals through every other point.",
    body: alquerque("#1 #2"),
    example: { lud: '("AlquerqueGraph" 5 5)' },
  },
  {
    name: "AlquerqueBoard",
    parameters: ["rows", "columns"],
    doc: "A board with diagonals through every other point, played on the points.",
    body: onVertices(alquerque("#1 #2")),
    example: { lud: '("AlquerqueBoard" 5 5)' },
  },
  ...graphAndBoard((kind) => `Alquerque${kind}WithBottomTriangle`, "Alquerque with a triangle below", ONE_TRIANGLE),
  ...graphAndBoard(
    (kind) => `Alquerque${kind}WithBottomAndTopTriangles`,
    "Alquerque with triangles above and below",
    TWO_TRIANGLES,
  ),
  ...graphAndBoard(
    (kind) => `Alquerque${kind}WithFourTriangles`,
    "Alquerque with a triangle on each side",
    merged(...FOUR_TRIANGLES),
  ),
  constant(
    "AlquerqueBoardWithEightTriangles",
    "A board of Alquerque with a triangle on each side and at each corner, played on the points.",
    onVertices(EIGHT_TRIANGLES),
  ),
  constant(
    "ThreeMensMorrisBoard",
    "Nine points joined by three rows, three columns and two diagonals.",
    onVertices(alquerque("3 3")),
  ),
  ...graphAndBoard(
    (kind) => `ThreeMensMorris${kind}WithLeftAndRightTriangles`,
    "Three Men's Morris with one more point to the left and to the right",
    POINTED_MORRIS,
  ),
  constant(
    "NineMensMorrisBoard",
    "Three nested squares joined at the middle of their sides.",
    onVertices("(concentric Square rings:3)"),
  ),
  ...graphAndBoard((kind) => `Lasca${kind}`, "25 sites joined diagonally, as in Lasca", lasca()),
  {
    name: "CrossGraph",
    parameters: ["width of an arm", "span from tip to tip", DIAGONALS],
    doc: "Two grids that cross at their middles.",
    body: cross("#1", "#2", "#3"),
    example: { lud: '("CrossGraph" 3 7)' },
  },
  {
    name: "CrossBoard",
    parameters: ["width of an arm", "span from tip to tip", "optional use: site type", DIAGONALS],
    doc: "A board in the shape of a cross, as for Fox and Geese.",
    body: `(board ${cross("#1", "#2", "#4")} #3)`,
    example: { lud: '("CrossBoard" 3 7 use:Vertex diagonals:Alternating)' },
  },
  {
    name: "StarBoard",
    parameters: ["number of tips"],
    doc: "A star drawn in straight lines, played on its tips and crossings.",
    body: onVertices("(splitCrossings (regular Star #1))"),
    example: { lud: '("StarBoard" 5)' },
  },
  raceBoard("PachisiBoard", "Four arms of three by eight cells around one large cell.", `(board ${PACHISI} #1)`),
  raceBoard(
    "BackgammonBoard",
    "Two rows of twelve points, with the bar (6 and 19) in the middle.",
    onVertices("(rectangle 2 13)", "#1"),
  ),
  raceBoard("TableBoard", "Four tables of six points, with no bar.", onVertices(TABLES, "#1")),
  raceBoard(
    "KintsBoard",
    "A square circuit with a gate in each side and a tail at two corners.",
    onVertices(KINTS, "#1"),
  ),
  raceBoard(
    "FortyStonesWithFourGapsBoard",
    "A ring of forty stones in four arcs, played on the spaces between them.",
    `(board ${FORTY_STONES} #1 use:Edge)`,
  ),
];
