/** The brackets of a text as it is being typed. Unlike the language's parser, it expands nothing and never fails. */
import { type Token, tokenize } from "../tokens.js";

export interface Node {
  /** An opening bracket, an atom, or a label that has no value yet. */
  readonly token: Token;
  readonly label?: Token;
  /** The first token within round brackets. */
  head?: Token;
  readonly items: Node[];
  /** Just past its last character; infinite while a bracket is unclosed. */
  end: number;
}

export const isForm = ({ token }: Node) => token.text === "(";
export const isList = ({ token }: Node) => token.text === "{";
export const startOf = ({ token, label }: Node) => (label ?? token).start;

export function parseLoosely(tokens: readonly Token[]): Node[] {
  const top: Node[] = [];
  const open: Node[] = [];
  for (const token of tokens) {
    const parent = open.at(-1);
    const siblings = parent?.items ?? top;
    if (token.kind === "comment" || token.kind === "other") continue;
    if (token.kind === "close") {
      if (parent) parent.end = token.end;
      open.pop();
    } else if (parent && isForm(parent) && !parent.head && siblings.length === 0 && token.kind !== "open") {
      parent.head = token;
    } else {
      const isLabelled = token.kind !== "label" && siblings.at(-1)?.token.kind === "label";
      const label = isLabelled ? siblings.pop()?.token : undefined;
      const node = { token, label, items: [], end: token.kind === "open" ? Infinity : token.end };
      siblings.push(node);
      if (token.kind === "open") open.push(node);
    }
  }
  return top;
}

export const parseText = (text: string) => parseLoosely(tokenize(text));

/** The bracketed groups around an offset, from the outside in. */
export function groupsAround(top: readonly Node[], offset: number): Node[] {
  const path: Node[] = [];
  const holds = ({ token, end }: Node) => token.kind === "open" && token.start < offset && offset < end;
  for (let group = top.find(holds); group; group = group.items.find(holds)) path.push(group);
  return path;
}
