/** Which match is on the table: the visitor's own, a stored one, or one from a link or a file. */
import type { Choice } from "../../src/language/index.js";
import { Engine, troubleOf } from "./engine.js";
import { findGame, isSameName, readFiles, withSubgames } from "./keeping/files.js";
import { fromFragment, holdsMatch, toFragment } from "./keeping/links.js";
import { type Entry, readEntry, Shelf } from "./keeping/shelf.js";
import { PERSON, type Table } from "./keeping/table.js";
import type { PlayerProps } from "./props.js";
import type { Rules, Trouble } from "./protocol.js";
import { type Room, Sitting } from "./sitting.svelte.js";

const USUAL_LEVEL = 3;

/** What differs between the site and a page that embeds the player. */
export interface Surroundings {
  readonly site: URL;
  spawn(): Worker;
}

export interface Notice {
  readonly message: string;
  /** A stored match that it is about, to be offered for download. */
  readonly entry?: Entry;
}

interface Opening extends Partial<Omit<Table, "match">> {
  readonly record?: string;
  readonly choice?: Choice;
  readonly names?: readonly string[];
  /** Where it is stored already. */
  readonly entry?: Entry;
}

export class Session implements Room {
  readonly engine: Engine;
  sitting = $state.raw<Sitting>();
  trouble = $state.raw<Trouble>();
  notice = $state.raw<Notice>();
  isSlow = $state(false);
  isStarted = $state(false);
  /** Whether the browser refused to store the last change. */
  isUnsaved = $state(false);
  /** Where the match on the table is stored, once it has changed. */
  entry = $state.raw<Entry>();
  /** The note that is being written. */
  draft = $state("");
  private shelf: Shelf | undefined;
  private props = $state.raw<PlayerProps>({});
  private queue = Promise.resolve();
  private isClosed = false;

  constructor(private readonly surroundings: Surroundings) {
    this.engine = new Engine(surroundings.spawn, (isSlow) => {
      this.isSlow = isSlow;
    });
  }

  /** Whether a match from a link or a file stands in for the visitor's own. */
  get isAway(): boolean {
    const { rules, match, storageKey } = this.props;
    return this.sitting?.table.isVisit === true && rules !== undefined && (storageKey !== undefined || !match);
  }

  setDraft(text: string): void {
    this.draft = text;
    if (this.shelf) this.shelf.draft = text;
  }

  run(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(() => (this.isClosed ? undefined : task()))
      .catch((error) => {
        this.trouble = troubleOf(error);
      });
    return this.queue;
  }

  keep(table: Table, isFork = false): void {
    const entry = this.shelf?.put(table, isFork ? undefined : this.entry);
    this.isUnsaved = this.shelf !== undefined && !entry;
    if (entry || isFork) this.entry = entry;
    if (entry) this.leaveLink();
    this.props.onchange?.(table.match);
  }

  /** Takes the props, at first and whenever they change. */
  async follow(props: PlayerProps): Promise<void> {
    await this.switch(async () => {
      const old = this.props;
      const differs = (...names: (keyof PlayerProps)[]) => names.some((name) => !isEqual(old[name], props[name]));
      const match = this.sitting?.table.match;
      this.props = props;
      if (!match || differs("storageKey") || (differs("match") && !isEqual(match, props.match))) return this.begin();
      if (differs("ruleset") || (differs("options") && !isEqual(match.options, props.options))) return this.openNew();
      if (differs("rules", "subgames")) await this.replayUnderNewRules();
    });
    this.isStarted = true;
  }

  /** With the same rules and players, and by default the same options. */
  newMatch(choice?: Choice): void {
    this.switch(async () => {
      if (!this.sitting) return this.openNew();
      const { match, rules, seats, pace } = this.sitting.table;
      // Trying one option after another must not fill the shelf with empty matches.
      const entry = match.moves.length === 0 && !match.notes ? this.entry : undefined;
      await this.open({
        entry,
        rules,
        seats,
        pace,
        isVisit: rules !== undefined,
        choice: choice ?? { options: match.options },
      });
      this.keep(this.sitting.table);
    });
  }

