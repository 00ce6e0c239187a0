/** What one piece looks like, 100 units wide, and how it is put into words. */
import type { SeenPiece } from "../../engine/views/sight.js";
import type { Colour } from "../../language/colours.js";
import type { Graphic, GraphicOf } from "../../language/graphics.js";
import type { PieceKind } from "../../runtime/equipment.js";
import { type Paint, painted, paintOf } from "../art/art.js";
import { die, dieForm } from "../art/dice.js";
import { type Motif, motifFor, motifNamed, withoutExtension, wordsIn } from "../art/names.js";
import { blank, emblem, lettering, token, wedge } from "../art/tokens.js";
import { image, scaleOf } from "../board/markings.js";
import type { Plan } from "../board/plan.js";
import type { Shape } from "../drawing.js";
import { calm, colourName, contrast, INK, IVORY, isClear, isDark, mix, opaque } from "../palette.js";
import { box, label, ORIGIN, posed, type Spot, stroke } from "../shapes.js";
import type { Theme } from "../theme.js";
import { lettersFor } from "./letters.js";
import { cellShape, tile } from "./tiles.js";

export type Traits = Omit<SeenPiece, "site">;
type AboutPieces = Extract<Graphic, { container: number | undefined }>["kind"];

const [NEUTRAL, SEED, TILE_WOOD] = ["#a8a193", "#efe3c2", "#f3dfae"];
/** Below this contrast, two sides would look alike without their hues. */
const LEAST_CONTRAST = 2.6;

/** A small plate with a number, which reads on any ground. */
export function badge(at: Spot, text: string, size: number): Shape[] {
  const width = size * Math.max(1.25, 0.55 + 0.62 * text.length);
  return [
    box(at, width, 1.25 * size, 0.62 * size, { fill: "#fffaf0", ...stroke(INK, size / 14) }),
    label(at, text, size, INK),
  ];
}

export class Looks {
  private readonly theme: Theme;
  private readonly kinds: ReadonlyMap<string, PieceKind>;
  private readonly letters: ReadonlyMap<string, string>;
  private readonly needsEmblems: boolean;
  private readonly known = new Map<string, readonly Shape[]>();

  constructor(private readonly plan: Plan) {
    const { theme } = plan;
    this.theme = theme;
    const kinds = theme.equipment.pieces.filter(({ form }) => form !== "none");
    this.kinds = new Map(kinds.map((kind) => [kind.name, kind]));
    const men = kinds.filter(({ form, walks, paths }) => form !== "die" && !walks && !paths?.length);
    const guise = (kind: PieceKind) => {
      const asked = (
        ["piece Scale", "piece Foreground", "piece Background", "piece Rotate", "piece Colour"] as const
      ).map((what) => this.asked(what, kind, {}).map(({ form }) => form.start));
      return [kind.owner, this.motif(kind, {})?.name, ...asked].join(" ");
    };
    const guises = men.map(guise);
    const isUnclear = (kind: PieceKind, i: number) => {
      const [motif, isTwin] = [
        this.motif(kind, {}),
        guises.some((other, j) => other === guises[i] && men[j].name !== kind.name),
      ];
      if (motif) return isTwin && motif.name !== kind.baseName.toLowerCase();
      return men.some((other) => other.owner === kind.owner && other !== kind);
    };
    this.letters = lettersFor(men.filter(isUnclear).map((kind) => this.stem(kind)));
    const colours = Array.from({ length: theme.equipment.players }, (_, i) => theme.sideColour(i + 1));
    this.needsEmblems = colours.some((a, i) => colours.slice(0, i).some((b) => contrast(a, b) < LEAST_CONTRAST));
  }

  /** A piece whose owner is hidden is named without its number, and looks like nobody's. */
  kindOf({ piece, owner }: Traits): PieceKind | undefined {
    if (piece === undefined) return undefined;
    const namesake = () => [...this.kinds.values()].find((kind) => this.stem(kind) === piece);
    const kind = this.kinds.get(piece) ?? namesake();
    return kind && kind.name !== piece ? { ...kind, owner: owner ?? 0 } : kind;
  }

  isSeed(traits: Traits): boolean {
    const kind = this.kindOf(traits);
    if (!kind) return this.theme.style === "mancala";
    return (
      this.motif(kind, traits)?.name === "seed" || (this.theme.style === "mancala" && !this.theme.isSide(kind.owner))
    );
  }

