/**
 * A YAML document as plain values, in one pass. An alias bomb is told by the size that it would expand to. The parser's
 * own guard counts uses of an anchor instead, of which an honest catalogue has many.
 */
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node } from "yaml";

/** What the aliases of one file may add to it. */
const MOST_VALUES = 200_000;
const MOST_CHARACTERS = 20_000_000;

interface Size {
  values: number;
  characters: number;
}

export class AliasError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** A field left empty counts as not given. @throws AliasError */
export function contentOf(document: Document): unknown {
  /** An anchor has no value while its node is being read. */
  const anchors = new Map<string, (Size & { value: unknown }) | undefined>();
  const total: Size = { values: 0, characters: 0 };
  const added: Size = { values: 0, characters: 0 };

  function follow(name: string, offset: number): unknown {
    const anchor = anchors.get(name);
    if (!anchor) {
      const cause = anchors.has(name) ? "lies within what it stands for" : `has no anchor &${name} before it`;
      throw new AliasError(`The alias *${name} ${cause}. Put a text that begins with "*" in quotes.`, offset);
    }
    for (const size of [total, added]) {
      size.values += anchor.values;
      size.characters += anchor.characters;
    }
    if (added.values <= MOST_VALUES && added.characters <= MOST_CHARACTERS) return anchor.value;
    const [most, unit] = added.values > MOST_VALUES ? [MOST_VALUES, "values"] : [MOST_CHARACTERS, "characters"];
    throw new AliasError(
      `The aliases up to here repeat more than the limit of ${most.toLocaleString("en")} ${unit}.`,
      offset,
    );
  }

  function plain(node: Node): unknown {
    total.values++;
    if (isSeq(node)) return node.items.map(read);
    if (isMap(node)) {
      const fields = node.items.map(({ key, value }) => [String(read(key) ?? ""), read(value)]);
      return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    }
    const text = isScalar(node) ? String(node.value ?? "") : "";
    total.characters += text.length;
    return text || undefined;
  }

  function read(node: unknown): unknown {
    if (isAlias(node)) return follow(node.source, node.range?.[0] ?? 0);
    if (!isNode(node)) return undefined;
    if (!node.anchor) return plain(node);
    anchors.set(node.anchor, undefined);
    const { values, characters } = total;
    const value = plain(node);
    anchors.set(node.anchor, { value, values: total.values - values, characters: total.characters - characters });
    return value;
  }

  return read(document.contents);
}