  goHome(): void {
    this.switch(async () => {
      this.leaveLink();
      await this.openOwn(this.stored().find(isOwn));
    });
  }

  retry(): void {
    if (this.sitting) this.sitting.pause(false);
    else this.switch(() => this.begin());
  }

  openLink(): void {
    if (this.props.opensLinks && holdsMatch(location.hash)) this.switch(() => this.visitLink());
  }

  openStored(entry: Entry): void {
    this.switch(async () => {
      await this.restore(entry, true);
      this.leaveLink();
    });
  }

  openFiles(files: readonly File[]): void {
    this.switch(async () => {
      const dropped = await readFiles(files);
      // A download of a stored entry can be opened again.
      const { table } = readEntry("", dropped.record ?? "");
      const record = table ? JSON.stringify(table.match) : dropped.record;
      const rules = dropped.rules ? await withSubgames(this.surroundings.site, dropped.rules) : table?.rules;
      await this.visit({ record, rules, seats: table?.seats });
      if (this.sitting) this.keep(this.sitting.table);
    });
  }

  stored(): Entry[] {
    return this.shelf?.list() ?? [];
  }

  remove(entry: Entry): void {
    this.shelf?.remove(entry);
  }

  rulesOf({ rules }: Pick<Table, "rules">): Rules {
    return rules ?? { text: this.props.rules ?? "", subgames: this.props.subgames };
  }

  async link(table: Table): Promise<string> {
    const isHere = this.props.opensLinks && !table.rules;
    const page = isHere ? location.href : new URL("play/", this.surroundings.site);
    return new URL(await toFragment({ ...table, rules: isHere ? undefined : this.rulesOf(table) }), page).href;
  }

  close(): void {
    this.isClosed = true;
    this.sitting?.close();
    this.engine.stop();
  }

  /** If no other match takes its place, the one on the table goes on. */
  private switch(task: () => Promise<void>): Promise<void> {
    const { sitting } = this;
    sitting?.interrupt();
    return this.run(async () => {
      this.trouble = undefined;
      try {
        await task();
      } finally {
        if (sitting === this.sitting) sitting?.change();
      }
    });
  }

  private async begin(): Promise<void> {
    const { storageKey, opensLinks, match, names } = this.props;
    this.shelf = storageKey === undefined ? undefined : new Shelf(storageKey);
    this.draft = this.shelf?.draft ?? "";
    if (opensLinks && holdsMatch(location.hash))
      try {
        return await this.visitLink();
      } catch (error) {
        this.trouble = troubleOf(error);
      }
    if (match) return this.open({ record: JSON.stringify(match), isVisit: true, names }, true);
    const stored = this.stored();
    await this.openOwn(stored.find(({ id }) => id === this.shelf?.open) ?? stored.find(isOwn));
  }

  private async openOwn(entry: Entry | undefined): Promise<void> {
    try {
      if (entry) return await this.restore(entry);
    } catch (error) {
      await this.openNew();
      if (entry) this.shelf?.setAside(entry);
      this.notice = {
        message: `Your stored match could not be opened, and is kept. ${troubleOf(error).message}`,
        entry,
      };
      return;
    }
    await this.openNew();
  }

  private async openNew(): Promise<void> {
    const { rules, ruleset, options } = this.props;
    const { seats, pace } = this.sitting?.table ?? {};
    if (rules !== undefined) await this.open({ choice: { ruleset, options }, seats, pace });
    if (this.shelf) this.shelf.open = undefined;
  }