  paint(traits: Traits): Paint {
    const kind = this.kindOf(traits);
    const owner = this.sideOf(traits) ?? kind?.owner ?? 0;
    const asked = kind ? this.asked("piece Colour", kind, traits) : [];
    const [fill, edge] = (["fill", "stroke"] as const).map((part) => asked.findLast((entry) => entry[part])?.[part]);
    const plain = kind?.form === "die" || kind?.form === "domino" ? IVORY : this.isSeed(traits) ? SEED : NEUTRAL;
    const own = this.theme.isSide(owner) ? this.theme.sideColour(owner) : (this.theme.askedColour(owner) ?? plain);
    const paint = paintOf(fill ? calm(fill) : kind?.form === "die" ? plain : own);
    if (!edge) return paint;
    const isLegible = !isClear(edge) && contrast(calm(edge), paint.fill) > 2.5;
    return isClear(paint.fill) ? { ...paint, edge: calm(edge) } : isLegible ? { ...paint, detail: calm(edge) } : paint;
  }

  describe(traits: Traits): string {
    const kind = this.kindOf(traits);
    const side = this.sideOf(traits);
    const whose = side === undefined ? "" : `${this.theme.sideWord(side)} `;
    if (!kind) return `${whose}hidden piece`;
    if (kind.form === "domino") return `domino ${kind.faces?.join("-")}`;
    if (kind.form === "die")
      return `${this.dieForm(kind)} showing ${kind.faces?.[traits.state ?? -1] ?? "a hidden face"}`;
    const words = wordsIn(this.stem(kind).replace(/_\w+$/, "")).map((word) =>
      word.length > 1 ? word.toLowerCase() : word,
    );
    const isTinted =
      side === undefined && this.asked("piece Colour", kind, traits).some(({ state }) => state !== undefined);
    const tint = isTinted ? `${colourName(this.paint(traits).fill)} ` : "";
    const details = (["state", "value", "rotation"] as const).filter(
      (trait) => (traits[trait] ?? 0) > 0 && !(trait === "state" && (isTinted || this.isTwoSided(kind))),
    );
    return [
      `${whose || tint}${words.join(" ") || this.stem(kind)}`,
      ...details.map((trait) => `${trait} ${traits[trait]}`),
    ].join(", ");
  }

  /** `light` leaves out fine detail. */
  draw(traits: Traits, light = false): readonly Shape[] {
    const { piece, owner, state, value, rotation } = traits;
    const key = JSON.stringify([piece, owner, state, value, rotation, light]);
    const shapes = this.known.get(key) ?? this.make(traits, light);
    if (this.known.size > 5000) this.known.clear();
    this.known.set(key, shapes);
    return shapes;
  }

  /** Nothing, if the sides differ enough in tone. */
  emblemOf(traits: Traits): Shape[] {
    return this.needsEmblems ? emblem(this.sideOf(traits) ?? 0, this.paint(traits).detail) : [];
  }

  /** Whether it looks the same from the side as any other of its colour, so that a pile of such can be read. */
  isFlat(traits: Traits): boolean {
    const kind = this.kindOf(traits);
    const family = kind && this.motif(kind, traits)?.family;
    return this.isTiled() || (family !== "chessman" && family !== "thing");
  }

  /** The side whose colour it shows: for a piece with two faces, as in Reversi, the one that is up. */
  sideOf(traits: Traits): number | undefined {
    const kind = this.kindOf(traits);
    const side = kind && this.isTwoSided(kind) ? traits.state : (traits.owner ?? kind?.owner);
    return this.theme.isSide(side) ? side : undefined;
  }

  private make(traits: Traits, light: boolean): Shape[] {
    const [kind, paint] = [this.kindOf(traits), this.paint(traits)];
    if (!kind) return [...blank(paint), lettering("?", paint.detail)];
    const faces = kind.faces ?? [];
    if (kind.form === "die") return die(this.dieForm(kind), faces, faces[traits.state ?? -1], paint);
    const pictures = (what: "piece Background" | "piece Foreground") =>
      this.asked(what, kind, traits).flatMap((entry) => this.picture(entry, paint));
    const sized = this.asked("piece Scale", kind, traits).at(-1);
    // Scales are written for pieces that fill their sites, and the least would be specks.
    const ease = (scale: number) =>
      scale < 0.05 ? 0 : scale < 1 ? 0.5 + 0.55 * scale : Math.min(scale, 1.3) ** 0.5 * 1.05;
    const [scale, scaleY] = [sized?.scaleX, sized?.scaleY].map((factor) =>
      sized ? ease(scaleOf(sized.scale, factor)) : 1,
    );
    const { topology, use } = this.theme.equipment;
    const turns = traits.rotation ? traits.rotation / (topology.supported(use, "All").length || 4) : 0;
    const turned =
      this.asked("piece Rotate", kind, traits).at(-1)?.degrees ?? (this.isWedge() && kind.owner === 2 ? 180 : 0);
    const [front, numbers] = [pictures("piece Foreground"), this.numbers(kind, traits, paint)];
    const body = this.body(kind, traits, paint, { light, isBare: front.length + numbers.middle.length > 0 });
    const whole = [...pictures("piece Background"), ...posed(body, { scale, scaleY }), ...front];
    return [...posed(whole, { degrees: turned + 360 * turns }), ...numbers.middle, ...(light ? [] : numbers.corners)];
  }

