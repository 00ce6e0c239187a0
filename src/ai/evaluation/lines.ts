/** The lines that players have begun, in a game whose rules ask for pieces in a row. */
import { ABSOLUTE_DIRECTIONS } from "../../board/index.js";
import type { Game } from "../../engine/index.js";
import type { Atom, Syntax } from "../../language/index.js";

const LONGEST = 7;
const MOST_WINDOWS = 20_000;
const MOST_LEVELS = 16;
/** What a piece of each camp adds to the contents of a window. */
const STEP = Int32Array.of(0, 1, 8);

/** Every run of spots that could become a line. A spot is a site, or with lines by level `site + level * sites`. */
export interface Windows {
  readonly length: number;
  readonly count: number;
  readonly sites: number;
  readonly levels: number;
  /** By spot, the windows that hold it. */
  readonly through: readonly Int32Array[];
}

function* linesAskedFor(syntax: Syntax): Generator<readonly Atom[]> {
  if (syntax.kind !== "form" && syntax.kind !== "list") return;
  const atoms = syntax.items.filter((item) => "text" in item);
  if (syntax.kind === "form" && syntax.head === "is" && atoms[0]?.text === "Line") yield atoms;
  for (const item of syntax.items) yield* linesAskedFor(item);
}

/** The same run of sites on each level, rising and falling. */
function* lifted(run: readonly number[], sites: number, levels: number): Generator<number[]> {
  for (let level = 0; level < levels; level++)
    for (const slope of [-1, 0, 1]) {
      const last = level + slope * (run.length - 1);
      if (last >= 0 && last < levels) yield run.map((site, i) => site + (level + slope * i) * sites);
    }
}

/** Those of the longest line that the rules name, if they name one. `tallest` is the height that stacks reach. */
export function windowsOf({ source, equipment: { topology, use } }: Game, tallest: number): Windows | undefined {
  const lengthOf = (atoms: readonly Atom[]) =>
    atoms.map(({ text }) => Number(text)).find((n) => Number.isInteger(n) && n >= 2 && n <= LONGEST) ?? 0;
  const [asked = []] = [...linesAskedFor(source.rules)].sort((a, b) => lengthOf(b) - lengthOf(a));
  const length = lengthOf(asked);
  if (length === 0) return undefined;
  const direction = ABSOLUTE_DIRECTIONS.find((name) => asked.some(({ text }) => text === name)) ?? "Adjacent";
  const isByLevel = asked.some(({ label, text }) => label === "byLevel" && text === "True");
  const [sites, levels] = [topology.count(use), isByLevel ? Math.min(tallest, MOST_LEVELS) : 1];
  const through = Array.from({ length: sites * levels }, (): number[] => []);
  const known = new Set<string>();
  for (let site = 0; site < sites && known.size <= MOST_WINDOWS; site++) {
    const arms = topology
      .lines(use, site, direction, length)
      .flatMap(({ radial, opposite = [] }) => [radial, opposite]);
    for (const arm of [...arms, new Array<number>(length).fill(site)])
      for (const spots of lifted(arm.slice(0, length), sites, levels)) {
        const name = spots.toSorted((a, b) => a - b).join();
        if (new Set(spots).size < length || known.has(name)) continue;
        for (const spot of spots) through[spot].push(known.size);
        known.add(name);
      }
  }
  if (known.size > MOST_WINDOWS) return undefined;
  return { length, count: known.size, sites, levels, through: through.map((windows) => Int32Array.from(windows)) };
}

/** Counts, for two camps, the windows that hold so many of their pieces and no other. Only changed spots cost work. */
export class Lines {
  /** By `8 * pieces of camp 2 + pieces of camp 1`, how many windows there are. */
  readonly tally = new Int32Array(64);
  /** By spot, the camp that holds it, or 0. Whoever fills it in calls `update`. */
  readonly camps: Uint8Array;
  private readonly counted: Uint8Array;
  private readonly campWords: Int32Array;
  private readonly countedWords: Int32Array;
  private readonly contents: Uint8Array;

  constructor(readonly windows: Windows) {
    this.campWords = new Int32Array(Math.ceil(windows.through.length / 4));
    this.countedWords = new Int32Array(this.campWords.length);
    this.camps = new Uint8Array(this.campWords.buffer);
    this.counted = new Uint8Array(this.countedWords.buffer);
    this.contents = new Uint8Array(windows.count);
  }

  /** Brings the tally up to date, and empties `camps`. */
  update(): void {
    const { campWords, countedWords } = this;
    for (let word = 0; word < campWords.length; word++) {
      if (campWords[word] !== countedWords[word]) for (let i = 0; i < 4; i++) this.recount(4 * word + i);
      campWords[word] = 0;
    }
  }

  private recount(site: number): void {
    const { camps, counted, contents, tally } = this;
    const change = STEP[camps[site]] - STEP[counted[site]];
    if (change === 0) return;
    counted[site] = camps[site];
    const windows = this.windows.through[site];
    for (let i = 0; i < windows.length; i++) {
      const before = contents[windows[i]];
      contents[windows[i]] = before + change;
      tally[before]--;
      tally[before + change]++;
    }
  }
}
