/** The entries of `(metadata ...)` that Astragal reads. They are no ludemes, so no declaration describes them. */

export interface MetadataEntry {
  /** Its head and fixed words. */
  readonly name: string;
  /** The heads of the forms that it may stand in. */
  readonly within: readonly string[];
  /** As a ludeme's signature writes them. A type in `METADATA_WORDS` is a choice of words. */
  readonly slots: readonly string[];
  readonly doc: string;
}

type Row = readonly [name: string, slots: string, doc: string];

const section = (within: string, rows: readonly Row[]): MetadataEntry[] =>
  rows.map(([name, slots, doc]) => ({ name, within: within.split(" "), slots: slots.match(/\S+/g) ?? [], doc }));

const text = (name: string, doc: string): Row => [name, "<string>", doc];

const PIECES = "[<role>] [<string>] [state:<int>] [value:<int>]";
const SITES = "[<role>] [<siteType>] [<int>|{<int>}|<region>]";
const PAINT = "[fillColour:<colour>] [edgeColour:<colour>] [scale:<number>] [rotation:<int>]";
const PICTURE = `[image:<string>] [text:<string>] ${PAINT} [offsetX:<number>] [offsetY:<number>]`;
const TOGGLE = "[<boolean>]";

export const METADATA_ENTRIES: readonly MetadataEntry[] = [
  ...section("metadata", [
    ["info", "{<entry>}", "What is known of the game, in words."],
    ["graphics", "{<entry>}", "How to draw the board and the pieces."],
    ["ai", "<entry>", "Advice for computer players."],
  ]),
  ...section("metadata info graphics ai", [
    ["useFor", "<string>|{<string>} <entry>|{<entry>}", "Entries that hold only under the named options or ruleset."],
  ]),
  ...section("info", [
    text("description", "What kind of game this is."),
    text("rules", "The rules in words, for those who play."),
    text("source", "Where the rules were found."),
    text("id", "The number of the ruleset in a catalogue."),
    text("version", "The version of Ludii that the file was written for."),
    text("classification", "Its category, as a path such as `board/war/custodial`."),
    text("origin", "Where and when the game was played."),
    text("author", "Who invented the game."),
    text("publisher", "Who published the game."),
    text("date", "When the game was invented or published."),
    text("credit", "Who wrote this file."),
    ["aliases", "{<string>}", "Other names of the game."],
  ]),
  ...section("graphics", [
    ["board Style", "<boardStyle>", "Draws the board in the manner of a family of games."],
    ["board Colour", "<boardPart> <colour>", "The colour of a part of the board. A phase is one colour of a chequer."],
    ["board Checkered", TOGGLE, "Draws the cells in alternating colours."],
    ["board StyleThickness", "<edges> <number>", "How heavy the board's lines are. 0 hides them."],
    ["board Background", PICTURE, "A picture behind the board."],
    ["board Foreground", PICTURE, "A picture on the board."],
    ["player Colour", "<role> <colour>", "The colour of a player's pieces."],
    ["player Name", "<role> <string>", "What a player is called."],
    ["piece Colour", `${PIECES} [fillColour:<colour>] [strokeColour:<colour>]`, "The colours of the pieces that fit."],
    ["piece Scale", `${PIECES} <number>`, "The size of the pieces that fit."],
    ["piece Rotate", `${PIECES} degrees:<int>`, "Turns the pieces that fit."],
    ["piece Rename", "[<role>] [piece:<string>] [state:<int>] <string>", "Draws a piece with the art of another name."],
    ["piece Style", "[<role>] [<string>] <pieceStyle>", "Draws the pieces that fit with letters, and not with art."],
    ["piece Background", `${PIECES} ${PICTURE}`, "A picture behind the pieces that fit."],
    ["piece Foreground", `${PIECES} ${PICTURE}`, "A picture on the pieces that fit."],
    ["region Colour", `[<string>] ${SITES} <colour>`, "Colours some sites, or a region of the equipment by its name."],
    ["show Symbol", `<string> [<string>] ${SITES} ${PAINT}`, "Draws an image on some sites, or on a named region."],
    [
      "show Line",
      "{{<int>}} [<siteType>] [<lineStyle>] [<colour>] [scale:<number>]",
      "Draws lines between pairs of sites.",
    ],
    ["show Edges", "[<edgeKind>] [<relation>] [<lineStyle>] [<colour>]", "How to draw the edges of the board's graph."],
    ["show Piece", "<trait> [<role>] [<string>]", "Writes the state or the value on the pieces that fit."],
    ["show Score", "[<role>]", "Shows a player's score beside the board."],
    ["show AsHoles", "{<int>} <holeShape>", "The shape of some holes of a sowing board."],
    ["show Hints", TOGGLE, "Shows the hints of a puzzle."],
    ["show Pits", TOGGLE, "Draws the sites as pits."],
    ["show LocalStateHoles", TOGGLE, "Marks the holes that a player has claimed by their state."],
    ["show RegionOwner", TOGGLE, "Draws each player's regions in that player's colour."],
    ["no Board", TOGGLE, "Leaves out the board."],
    ["no Curves", TOGGLE, "Draws the board's edges straight."],
    ["stackType", "[<role>] [sites:{<int>}] [site:<int>] <stackStyle>", "How the pieces of a stack are laid out."],
  ]),
  ...section("ai", [["bestAgent", "<string>", 'The search that suits the game best, such as `"Alpha-Beta"`.']]),
  ...section("ai", [["heuristics", "{<term>}", "The weighted terms by which a position may be judged."]]),
  ...section("board player piece region show", [
    [
      "colour",
      "<colourName>|<string>|<int> [<int>] [<int>] [<int>]",
      'A name, `"#rrggbb"`, or red, green, blue and opacity from 0 to 255.',
    ],
  ]),
];

const WORDS = {
  boolean: "True False",
  role: "P1 P2 P3 P4 Shared Neutral",
  siteType: "Cell Vertex Edge",
  boardStyle: `Mancala Chess Backgammon Table Go Shogi Xiangqi Janggi Tafl Shibumi Surakarta ConnectiveGoal PenAndPaper
    SnakesAndLadders Connect4 UltimateTicTacToe Sudoku Kakuro Futoshiki`,
  boardPart: "Phase0 Phase1 Phase2 InnerEdges OuterEdges InnerVertices Symbols",
  edges: "InnerEdges OuterEdges",
  edgeKind: "Inner Outer",
  relation: "All Adjacent Orthogonal Diagonal OffDiagonal",
  lineStyle: "Thin Thick ThinDashed ThickDashed ThinDotted ThickDotted Hidden",
  pieceStyle: "Text",
  trait: "State Value",
  holeShape: "Square",
  stackStyle: "Default Reverse Fan Ground Ring Count Backgammon",
  colourName: `Black White Grey LightGrey DarkGrey VeryLightGrey VeryDarkGrey Dark Red LightRed DarkRed Burgundy Green
    LightGreen DarkGreen Blue LightBlue VeryLightBlue DarkBlue IceBlue Cyan Turquoise Yellow Cream Orange LightOrange
    Brown DarkBrown VeryDarkBrown Pink Magenta Purple Gold Silver Bronze GunMetal HumanLight HumanDark Hidden`,
};

export const METADATA_WORDS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(WORDS).map(([type, words]) => [type, words.split(/\s+/)]),
);