  private body(
    kind: PieceKind,
    traits: Traits,
    paint: Paint,
    { light, isBare }: { light: boolean; isBare: boolean },
  ): Shape[] {
    if (isClear(paint.fill) && isClear(paint.edge)) return [];
    if (kind.paths?.length) return tile(this.plan, kind, paint);
    const motif = this.motif(kind, traits);
    const name = withoutExtension(this.imageName(kind, traits));
    const text = isBare ? undefined : !motif && [...name].length <= 2 ? name : this.letters.get(this.stem(kind));
    const sign = (y: number, scale: number) =>
      posed(light || isBare ? [] : this.emblemOf(traits), { at: { x: 0, y }, scale });
    if (this.isTiled()) return this.inscribed(motif, text ?? "", paint, light);
    if (!motif || (text && motif.family === "token"))
      return text
        ? [...blank(paint), lettering(text, paint.detail), ...sign(30, 0.5)]
        : [...token("counter", paint, light), ...sign(0, 1)];
    if (motif.family === "token" || motif.name === "disc") {
      const form = motif.family === "token" ? motif.name : "counter";
      const isStone = this.theme.style === "go" && form === "counter";
      const shapes = [
        ...token(isStone ? "stone" : form, paint, light),
        ...(text ? [lettering(text, paint.detail)] : sign(form === "double" ? 16 : 0, form === "double" ? 0.6 : 1)),
      ];
      return posed(shapes, { scale: isStone || this.plan.isPyramid ? 1.16 : 1 });
    }
    const note = text && !light ? badge({ x: 26, y: -30 }, text, 22) : [];
    if (motif.family === "beast") {
      const carved = { fill: mix(paint.fill, paint.detail, 0.14), edge: paint.detail, detail: paint.detail };
      return [...blank(paint), ...posed(painted(motif.art, carved, 3.4), { scale: 0.74 }), ...note];
    }
    if (motif.family === "sign") {
      const fitted =
        motif.name === "hex" || kind.form === "tile" ? cellShape(this.plan, motif.name === "hex" ? 6 : 4) : undefined;
      const art = fitted && /^(hex|square)$/.test(motif.name) ? { parts: [fitted] } : motif.art;
      const ink = art.parts.length > 0 ? paint : { ...paint, detail: paint.fill };
      return [
        ...painted(art, ink, art.parts.length > 0 ? 2.6 : 8),
        ...(text ? [lettering(text, paint.detail, 46)] : sign(0, 0.8)),
      ];
    }
    return [...painted(light ? { parts: motif.art.parts } : motif.art, paint), ...sign(21, 0.55), ...note];
  }

  /** The tiles of shogi and the discs of xiangqi bear our own pictures, which need no font and no Chinese. */
  private inscribed(motif: Motif | undefined, text: string, paint: Paint, light: boolean): Shape[] {
    const isWedge = this.isWedge();
    const ground = isWedge && !isDark(paint.fill) ? { ...paint, fill: mix(paint.fill, TILE_WOOD, 0.6) } : paint;
    const ink: Colour = paint.detail;
    const base = isWedge ? wedge(ground) : blank(ground);
    const at = { x: 0, y: isWedge ? 4 : 0 };
    if (text || !motif || motif.family === "token") return [...base, lettering(text, ink, 52, at)];
    if (light && this.theme.equipment.boardSites > 150) return base;
    return [
      ...base,
      ...posed(painted(motif.art, { fill: ink, edge: ground.fill, detail: ground.fill }), { at, scale: 0.72 }),
    ];
  }

