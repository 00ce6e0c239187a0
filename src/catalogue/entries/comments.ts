/** YAML ends an unquoted text at " #", and drops the rest as a comment. This finds where that rest reads as text. */
import { type Document, isPair, isScalar, isSeq, type Scalar, visit } from "yaml";

export interface Cut {
  readonly scalar: Scalar;
  readonly path: readonly PropertyKey[];
  /** Of the `#`. */
  readonly offset: number;
  /** The text, if the `#` is part of it. */
  readonly whole: string;
}

export const CUT_MESSAGE = 'YAML takes this "#" for the start of a comment, and would drop the rest of the line.';
export const CUT_HINT = 'Put the text in quotes. If it is a comment, put two spaces before the "#" and one after it.';

/** On the text's last line, or at the start of the next. */
const COMMENT = /([ \t]*)(?:\n( *))?(#.*)/y;
const NUMBER_SIGN = /^# ?(\d|of\b)/;
const UNFINISHED = /(^|\s)(a|an|the|of|with|by|as|and|or)$/;

export function cutsIn(document: Document, text: string): Cut[] {
  const cuts: Cut[] = [];
  const columnOf = (offset: number) => offset - text.lastIndexOf("\n", offset - 1) - 1;
  visit(document, {
    Scalar(key, scalar, ancestors) {
      if (key === "key" || scalar.type !== "PLAIN" || !scalar.range) return;
      const [start, end] = scalar.range;
      COMMENT.lastIndex = end;
      const [all, gap, indent, rest] = COMMENT.exec(text) ?? [];
      if (all === undefined) return;
      const [value, parent] = [String(scalar.source), ancestors.at(-1)];
      const opening = isPair(parent) && isScalar(parent.key) ? (parent.key.range?.[0] ?? start) : start - 1;
      const isText =
        indent === undefined
          ? /^#[^\s#]/.test(rest) || (gap === " " && (NUMBER_SIGN.test(rest) || UNFINISHED.test(value)))
          : value !== "" && /^#\d/.test(rest) && indent.length > columnOf(opening);
      if (!isText) return;
      const steps = [...ancestors, scalar];
      const path = ancestors.flatMap((node, i): PropertyKey[] => {
        if (isSeq(node)) return [node.items.indexOf(steps[i + 1])];
        return isPair(node) ? [String(node.key)] : [];
      });
      cuts.push({ scalar, path, offset: end + all.length - rest.length, whole: `${value} ${rest}`.trim() });
    },
  });
  return cuts;
}
