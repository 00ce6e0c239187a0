/** What a page that looks into the rules, as the Studio does, hears from the board and shows on it. */
import type { Gestures } from "./gestures.js";

export interface Inspection {
  /** The sites to light up. */
  readonly lit: readonly string[];
  /** Called with the number of moves that lead to the position on show. */
  onshow(ply: number): void;
  /** Called with a site, or a move between two, that was pressed in vain. `isAside` if the press also did something. */
  onrefuse(move: string, isAside: boolean): void;
}

/** Reads presses that make no move as the move that was meant. A piece that cannot move can be picked up here too. */
export class Refusals {
  private stuck: string | undefined;

  constructor(
    private readonly gestures: Gestures,
    private readonly filled: ReadonlySet<string>,
    private readonly onrefuse: Inspection["onrefuse"],
  ) {}

  press(site: string | undefined, selected: string | undefined): void {
    const { gestures, stuck } = this;
    this.stuck = undefined;
    if (site === undefined || site === selected) return;
    const outcome = gestures.press(site, selected);
    if ("moves" in outcome) return;
    const isPickedUp = outcome.selected === site;
    if (selected !== undefined) this.onrefuse(`${selected}-${site}`, isPickedUp);
    else if (isPickedUp) return;
    else if (stuck !== undefined && stuck !== site) this.onrefuse(`${stuck}-${site}`, false);
    else {
      this.onrefuse(site, false);
      // Where pieces are being placed, the next press is another attempt at that.
      if (this.filled.has(site) && gestures.targets().length === 0) this.stuck = site;
    }
  }
}
