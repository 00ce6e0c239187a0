/** A position as text: the board, what lies off it, and a key to the symbols. */
import type { Point, SiteUse } from "../../board/index.js";
import type { Game, Match, Move, OpenMemory, PlacedPiece } from "../../engine/index.js";
import type { Equipment, Site } from "../../manifest/index.js";
import { TRUMP_SUIT } from "../../manifest/index.js";
import { suitName } from "../art/cards.js";
import { flow } from "../words/index.js";
import { drawBoard, type Mark, type Token } from "./board.js";
import { paint } from "./canvas.js";
import { CARD_BACK, isPlayer, playerMark, symbolsOf, visibleKinds } from "./symbols.js";

/** What is no known kind of piece brings a symbol of its own. */
type Drawn = PlacedPiece & { readonly symbol?: string };

/** What one viewer knows. */
export interface Scene extends Partial<OpenMemory> {
  readonly pieces: readonly Drawn[];
  readonly moves: readonly Move[];
  readonly dice: readonly number[];
  readonly scores: readonly number[];
}

/** A taller stack shows only its top and its height. */
const TALLEST_SHOWN = 3;

const keyOf = ({ type, index }: Pick<Site, "type" | "index">) => `${type} ${index}`;

export function drawPosition(game: Game, scene: Scene, coloured: boolean): string {
  const painter = new Painter(game, scene, coloured);
  const { dice, scores, phase } = scene;
  const { [TRUMP_SUIT]: trumps = -1, ...variables } = scene.variables ?? {};
  // A variable is -1 until it is set.
  const values = Object.entries(variables).flatMap(([name, n]) => (n === -1 ? [] : `${name || "var"} = ${n}`));
  const boards = painter.boards();
  const lines = [
    ...painter.key(!boards.namesAll),
    ...painter.hands(),
    ...painter.details(),
    ...(phase ? [`Phase: ${phase}`] : []),
    ...(trumps === -1 ? [] : [`Trumps: ${suitName(trumps)}`]),
    ...(values.length > 0 ? [`Variables: ${values.join(", ")}`] : []),
    ...(dice.length > 0 ? [`Dice: ${dice.join(" ")}`] : []),
    ...(scores.some((score) => score !== 0) ? [`Scores: ${scores.join(" : ")}`] : []),
  ];
  return [boards.text, lines.join("\n")].filter(Boolean).join("\n\n");
}

export function outcomeOf({ ranking = [], game }: Match): string {
  const best = Math.min(...ranking);
  if (game.players === 1) return `The game is over: ${best === 1 ? "won" : "lost"}.`;
  const winners = ranking.flatMap((rank, side) => (rank === best ? side + 1 : []));
  if (winners.length === ranking.length) return "The game is over: a draw.";
  const who = winners.length === 1 ? `player ${winners[0]} wins` : `players ${winners.join(" and ")} come first`;
  return `The game is over: ${who}.${game.players > 2 ? ` Ranks: ${ranking.join(", ")}.` : ""}`;
}

class Painter {
  private readonly symbols: Map<string, string>;
  private readonly stacks = new Map<string, PlacedPiece[]>();
  private readonly equipment: Equipment;

  constructor(
    private readonly game: Game,
    private readonly scene: Scene,
    private readonly coloured: boolean,
  ) {
    this.equipment = game.equipment;
    this.symbols = symbolsOf(game.equipment);
    for (const piece of scene.pieces) {
      const stack = this.stacks.get(keyOf(piece.site)) ?? [];
      this.stacks.set(keyOf(piece.site), stack);
      stack.push(piece);
    }
  }

