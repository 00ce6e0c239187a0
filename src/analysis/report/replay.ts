/**
 * A match that can be stepped through without a script. Each thing is drawn once for each stretch of moves in which it
 * shows. Radio buttons choose the move, and the style sheet hides whatever does not belong to it.
 */
import type { Match } from "../../engine/index.js";
import { type BoardDrawing, drawMatch, type Shape, toSvg } from "../../render/index.js";
import type { TypicalMatch } from "../result.js";
import { seatsText } from "../wording.js";
import { Html, html } from "./markup.js";

export const MOST_STEPS = 400;

interface Stretch {
  /** The attributes of its `use` element. */
  readonly markup: string;
  /** Higher layers are painted later. */
  readonly layer: number;
  readonly from: number;
  to: number;
}

interface Scene {
  readonly board: BoardDrawing;
  readonly from: number;
  to: number;
  readonly stretches: Stretch[];
  /** The latest stretch of each thing. */
  readonly latest: Map<string, Stretch>;
}

const LAYER = { marks: 0, lastMove: 1, pieces: 2, overlay: 1e6 };
const LAST_MOVE = { fill: "#ffd54a", "fill-opacity": 0.45, stroke: "#b8860b", "stroke-width": 3 };

const markupOf = (shapes: readonly Shape[]) =>
  toSvg({ title: "", viewBox: [0, 0, 0, 0], shapes }).replace(/^<svg[^>]*>|<\/svg>$/g, "");

const during = ({ from, to }: { from: number; to: number }) => html`style="--from:${from};--to:${to}"`;

function positionsOf(match: Match): Match[] {
  const positions = [match.clone()];
  for (const copy = match.clone(); copy.undo(); ) positions.push(copy.clone());
  return positions.reverse().slice(0, MOST_STEPS + 1);
}

function scenesOf(match: Match, id: string, looks: Map<string, string>): Scene[] {
  const { history } = match;
  const scenes: Scene[] = [];
  for (const [step, position] of positionsOf(match).entries()) {
    const { board, marks, pieces, overlay } = drawMatch(position, { player: "all" });
    if (scenes.at(-1)?.board.key !== board.key)
      scenes.push({ board, from: step, to: step, stretches: [], latest: new Map() });
    const scene = scenes[scenes.length - 1];
    scene.to = step + 1;
    const show = (layer: number, shapes: readonly Shape[], x = 0, y = 0) => {
      const look = markupOf(shapes);
      if (!looks.has(look)) looks.set(look, `${id}_${looks.size}`);
      const markup = html`href="#${looks.get(look)}"${x !== 0 && html` x="${x}"`}${y !== 0 && html` y="${y}"`}`.text;
      const known = scene.latest.get(`${layer} ${markup}`);
      const stretch = known && known.to >= step ? known : { markup, layer, from: step, to: step };
      if (stretch !== known) scene.stretches.push(stretch);
      stretch.to = step + 1;
      scene.latest.set(`${layer} ${markup}`, stretch);
    };
    const { from, to } = step > 0 ? history[step - 1].move : {};
    for (const shape of marks) show(LAYER.marks, [shape]);
    for (const { site, outline } of board.places)
      if (site.label === from?.label || site.label === to?.label)
        show(LAYER.lastMove, [{ tag: "path", attrs: { d: outline, ...LAST_MOVE } }]);
    for (const { shapes, level, x, y } of pieces) show(LAYER.pieces + level, shapes, x, y);
    for (const shape of overlay) show(LAYER.overlay, [shape]);
  }
  return scenes;
}

export function outcomeText({ outcome, winners }: TypicalMatch): string {
  if (outcome === "win") return `${seatsText(winners)} ${winners.length > 1 ? "win" : "wins"}`;
  return { draw: "A draw", timeout: "Timed out", loss: "Lost" }[outcome];
}

/** `id` is unique in the page. */
export function replay(match: Match, typical: TypicalMatch, id: string): Html {
  const looks = new Map<string, string>();
  const scenes = scenesOf(match, id, looks).map((scene, i) => {
    const things = scene.stretches
      .sort((a, b) => a.layer - b.layer)
      .map((stretch) => html`<use ${new Html(stretch.markup)} ${during(stretch)}/>`);
    const defs = i === 0 && [...looks].map(([markup, name]) => html`<g id="${name}">${new Html(markup)}</g>`);
    return html`<svg viewBox="${scene.board.viewBox.join(" ")}" ${during(scene)}><defs>${defs}</defs>
      ${new Html(markupOf(scene.board.shapes))}${things}</svg>`;
  });
  const { history } = match;
  const last = Math.min(history.length, MOST_STEPS);
  const steps = Array.from({ length: last + 1 }, (_, step) => {
    const made =
      step > 0 && `${step} of ${history.length}: player ${history[step - 1].mover}, ${history[step - 1].move.notation}`;
    const ending =
      step === history.length ? `. ${outcomeText(typical)}` : step === last ? ". The file has the rest" : "";
    const caption = (made || "The start") + ending;
    const button = (to: number, text: string) =>
      to >= 0 && to <= last ? html`<label for="${id}-${to}">${text}</label>` : html`<i></i>`;
    return html`<input type="radio" name="${id}" id="${id}-${step}" aria-label="${caption}" ${step === 0 && "checked"}>
      <p aria-hidden="true">${button(step - 1, "Back")}<span>${caption}</span>${button(step + 1, "Next")}</p>`;
  });
  return html`<div class="replay" role="radiogroup" aria-label="The moves of the match">${steps}
    <div class="stage" aria-hidden="true">${scenes}</div></div>`;
}
