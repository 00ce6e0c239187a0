/** A game's file, for the warnings that read its text and offer to change it. */
import {
  type Diagnostic,
  type Fix,
  normaliseLines,
  normaliseSpaces,
  type Phrase,
  rangeFinder,
  type Source,
  type Span,
  Written,
} from "../../language/index.js";

export class WrittenFile {
  readonly written: Written;
  private readonly rangeOf: ReturnType<typeof rangeFinder>;

  constructor(
    readonly text: string,
    readonly source: Source,
  ) {
    const lines = normaliseLines(text);
    this.written = new Written(normaliseSpaces(lines));
    this.rangeOf = rangeFinder(lines);
  }

  /** What was written for a part of the expanded rules. */
  phraseOf({ start }: Span): Phrase | undefined {
    return this.written.at(this.source.origin(start));
  }

  warning({ start, end }: Span, code: string, message: string): Diagnostic {
    return { code, message, ...this.rangeOf(start, end) };
  }

  /** A warning of a word for which `meant`, if there is one, is offered. */
  misspelling(at: Span, code: string, message: string, meant: string | undefined): Diagnostic {
    const warning = this.warning(at, code, message);
    if (meant === undefined) return warning;
    return { ...warning, suggestion: `Did you mean ${meant}?`, fix: this.fix(`Change to ${meant}`, [at, meant]) };
  }

  fix(title: string, ...changes: readonly (readonly [Span, string])[]): Fix {
    const edits = changes.map(([{ start, end }, text]) => {
      const { lineText, ...range } = this.rangeOf(start, end);
      return { ...range, text };
    });
    return { title, edits };
  }
}
