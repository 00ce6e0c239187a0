/** A match played at a terminal, from its first board to its last. */
import { createInterface } from "node:readline";
import { Forfeit, type Outcome } from "../../analysis/index.js";
import type { Match, Move, Note, SavedMatch } from "../../engine/index.js";
import { notesUpTo } from "../../engine/index.js";
import type { Permission } from "../../node/outputs/index.js";
import { hintFor, SaveFile, type Seat, type Table } from "../../node/play/index.js";
import { drawPosition, outcomeOf } from "../../render/index.js";
import { counted, flow, harmless, indent, table, wrap } from "../../render/words/index.js";
import { captioned, findMove, movesToTell, sceneOf, toldInText } from "../../session/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { say, type Terminal } from "../terminal.js";

export interface Settings extends Table, Permission {
  readonly save?: string;
  /** The match as `--load` read it. */
  readonly loaded?: SavedMatch;
}

/** A longer list of moves is shown only on request. */
const MOST_LISTED = 60;
const SAVE_MS = 500;
const FORCE = /(^|\s)--force(?=\s|$)/;

/** Wipes the screen, and what has scrolled off it. */
const CLEAR = "\x1b[2J\x1b[3J\x1b[H";

const HELP = table([
  ["A1-B2", "play a move, in any letter case"],
  ["B2", "place a piece there"],
  ["3", "play the third move of the list"],
  ["moves", "list the legal moves"],
  ["hint", "ask what the computer would play"],
  ["random", "play a random move"],
  ["undo", "take back your last move"],
  ["board", "draw the board again"],
  ["rules", "read the rules"],
  ["save FILE", "save the match, now and as it goes on"],
  ["quit", "leave"],
]);

export class Sitting {
  /** Set if an agent has lost the match by its conduct. */
  forfeit: Outcome["forfeit"];
  private saves: SaveFile | undefined;
  private notes: readonly Note[];
  private isDrawn = false;
  /** In a game with secrets, the seat of the human who may look at the screen. */
  private viewer: number | undefined;
  /** Between two humans' turns, the first takes a last look, and then the next gets ready. */
  private pause: "leaving" | "arriving" | undefined;
  /** How many moves have been announced to each viewer. */
  private readonly told = new Map<number | undefined, number>();

  constructor(
    private readonly match: Match,
    private readonly settings: Settings,
    private readonly terminal: Terminal,
  ) {
    if (settings.save !== undefined) this.saves = new SaveFile(settings.save, settings, settings.loaded);
    this.notes = settings.loaded?.notes ?? [];
    const humans = settings.seats.flatMap(({ player }, seat) => (player ? [] : seat + 1));
    if (match.game.hidesInformation)
      this.viewer = humans.find((seat) => seat === match.seatOf(match.mover)) ?? humans.at(0);
    for (const seat of [undefined, ...humans]) this.told.set(seat, match.history.length);
  }