  private picture(entry: GraphicOf<"piece Foreground" | "piece Background">, paint: Paint): Shape[] {
    const isBehind = entry.kind === "piece Background";
    // Files fake shadows with dark glass, and ours have their own.
    if (isBehind && entry.fill && entry.fill.length > 7 && isDark(entry.fill)) return [];
    const own = paintOf(entry.fill ? calm(entry.fill) : paint.fill);
    const edge =
      entry.edge && !isClear(entry.edge)
        ? calm(entry.edge)
        : entry.fill && !isClear(entry.fill)
          ? own.edge
          : paint.detail;
    const [scale, scaleY] = [entry.scaleX, entry.scaleY].map(
      (factor) => Math.min(1, scaleOf(entry.scale, factor)) * 0.92,
    );
    return posed(image(entry, { ...own, edge }, 2.4 / Math.max(scale, 0.4)), {
      degrees: entry.rotation,
      scale,
      scaleY,
    });
  }

  /** Without metadata there is no telling which states and values matter, so all are shown. */
  private numbers(kind: PieceKind, traits: Traits, paint: Paint): { middle: Shape[]; corners: Shape[] } {
    const [middle, corners]: Shape[][] = [[], []];
    for (const [trait, word, x] of [
      ["state", "State", -27],
      ["value", "Value", 27],
    ] as const) {
      const number = traits[trait];
      const entry = this.theme.all("show Piece").findLast((one) => one.shows === word && this.isAbout(one, kind));
      const isNoted = this.theme.isPlain && (number ?? 0) > 0 && !(trait === "state" && this.isTwoSided(kind));
      if (number === undefined || number < 0 || !(entry ? entry.location !== "None" : isNoted)) continue;
      const ink = isClear(paint.fill) ? INK : opaque(paint.detail);
      if (entry?.location === "Middle" && middle.length === 0) middle.push(lettering(String(number), ink, 56, ORIGIN));
      else corners.push(...badge({ x, y: -29 }, String(number), 23));
    }
    return { middle, corners };
  }

  private isWedge(): boolean {
    return this.theme.style === "shogi";
  }

  private isTiled(): boolean {
    return /^(shogi|xiangqi|janggi)$/.test(this.theme.style);
  }

  private isTwoSided({ flips, owner }: PieceKind): boolean {
    return flips !== undefined && !this.theme.isSide(owner);
  }

  private stem({ name, owner, baseName }: PieceKind): string {
    const stem = name.replace(new RegExp(`(?<=.)${owner}$`), "");
    return this.theme.equipment.players === 1 && owner === 1 ? name : /^Ball\d+$/.test(stem) ? baseName : stem;
  }

  private dieForm(kind: PieceKind): string {
    return dieForm(this.imageName(kind, {}), kind.faces ?? []);
  }

  private imageName(kind: PieceKind, traits: Traits): string {
    return this.asked("piece Rename", kind, traits).at(-1)?.name ?? this.stem(kind);
  }

  private motif(kind: PieceKind, traits: Traits): Motif | undefined {
    const name = this.imageName(kind, traits);
    if (this.asked("piece Style", kind, traits).some(({ style }) => style === "Text")) return undefined;
    // The many kinds of a large shogi are told apart by their initials, not by the beasts that they are named for.
    return this.isWedge()
      ? motifNamed(name)
      : (motifFor(name) ?? (name.length > 2 ? motifFor(this.stem(kind)) : undefined));
  }

  private isAbout({ role, piece }: { role?: string; piece?: string }, kind: PieceKind): boolean {
    const isNamed = piece === undefined || [kind.name, kind.baseName, this.stem(kind)].includes(piece);
    return isNamed && (this.theme.ownerOf(role) ?? kind.owner) === kind.owner;
  }

  /** The entries about a piece, the most particular last. */
  private asked<K extends AboutPieces>(what: K, kind: PieceKind, traits: Traits): GraphicOf<K>[] {
    const entries: readonly GraphicOf<AboutPieces>[] = this.theme.all(what);
    const precision = ({ piece, state, value }: GraphicOf<AboutPieces>) =>
      [piece, state, value].filter((part) => part !== undefined).length;
    const fitting = entries
      .filter((entry) => this.isAbout(entry, kind) && (entry.container ?? 0) === 0)
      .filter(
        ({ state, value }) => (state ?? traits.state) === traits.state && (value ?? traits.value) === traits.value,
      )
      .filter(({ piece }) => kind.form !== "die" || piece !== undefined);
    const isLayered = what === "piece Foreground" || what === "piece Background";
    return (isLayered ? fitting : fitting.sort((a, b) => precision(a) - precision(b))) as GraphicOf<K>[];
  }
}