  private async restore(entry: Entry, isPaused = entry.table?.isVisit): Promise<void> {
    if (!entry.table) throw new Error(entry.isNewer ? "A newer Astragal wrote it." : "It is damaged.");
    const misfit = await this.seat({ ...entry.table, record: JSON.stringify(entry.table.match), entry }, isPaused);
    if (!this.shelf) return;
    this.shelf.open = entry.id;
    if (!misfit) return;
    this.shelf.setAside(entry);
    this.notice = { message: `Your stored match no longer fits the rules, and is kept as it was. ${misfit}`, entry };
  }

  private async visitLink(): Promise<void> {
    const { match, ...shared } = await fromFragment(location.hash);
    const opening = { ...shared, record: JSON.stringify(match), isVisit: true };
    await (this.props.rules === undefined ? this.visit(opening) : this.open(opening, true));
  }

  private async visit({ record, rules, seats }: Opening): Promise<void> {
    const found = rules ?? (record === undefined ? undefined : await this.rulesFor(record));
    await this.open({ record, rules: found, seats, isVisit: true }, record !== undefined);
  }

  /** Undefined for those of the page. */
  private async rulesFor(record: string): Promise<Rules | undefined> {
    const name = await this.engine.call("identify", record);
    if (this.sitting && isSameName(name, this.sitting.about.name)) return this.sitting.table.rules;
    const text = await findGame(this.surroundings.site, name);
    if (text === undefined) throw new Error(`This is a match of ${name}. Open it together with that game's .lud file.`);
    return text === this.props.rules ? undefined : withSubgames(this.surroundings.site, { text });
  }

  private async replayUnderNewRules(): Promise<void> {
    if (!this.sitting) return;
    const { table, about, isPaused } = this.sitting;
    const items = about.outline.options.flatMap(({ items }) => items);
    const options = items.filter(({ isChosen, isDefault }) => isChosen && !isDefault).map(({ id }) => id);
    const { entry } = this;
    const record = JSON.stringify(table.match);
    const misfit = await this.seat(
      { ...table, rules: undefined, isVisit: false, record, choice: { options } },
      isPaused,
    );
    const isCut = this.sitting.length < table.match.moves.length;
    if (isCut) this.notice = { message: `The match is replayed as far as the new rules allow. ${misfit}` };
    this.entry = entry;
    if (entry) this.keep(this.sitting.table, isCut);
  }

  private async open(opening: Opening, isPaused = false): Promise<void> {
    const misfit = await this.seat(opening, isPaused);
    if (misfit) this.notice = { message: `This match does not fit the rules here. ${misfit}` };
  }

  /** Puts a match on the table, and tells how it disagrees with the rules, if it does. */
  private async seat(opening: Opening, isPaused = false): Promise<string | undefined> {
    const { record, choice, rules, seats, entry, isVisit = false } = opening;
    const { seed = Math.floor(Math.random() * 2 ** 32), pace = this.sitting?.table.pace ?? "steady" } = opening;
    const { about, match, misfit } = await this.engine.call("open", {
      rules: this.rulesOf(opening),
      record,
      choice,
      seed,
    });
    const filled = about.sides.map((_, i) => seats?.[i] ?? (i === 0 ? PERSON : USUAL_LEVEL));
    const sitting = new Sitting(this, about, { match, seats: filled, rules, seed, pace, isVisit }, opening.names);
    sitting.isPaused = isPaused || filled.length === 0;
    const text = this.rulesOf(opening);
    this.engine.resume = () => ({ rules: text, record: JSON.stringify(sitting.table.match), seed });
    this.sitting?.close();
    [this.entry, this.notice] = [misfit ? undefined : entry, undefined];
    try {
      await sitting.show();
    } finally {
      this.sitting = sitting;
      this.props.onchange?.(match);
    }
    return misfit;
  }

  /** The address stops naming a match that is no longer the one on the table. */
  private leaveLink(): void {
    if (this.props.opensLinks && holdsMatch(location.hash))
      history.replaceState(history.state, "", location.pathname + location.search);
  }
}

const isEqual = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);
const isOwn = ({ table }: Entry) => !table?.isVisit;
