/** Finds shapes in a game's rules. A pattern is written like the rules that it fits, with the rest left out. */
import type { Form, Syntax } from "../../language/index.js";

const ANY = "_";
/** These qualify the ludeme that they stand in, so one that lies deeper belongs to another. */
const CLAUSES: ReadonlySet<string> = new Set(["from", "to", "between", "then"]);

/** Any one of its options will do. */
export interface Pattern {
  readonly label?: string;
  readonly words: readonly string[];
  readonly forms: readonly FormPattern[];
}

interface FormPattern {
  readonly heads: readonly string[];
  readonly parts: readonly Pattern[];
}

/** Throws `SyntaxError`. */
export function parsePattern(text: string): Pattern {
  const tokens = (text.match(/[(){}]|[^\s(){}:]+:?/g) ?? []).reverse();
  const until = (close: string): Pattern[] => {
    const items: Pattern[] = [];
    while (tokens.at(-1) !== close) items.push(item());
    tokens.pop();
    return items;
  };
  const item = (): Pattern => {
    const token = tokens.pop();
    if (token === undefined || token === ")" || token === "}")
      throw new SyntaxError(`The brackets of ${text} do not match.`);
    if (token.endsWith(":")) return { ...item(), label: token.slice(0, -1) };
    if (token === "(") return { words: [], forms: [{ heads: item().words, parts: until(")") }] };
    if (token !== "{") return { words: [token], forms: [] };
    const options = until("}");
    return { words: options.flatMap(({ words }) => words), forms: options.flatMap(({ forms }) => forms) };
  };
  const pattern = item();
  if (tokens.length > 0 || pattern.words.length > 0) throw new SyntaxError(`${text} must be one ludeme in brackets.`);
  return pattern;
}

/** The heads of all the ludemes that a pattern names. */
export const headsOf = ({ forms }: Pattern): string[] =>
  forms.flatMap(({ heads, parts }) => [...heads.filter((head) => head !== ANY), ...parts.flatMap(headsOf)]);

/** A choice such as `(move Hop ...)` also answers to the name of its effect, `hop`. */
function namesOf({ head, items: [first] }: Form): string[] {
  const isChoice = head === "move" && first?.kind === "word";
  return isChoice ? [head, first.text[0].toLowerCase() + first.text.slice(1)] : [head];
}

/** Lists and `(directions ...)` only wrap their words. */
function hasWord(syntax: Syntax, words: readonly string[]): boolean {
  if (words.includes(ANY)) return true;
  if (!("items" in syntax)) return words.includes(syntax.kind === "word" ? syntax.text : '""');
  return (syntax.kind === "list" || syntax.head === "directions") && syntax.items.some((item) => hasWord(item, words));
}

export class RuleIndex {
  /** Each list is in the order of the text. */
  private readonly byHead = new Map<string, Form[]>();
  private readonly fitting = new Map<FormPattern, readonly Form[]>();

  constructor(rules: Syntax) {
    this.add(rules);
  }

  shows({ forms }: Pattern): boolean {
    return forms.some((form) => this.find(form).length > 0);
  }

  private add(syntax: Syntax): void {
    if (!("items" in syntax)) return;
    if (syntax.kind === "form")
      for (const name of [ANY, ...namesOf(syntax)]) {
        const forms = this.byHead.get(name) ?? [];
        forms.push(syntax);
        this.byHead.set(name, forms);
      }
    for (const item of syntax.items) this.add(item);
  }

  private find(pattern: FormPattern): readonly Form[] {
    const known = this.fitting.get(pattern);
    if (known) return known;
    const found = pattern.heads
      .flatMap((head) => this.byHead.get(head) ?? [])
      .filter((form) => pattern.parts.every((part) => form.items.some((item) => this.fits(item, part))))
      .sort((a, b) => a.start - b.start);
    this.fitting.set(pattern, found);
    return found;
  }

  private fits(argument: Syntax, { label, words, forms }: Pattern): boolean {
    if (label !== undefined && argument.label !== label) return false;
    if (words.length > 0 && argument.label === label && hasWord(argument, words)) return true;
    return "items" in argument && forms.some((form) => this.liesIn(argument, form));
  }

  private liesIn(argument: Syntax, pattern: FormPattern): boolean {
    const found = this.find(pattern);
    let [low, high] = [0, found.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (found[middle].start < argument.start) low = middle + 1;
      else high = middle;
    }
    const first: Form | undefined = found[low];
    return first !== undefined && (CLAUSES.has(first.head) ? first === argument : first.start < argument.end);
  }
}