  /** A board with layers is drawn once for each. */
  boards(): { text: string; namesAll: boolean } {
    const { topology, use } = this.equipment;
    const { pieces, moves } = this.scene;
    const named = [
      ...pieces.map(({ site }) => site),
      ...moves.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()),
    ];
    const types = new Set<SiteUse>([use, ...named.flatMap(({ type }) => (type === "Hand" ? [] : type))]);
    const joined = types.has("Vertex") || types.has("Edge");
    const marks = [...new Set<SiteUse>([...types, ...(joined ? ["Vertex" as const] : [])])].flatMap((type) =>
      Array.from({ length: topology.count(type) }, (_, index): Mark => {
        const point = topology.position(type, index);
        if (!types.has(type)) return { point };
        const stack = this.stacks.get(keyOf({ type, index }));
        return { point, label: this.labelOf(type, index), token: stack && this.token(stack) };
      }),
    );
    const { vertices, edges } = topology.graph;
    // The lines between the holes of a sowing board mean nothing in play.
    const lines = joined && !this.onlySeeds ? edges.map(({ from, to }) => [vertices[from], vertices[to]] as const) : [];
    const level = ({ z }: Point) => Math.round(z * 100);
    const drawings = [...new Set(marks.map(({ point }) => level(point)))].map((z) =>
      drawBoard(
        marks.filter(({ point }) => level(point) === z),
        lines.filter((ends) => ends.every((end) => level(end) === z)),
        { coloured: this.coloured, captions: this.onlySeeds },
      ),
    );
    return {
      text: drawings.map((drawing) => drawing?.text ?? "(This board does not fit on a screen.)").join("\n\n"),
      namesAll: drawings.every((drawing) => drawing?.namesAll),
    };
  }

  /** What each symbol on view stands for and, if the board cannot tell, where it stands. */
  key(withSites: boolean): string[] {
    if (this.onlySeeds && !withSites) return [];
    const entries = new Map<string, string[]>();
    const order = (piece: PlacedPiece) => this.sideUp(piece) ?? this.kindOf(piece)?.owner ?? 0;
    for (const piece of this.scene.pieces.toSorted(
      (a, b) => order(a) - order(b) || a.piece.localeCompare(b.piece, "en"),
    )) {
      if (!withSites && this.kindOf(piece)?.card) continue;
      const { text, ink } = this.look(piece);
      const heading = `${paint(text, ink, this.coloured)} ${paint(piece.piece, undefined, false)}`;
      const sites = entries.get(heading) ?? [];
      entries.set(heading, sites);
      if (piece.site.type !== "Hand" && sites.at(-1) !== piece.site.label) sites.push(piece.site.label);
    }
    if (entries.size === 0) return [];
    if (!withSites) return [flow([...entries.keys()], "   ")];
    return [...entries].map(([heading, sites]) => flow(sites.length > 0 ? [`${heading}:`, ...sites] : [heading]));
  }

  hands(): string[] {
    return this.equipment.containers.flatMap(({ form, owner, first, size, cards }) => {
      if (form !== "hand") return [];
      const held = Array.from({ length: size }, (_, i) => this.stacks.get(keyOf({ type: "Hand", index: first + i })));
      const items = held.flatMap((stack) => {
        if (!stack) return [];
        if (this.isFanned(stack)) return [...stack.map((card) => this.look(card).text), `(${stack[0].site.label})`];
        const { text, ink } = this.token(stack);
        return `${paint(text, ink, this.coloured)} (${stack[0].site.label})`;
      });
      const [own, shared] = cards ? ["Deck", "Deck:"] : ["Hand", "Shared hand:"];
      const whose = isPlayer(this.equipment, owner) ? `${own} of player ${owner}:` : shared;
      return items.length > 0 ? flow([whose, ...items], "  ") : [];
    });
  }

  /** All that a token has no room for. */
  details(): string[] {
    const notes = [...this.stacks.values()].flatMap((stack) => {
      const traits = stack.map((piece) =>
        (["state", "rotation", "value"] as const)
          .filter((trait) => piece[trait] > 0 && !(trait === "state" && this.sideUp(piece)))
          .map((trait) => ` ${trait} ${piece[trait]}`)
          .join(""),
      );
      const isMixed =
        stack.length > TALLEST_SHOWN && !this.isFanned(stack) && stack.some(({ piece }) => piece !== stack[0].piece);
      if (!isMixed && !traits.some(Boolean)) return [];
      const levels = stack.map((piece, level) => this.look(piece).text + traits[level]);
      return `${stack[0].site.label}: ${levels.join(traits.some(Boolean) ? ", " : " ")};`;
    });
    return notes.length > 0 ? [flow(notes).slice(0, -1)] : [];
  }

  /** A stack in a hand is listed card by card if it shows a face. */
  private isFanned(stack: readonly PlacedPiece[]): boolean {
    return stack[0].site.type === "Hand" && stack.some((piece) => this.kindOf(piece)?.card);
  }

  /** Whether every piece is alike and nobody's, so that only counts matter. */
  private get onlySeeds(): boolean {
    const kinds = visibleKinds(this.equipment);
    return kinds.length === 1 && !isPlayer(this.equipment, kinds[0].owner) && this.equipment.tracks.length > 0;
  }

  private labelOf(type: SiteUse, index: number): string {
    return this.game.sites.get(type, index).label;
  }

  private kindOf({ piece }: PlacedPiece) {
    return this.equipment.pieces.find(({ name }) => name === piece);
  }

  /** The player whose colour a two-sided piece shows, as in Reversi. */
  private sideUp(piece: PlacedPiece): number | undefined {
    const kind = this.kindOf(piece);
    const isTwoSided = kind?.flips && !isPlayer(this.equipment, kind.owner);
    return isTwoSided && isPlayer(this.equipment, piece.state) ? piece.state : undefined;
  }

  private look(piece: Drawn): Token {
    if (piece.symbol) return { text: piece.symbol, ink: undefined };
    const side = this.sideUp(piece);
    if (side) return { text: playerMark(side), ink: side };
    const owner = this.kindOf(piece)?.owner ?? 0;
    return { text: this.symbols.get(piece.piece) ?? "?", ink: isPlayer(this.equipment, owner) ? owner : undefined };
  }

  private token(stack: readonly PlacedPiece[]): Token {
    const { text, ink } = this.look(stack[stack.length - 1]);
    const count = stack.reduce((sum, piece) => sum + Math.max(1, piece.count), 0);
    if (this.onlySeeds && text !== "?") return { text: String(count), ink };
    if (count === 1) return { text, ink };
    const isMixed = stack.some(({ piece }) => piece !== stack[0].piece);
    if (isMixed && stack.length <= TALLEST_SHOWN)
      return { text: stack.map((one) => this.look(one).text).join(""), ink };
    return {
      text: `${text}${isMixed ? "+" : /\d$/.test(text) || text === CARD_BACK ? "×" : ""}${isMixed ? count - 1 : count}`,
      ink,
    };
  }
}
