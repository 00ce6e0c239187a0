/** The file as it is written, before options and defines are expanded: what a repair edits. Any text has such a tree. */
import { STANDARD_DEFINES } from "./standard/index.js";
import type { Span } from "./syntax.js";

export interface Lexeme extends Span {
  readonly kind: "open" | "close" | "string" | "label" | "word" | "other";
  readonly text: string;
  /** Counted from 0. */
  readonly line: number;
  /** Of its line. */
  readonly indent: number;
  /** Whether it begins its line. */
  readonly leads: boolean;
}

export interface Phrase extends Span {
  readonly kind: Lexeme["kind"] | "form" | "list";
  /** Of a form, its head, if it has one. */
  readonly text: string;
  readonly head?: Lexeme;
  readonly label?: Lexeme;
  readonly items: readonly Phrase[];
  readonly parent?: Phrase;
}

const WORD = String.raw`(?:<\w+(?::\w+)?>|(?!//)[\w.+*/%=!^~&|#-])+`;
const TOKEN = new RegExp(String.raw`//.*|"(?:[^"]|(?<=\\)")*"|(?<=[( ])[<>=!]+(?=[\s("])|${WORD}:?|\S`, "gu");

function kindOf(text: string): Lexeme["kind"] {
  if (text === "(" || text === "{") return "open";
  if (text === ")" || text === "}") return "close";
  if (text.length > 1 && text[0] === '"') return "string";
  if (text.length > 1 && text.endsWith(":")) return "label";
  return text.length > 1 || /[\w.+*/%=!^~&|#-]/.test(text) ? "word" : "other";
}

function tokensOf(file: string): Lexeme[] {
  const tokens: Lexeme[] = [];
  let [line, indent, done] = [0, 0, 0];
  for (const { 0: text, index: start } of file.matchAll(TOKEN)) {
    if (text.startsWith("//")) continue;
    const gap = file.slice(done, start).split("\n");
    const leads = gap.length > 1 || done === 0;
    if (leads) [line, indent] = [line + gap.length - 1, gap[gap.length - 1].length];
    const first = line;
    done = start + text.length;
    if (text[0] === '"') line += text.split("\n").length - 1;
    const kind =
      /^[<>]$/.test(text) && /[( ]/.test(file.charAt(start - 1)) && /[\s("]/.test(file.charAt(done))
        ? "word"
        : kindOf(text);
    tokens.push({ kind, text, start, end: done, line: first, indent, leads });
  }
  return tokens;
}

type Growing = { -readonly [Key in keyof Phrase]: Phrase[Key] } & { items: Phrase[] };

export class Written {
  readonly tokens: readonly Lexeme[];
  /** In the order of their starts. */
  readonly nodes: Phrase[] = [];
  /** The file's own defines, by their quoted names. */
  readonly defines = new Map<string, Phrase>();

  constructor(readonly text: string) {
    this.tokens = tokensOf(text);
    const open: Growing[] = [];
    let label: Lexeme | undefined;
    for (const token of this.tokens) {
      const parent = open.at(-1);
      const isFirst = parent?.kind === "form" && !parent.head && parent.items.length === 0;
      if (token.kind === "close") {
        if (parent) parent.end = token.end;
        open.pop();
        label = undefined;
      } else if (isFirst && token.kind !== "open") [parent.head, parent.text] = [token, token.text.replace(/:$/, "")];
      else if (token.kind === "label") label = token;
      else {
        const { start, end } = token;
        const kind = token.kind !== "open" ? token.kind : token.text === "(" ? "form" : "list";
        const node: Growing = {
          kind,
          text: kind === token.kind ? token.text : "",
          start,
          end,
          label,
          items: [],
          parent,
        };
        label = undefined;
        parent?.items.push(node);
        this.nodes.push(node);
        if (token.kind === "open") open.push(node);
      }
    }
    for (const node of this.nodes)
      if (node.kind === "form" && node.text === "define" && node.items[0]?.kind === "string")
        this.defines.set(node.items[0].text, node);
  }

  /** The innermost node that covers an offset. */
  at(offset: number): Phrase | undefined {
    return this.nodes.findLast((node) => node.start <= offset && offset < node.end);
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** How many arguments a define takes, if the quoted name is that of one. */
  arity(name: string): number | undefined {
    const own = this.defines.get(name);
    if (!own) return STANDARD_BY_TAG.get(name)?.parameters.length;
    return Math.max(0, ...Array.from(this.slice(own).matchAll(/#(\d)/g), ([, digit]) => Number(digit)));
  }
}

/** The standard defines, by their quoted names. */
export const STANDARD_BY_TAG = new Map(STANDARD_DEFINES.map((define) => [`"${define.name}"`, define]));

/** A node with its label. */
export const whole = ({ label, start, end }: Phrase): Span => ({ start: label?.start ?? start, end });

/** The word or string that names a node: for a form, its head. */
export const nameOf = ({ head, start, text }: Phrase): Span => ({
  start: head?.start ?? start,
  end: (head?.start ?? start) + text.length,
});