  async run(): Promise<void> {
    const { match, settings } = this;
    this.saves?.write(match, this.notes);
    const { ruleset } = match.game.source;
    const seats = settings.seats.map(({ name }, seat) => `player ${seat + 1} is ${name}`).join(", ");
    this.say(
      `${match.game.name}${ruleset ? `: ${ruleset.replace(/^Ruleset\//, "")}` : ""}\nSeed ${settings.seed}; ${seats || "nobody plays"}.`,
    );
    try {
      await this.catchUp();
      if (!match.isOver) await this.converse();
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      this.forfeit = { seat: match.seatOf(match.mover), offence: error.offence, reason: error.message };
      this.save();
      this.say(`\nPlayer ${match.mover}, ${settings.seats[this.forfeit.seat - 1].name}, forfeits. ${error.message}`);
    } finally {
      await Promise.all(settings.seats.map(({ player }) => player?.leave?.(match)));
    }
    if (match.isOver) {
      this.draw();
      this.say(`\n${outcomeOf(match)}`);
    }
    if (this.saves) this.say(`The match is saved in ${this.saves.file}.`);
  }

  private async converse(): Promise<void> {
    const { input, output } = this.terminal;
    const reader = createInterface({ input, output, terminal: Boolean(input.isTTY && output.isTTY) });
    let isOpen = true;
    reader.on("close", () => {
      isOpen = false;
    });
    let isBusy = false;
    // The reader takes Ctrl-C for itself, and would heed it only once the agents had moved.
    reader.on("SIGINT", () => {
      reader.close();
      if (isBusy) process.kill(process.pid, "SIGINT");
    });
    const ask = () => {
      reader.setPrompt(this.prepare());
      // Piped lines go on arriving after the pipe has closed.
      if (isOpen) reader.prompt();
      else output.write(reader.getPrompt());
    };
    this.say('Type a move or its number, or "help".');
    try {
      ask();
      for await (const line of reader) {
        if (!reader.terminal) this.say(line);
        if (/^\s*(q|quit|exit)\s*$/i.test(line)) return;
        isBusy = true;
        if (this.pause) this.handOver();
        else await this.answer(line.trim());
        await this.catchUp();
        isBusy = false;
        if (this.match.isOver) return;
        ask();
      }
      this.say("");
    } finally {
      reader.close();
    }
  }

  /** Shows what comes before the next prompt, and gives that prompt. */
  private prepare(): string {
    const { match, viewer } = this;
    if (viewer !== undefined && viewer !== match.seatOf(match.mover) && !this.pause) {
      this.pause = "leaving";
      this.draw();
    }
    if (this.pause === "leaving") return `Player ${match.mover} is next. Press Enter to clear the screen> `;
    if (this.pause) return `Player ${match.mover}, press Enter when nobody else is looking> `;
    if (!this.isDrawn) this.offer();
    return `Player ${match.mover}> `;
  }

  private handOver(): void {
    const { output } = this.terminal;
    if (this.pause === "leaving") {
      output.write(output.isTTY ? CLEAR : "\n");
      this.pause = "arriving";
      return;
    }
    this.pause = undefined;
    this.viewer = this.match.seatOf(this.match.mover);
    this.isDrawn = false;
    this.announce();
  }

  /** The side whose view is shown, unless all may be seen. */
  private get side(): number | undefined {
    const side = this.settings.seats.findIndex((_, i) => this.match.seatOf(i + 1) === this.viewer) + 1;
    return side || undefined;
  }

  private legalMoves(): Move[] {
    const { match, side } = this;
    return (side === undefined ? match : match.view(side)).legalMoves();
  }

  private announce(): void {
    const moves = movesToTell(this.match, this.side);
    for (let i = this.told.get(this.viewer) ?? 0; i < moves.length; i++) {
      const { mover, move } = moves[i];
      this.say(
        `${i + 1}. ${this.match.game.players > 0 ? `Player ${mover}: ` : ""}${captioned(this.match.subgame, move)}`,
      );
      const told = toldInText(this.match, this.side, i + 1, moves[i]).join(" ");
      if (told) this.say(indent(wrap(harmless(told))));
    }
    this.told.set(this.viewer, moves.length);
  }

  /** A slip at the prompt is answered, and play goes on. */
  private async answer(line: string): Promise<void> {
    try {
      if (line) await this.obey(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { message, suggestion = "" } of error.problems) this.say(wrap(`${message} ${suggestion}`.trim()));
    }
  }

  private async obey(line: string): Promise<void> {
    const moves = this.legalMoves();
    const [, word, rest] = /^(\S+)\s*(.*)$/.exec(line) ?? [];
    const command = word.toLowerCase();
    const named = moves.find(({ notation }) => notation === line);
    const numbered = /^\d+$/.test(line) ? moves[Number(line) - 1] : undefined;
    const chosen = named ?? numbered;
    if (chosen) this.play(chosen);
    else if (command === "help" || command === "?") this.say(indent(HELP));
    else if (command === "moves") this.list(moves);
    else if (command === "hint") this.say(await hintFor(this.match, this.settings.adviser));
    else if (command === "random") this.play(this.settings.pick(moves));
    else if (command === "undo") this.undo();
    else if (command === "board") this.isDrawn = false;
    else if (command === "rules")
      this.say(wrap(this.match.game.source.metadata.info.rules ?? "The file states no rules in words."));
    else if (command === "save") this.saveAs(rest);
    else this.play(findMove(this.match, line));
  }

  private seatOf(side: number): Seat | undefined {
    return this.match.game.players > 0 ? this.settings.seats[this.match.seatOf(side) - 1] : undefined;
  }

  private isHuman(side: number): boolean {
    const seat = this.seatOf(side);
    return seat !== undefined && !seat.player;
  }

  private get isHumanTurn(): boolean {
    return !this.match.isOver && this.isHuman(this.match.mover);
  }

  /** Lets the agents move. The match is saved whenever they have taken a while, and when they are done. */
  private async catchUp(): Promise<void> {
    const { match } = this;
    let saved = Number.NEGATIVE_INFINITY;
    while (!match.isOver && !this.isHumanTurn) {
      if (performance.now() - saved > SAVE_MS) {
        this.save();
        saved = performance.now();
      }
      this.play((await this.seatOf(match.mover)?.player?.choose(match)) ?? this.settings.pick(match.legalMoves()));
    }
    this.save();
  }

  private play(move: Move): void {
    this.match.play(move);
    this.announce();
    this.isDrawn = false;
  }

  /** Goes back to the last position in which a human had the move. */
  private undo(): void {
    const { match } = this;
    if (!match.history.some(({ mover }) => this.isHuman(mover))) {
      this.say("There is no move of yours to take back.");
      return;
    }
    const before = match.history.length;
    do match.undo();
    while (match.history.length > 0 && !this.isHumanTurn);
    for (const [viewer, told] of this.told) this.told.set(viewer, Math.min(told, match.history.length));
    this.notes = notesUpTo(this.notes, match.history.length);
    this.say(`Took back ${counted(before - match.history.length, "move")}.`);
    this.isDrawn = false;
  }

  /** If the file has changed hands, a human may still save elsewhere, so play goes on. */
  private save(): void {
    try {
      this.saves?.write(this.match, this.notes);
    } catch (error) {
      const isTaken = error instanceof InputError && error.problems[0].code === "would-overwrite";
      if (!isTaken || this.match.isOver || this.settings.seats.every(({ player }) => player)) throw error;
      this.say(
        wrap(`Something else has changed ${this.saves?.file}, so the match is not being saved. Type "save FILE".`),
      );
      this.saves = undefined;
    }
  }

  private saveAs(words: string): void {
    const file = words.replace(FORCE, "").trim() || this.saves?.file;
    if (file === undefined) {
      this.say('Name a file, as in "save match.json".');
      return;
    }
    const { inputs, loaded } = this.settings;
    const force = FORCE.test(words);
    const saves = file === this.saves?.file && !force ? this.saves : new SaveFile(file, { force, inputs }, loaded);
    saves.write(this.match, this.notes);
    this.saves = saves;
    this.say(`Saved in ${file}.`);
  }

  private offer(): void {
    this.draw();
    const moves = this.legalMoves();
    if (moves.length <= MOST_LISTED) this.list(moves);
    else this.say(`\n${counted(moves.length, "move")}, such as ${moves[0].notation}. Type "moves" to see them all.`);
  }

  private list(moves: readonly Move[]): void {
    const { match, side } = this;
    const lying = (side === undefined ? match : match.view(side)).pieces();
    const number = (i: number) => String(i + 1).padStart(String(moves.length).length);
    const items = moves.map((move, i) => `${number(i)}) ${captioned(match.subgame, move, lying)}`);
    const width = items.reduce((widest, item) => Math.max(widest, item.length), 0);
    this.say(
      `\n${flow(
        items.map((item) => item.padEnd(width)),
        "  ",
        80,
      ).replace(/ +$/gm, "")}`,
    );
  }

  private draw(): void {
    const { match } = this;
    const { output } = this.terminal;
    const scene = sceneOf(match, match.isOver ? undefined : this.side);
    output.write(`\n${indent(drawPosition(match.subgame, scene, Boolean(output.isTTY && output.hasColors?.())))}\n`);
    this.isDrawn = true;
  }

  private say(text: string): void {
    say(this.terminal.output, text);
  }
}
