/** One open draft: what is wrong with its text, and the last rules that worked, which the board plays. */
import type { SavedMatch } from "../../src/engine/index.js";
import type { Annotation, DraftVerdict } from "../../src/tooling/index.js";
import type { Desk } from "./desk.svelte.js";
import { isSame, type Variant, variantOf } from "./keeping/drafts.js";
import { messageOf, type Workers } from "./workers.js";

const PAUSE_MS = 350;
/** An outdated check may finish, as that is quicker than starting a worker, unless it takes this long. */
const GRACE_MS = 2000;

export class Bench {
  problems = $state.raw<readonly Annotation[]>([]);
  /** The text that `problems` are of. */
  checked = $state<string>();
  /** Its options are those that the board starts with. From then on the board's own menu rules them. */
  board = $state.raw<Variant>();
  played = $state.raw<{ readonly variant: Variant; readonly match: SavedMatch }>();
  private boardName = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly workers: Workers,
  ) {}

  get isChecked(): boolean {
    return this.checked === this.desk.draft.text;
  }

  /** Whether the text as it stands compiles. */
  get isSound(): boolean {
    const { board, desk } = this;
    return board?.text === desk.draft.text && !board.asLudii === !desk.draft.asLudii;
  }

  edit(text: string): void {
    this.desk.change({ text, playable: this.board?.text ?? this.desk.draft.playable });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), PAUSE_MS);
  }

  /** An original with the same slip can be measured only as Ludii plays it, so it goes along. */
  setMode(asLudii: boolean): void {
    const { original } = this.desk.draft;
    this.desk.change({ asLudii, original: original && { ...original, asLudii: asLudii || original.asLudii } });
    void this.check();
  }

  /** Takes the match from the board. */
  follow(match: SavedMatch): void {
    const { desk, board } = this;
    // The board can also open files of its own.
    if (!board || match.game !== this.boardName) return;
    const { options } = match;
    this.played = { variant: { ...board, options }, match };
    if (!isSame(options, desk.draft.options)) {
      desk.change({ options });
      void this.check();
    } else if (match.moves.length > 0 || match.notes) desk.ensureStored();
  }

  async check(): Promise<void> {
    const { desk } = this;
    const { text, playable } = desk.draft;
    const variant = variantOf(desk.draft);
    const signal = this.supersede();
    const { problems, game } = await this.verdictOn(variant, signal);
    const isCurrent = () => signal === this.running?.signal && text === desk.draft.text;
    if (!isCurrent()) return;
    [this.problems, this.checked] = [problems, text];
    if (game) {
      this.seat(text, game);
      if (playable !== undefined) desk.change({ playable: undefined });
    } else if (!this.board && playable !== undefined) {
      const earlier = await this.verdictOn({ ...variant, text: playable }, signal);
      if (earlier.game && isCurrent()) this.seat(playable, earlier.game);
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.supersede();
  }

  private seat(text: string, { name, options }: NonNullable<DraftVerdict["game"]>): void {
    const { desk, board } = this;
    this.boardName = name;
    const isChoiceLost = desk.draft.options.some((id) => !options.includes(id));
    this.board = { ...variantOf(desk.draft), text, options: board && !isChoiceLost ? board.options : options };
    if (board) return;
    // Spelling out the defaults is no change of the user's, so it makes no stored draft.
    const { original } = desk.draft;
    const isOriginal = original?.text === text && isSame(original.options, desk.draft.options);
    desk.draft = { ...desk.draft, options, original: isOriginal ? { ...original, options } : original };
  }

  private supersede(): AbortSignal {
    const outdated = this.running;
    setTimeout(() => outdated?.abort(), GRACE_MS);
    this.running = new AbortController();
    return this.running.signal;
  }

  private verdictOn(variant: Variant, signal: AbortSignal): Promise<DraftVerdict> {
    return this.workers.call("check", [variant], signal).catch((error) => ({
      problems: [{ severity: "error", code: "stopped", message: messageOf(error), line: 1, from: 0, to: 0 }],
    }));
  }
}
