/** The rows of a MySQL or MariaDB dump. Nothing is executed: only CREATE TABLE and INSERT are read. */
import { stretchAt } from "../../language/index.js";
import { BINARY_LITERAL, binaryValue } from "./literals.js";

export interface Row {
  readonly table: string;
  readonly line: number;
  /** By lower-case column name. NULL is left out. */
  readonly values: ReadonlyMap<string, string>;
}

export interface DumpProblem {
  readonly line: number;
  readonly message: string;
  /** Whether a record was left out, and not only one of its fields. */
  readonly skipped: boolean;
}

const IDENTIFIER = String.raw`\x60[^\x60\n]+\x60|"[^"\n]+"|[\w$\u0080-\uffff-]+`;
/** A table's name, after that of its database. */
const NAME = String.raw`(?:(?:${IDENTIFIER})\s*\.\s*)?(${IDENTIFIER})`;
const STATEMENT = /(?:^|;|\*\/)[ \t]*(?:(CREATE\s+(?:OR\s+REPLACE\s+)?TABLE)|(INSERT|REPLACE)(?=\s))/gim;
const CREATED = new RegExp(String.raw`(?:\s+IF\s+NOT\s+EXISTS)?\s*${NAME}\s*\(`, "iy");
const MODIFIER = /\s+(?:\/\*!\d*\s*)?(LOW_PRIORITY|DELAYED|HIGH_PRIORITY|IGNORE|INTO)\b(?:\s*\*\/)?/iy;
const FILLED = new RegExp(String.raw`\s*${NAME}\s*(?:\(([^()]*)\)\s*|(?<=[\s\x60"]))VALUES?`, "iy");
const NUMBER_TYPE = /^\s*\S+\s+(?:\w*int|integer|bit|bool\w*|decimal|numeric|float|double)\b/i;
/** mysqldump and phpMyAdmin put this setting aside at the start of a dump, and restore it at the end. */
const OPENING = "SET @OLD_CHARACTER_SET_CLIENT=";
const CLOSING = "=@OLD_CHARACTER_SET_CLIENT";
const GAP = /(?:\s|--[^\n]*|\/\*.*?\*\/)*/sy;
const BARE = /[-+]?[\w.]+/y;
const WORDS = new Map(Object.entries({ NULL: null, TRUE: "1", FALSE: "0" }));
const STRING_STOP = { "'": /['\\]/g, '"': /["\\]/g };
/** Where reading can go on after a bad row: at the next row, or the next statement. */
const RESTART = /(?<=\),\s*|\n[ \t]*)\(\s*'?\d+'?\s*,|^[ \t]*(?:INSERT|REPLACE|CREATE|ALTER|UNLOCK)\s/gim;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", 0: "", b: "", Z: "" };

const unquoted = (name: string) => name.replace(/[`"\s]/g, "");

export class Dump {
  readonly problems: DumpProblem[] = [];
  private readonly tables = new Map<string, Row[]>();
  private readonly columns = new Map<string, readonly string[]>();
  /** By `table.column`. */
  private readonly isNumber = new Map<string, boolean>();
  /** The place of a row in its table, by `table.id`. */
  private readonly places = new Map<string, number>();
  private endsInRow = false;
  private readonly lineStarts = [0];
  private at = 0;

  constructor(private readonly text: string) {
    for (const { index } of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(index + 1);
    for (let found = this.match(STATEMENT); found; found = this.match(STATEMENT)) {
      const [, isCreation, verb] = found;
      const created = isCreation ? this.match(CREATED) : null;
      if (created) this.readColumns(unquoted(created[1]));
      else if (verb) this.readInsert(verb.toUpperCase());
    }
  }

  /** The last line, if the dump stops within a statement or before the end that its opening announces. */
  get cutAt(): number | undefined {
    const text = this.text.trimEnd();
    const last = text.split(/[\r\n]+/).findLast((line) => !/^\s*(--|#|\/\*.*\*\/\s*$|$)/.test(line)) ?? "";
    const ending = this.endsInRow ? /\)\s*;\s*$/ : /[;)]\s*(--.*|#.*|\/\*.*\*\/\s*)?$/;
    const isWhole = ending.test(last) && text.lastIndexOf(OPENING) <= text.lastIndexOf(CLOSING);
    return isWhole ? undefined : stretchAt(this.lineStarts, text.length - 1) + 1;
  }

  get isEmpty(): boolean {
    return this.tables.size + this.columns.size === 0;
  }

  has(table: string): boolean {
    return this.tables.has(table.toLowerCase()) || this.columns.has(table.toLowerCase());
  }

  rows(table: string): readonly Row[] {
    return this.tables.get(table.toLowerCase()) ?? [];
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private eat(sign: string): boolean {
    this.match(GAP);
    if (this.text[this.at] !== sign) return false;
    this.at++;
    return true;
  }

  private line(): number {
    return stretchAt(this.lineStarts, this.at) + 1;
  }

  /** For dumps whose INSERTs name no columns. */
  private readColumns(table: string): void {
    const body = this.match(/(?:[^;']|'[^'\n]*')*/y)?.[0] ?? "";
    const parts = body
      .replace(/'[^'\n]*'/g, "")
      .replace(/\([^()]*\)/g, "")
      .split(",");
    const own = parts.filter(
      (part) => !/^\s*(PRIMARY|UNIQUE|KEY|INDEX|CONSTRAINT|FOREIGN|FULLTEXT|CHECK)\b/i.test(part),
    );
    const names = own.map((part) => /\w+/.exec(part)?.[0].toLowerCase() ?? "");
    this.columns.set(table.toLowerCase(), names);
    for (const [i, name] of names.entries())
      this.isNumber.set(`${table.toLowerCase()}.${name}`, NUMBER_TYPE.test(own[i]));
  }

  private readInsert(verb: string): void {
    const words = [verb];
    for (let word = this.match(MODIFIER); word; word = this.match(MODIFIER)) words.push(word[1].toUpperCase());
    const [, table, listed] = this.match(FILLED) ?? [];
    if (table) this.readRows(unquoted(table), words, listed?.toLowerCase().split(",").map(unquoted));
    else {
      const message = `This statement is left out: only ${verb} INTO table VALUES (...) can be read.`;
      this.problems.push({ line: this.line(), message, skipped: true });
    }
  }

  /** Of two rows with one Id, REPLACE keeps the later and INSERT IGNORE the earlier. */
  private add(rows: Row[], row: Row, words: readonly string[]): void {
    const key = `${row.table.toLowerCase()}.${row.values.get("id")}`;
    const place = row.values.has("id") ? this.places.get(key) : undefined;
    if (place === undefined) this.places.set(key, rows.push(row) - 1);
    else if (words.includes("REPLACE")) rows[place] = row;
    else if (!words.includes("IGNORE")) rows.push(row);
  }

  private readRows(table: string, words: readonly string[], columns = this.columns.get(table.toLowerCase())): void {
    const rows = this.tables.get(table.toLowerCase()) ?? [];
    this.tables.set(table.toLowerCase(), rows);
    if (!columns) {
      const message = `The rows of ${table} are left out: neither they nor a CREATE TABLE name the columns.`;
      this.problems.push({ line: this.line(), message, skipped: true });
      return;
    }
    const numbers = columns.map(
      (name) => this.isNumber.get(`${table.toLowerCase()}.${name}`) ?? (name.endsWith("id") || undefined),
    );
    for (;;) {
      this.match(GAP);
      const [start, line] = [this.at, this.line()];
      const cells = this.readTuple(numbers);
      if (cells?.length === columns.length) {
        const values = new Map(cells.flatMap((cell, i) => (cell === null ? [] : [[columns[i], cell]])));
        this.add(rows, { table, line, values }, words);
      } else {
        const cause = cells
          ? `it has ${cells.length} values for ${columns.length} columns`
          : "a quote, comma or bracket is out of place, or the file is cut short";
        this.problems.push({ line, message: `A row of ${table} is left out: ${cause}.`, skipped: true });
      }
      if (!cells) {
        this.at = start + 1;
        this.at = this.match(RESTART)?.index ?? this.text.length;
        this.endsInRow = this.at === this.text.length && !/;\s*[\r\n]\s*\S/.test(this.text.slice(start));
      } else this.eat(",");
      const end = this.at;
      const goesOn = this.eat("(");
      this.at = end;
      if (!goesOn) return;
    }
  }

  private readTuple(numbers: readonly (boolean | undefined)[]): (string | null)[] | undefined {
    if (!this.eat("(")) return undefined;
    const cells: (string | null)[] = [];
    do {
      const cell = this.readCell(numbers[cells.length]);
      if (cell === undefined) return undefined;
      cells.push(cell);
    } while (this.eat(","));
    return this.eat(")") ? cells : undefined;
  }

  private readCell(isNumber: boolean | undefined): string | null | undefined {
    this.match(GAP);
    this.match(/_\w+\s+(?=['"]|0[xb]|[xb]')|(?:_\w+|N)(?=')/iy);
    const literal = this.match(BINARY_LITERAL);
    if (literal) return binaryValue(literal, isNumber);
    const quote = this.text[this.at];
    if (quote === "'" || quote === '"') return this.readString(quote);
    const word = this.match(BARE)?.[0];
    return word && WORDS.has(word.toUpperCase()) ? WORDS.get(word.toUpperCase()) : word;
  }

  private readString(quote: "'" | '"'): string | undefined {
    let value = "";
    for (let from = ++this.at; this.match(STRING_STOP[quote]); from = ++this.at) {
      const [stop, next] = [this.text[this.at - 1], this.text[this.at]];
      value += this.text.slice(from, this.at - 1);
      if (stop === quote && next !== quote) return value;
      value += ESCAPES[next] ?? next;
    }
    return undefined;
  }
}
