/** `(option ...)` and `(rulesets ...)` blocks, and the pasting of a chosen item's arguments. */

import { figure, LIMITS } from "./limits.js";
import { closingQuote, cutBlocks, groupEnd, stringsIn } from "./scan.js";
import type { Text } from "./text.js";

export interface Item {
  readonly name: string;
  readonly description: string;
  /** The number of stars after it. */
  readonly priority: number;
  readonly args: readonly Text[];
}

export interface OptionBlock {
  readonly heading: string;
  readonly tag: string;
  readonly argNames: readonly string[];
  readonly items: readonly Item[];
}

export interface Ruleset {
  /** In full, as in `Ruleset/Five in a Row (Described)`. */
  readonly heading: string;
  /** The `Category/Item` choices that it stands for. */
  readonly options: readonly string[];
  /** Further choices that go with it. */
  readonly variations: readonly string[];
  /** A ruleset without options only records that the game was played in some other way. */
  readonly playable: boolean;
}

export function cutOptions(text: Text): { readonly rest: Text; readonly options: readonly OptionBlock[] } {
  const { rest, blocks } = cutBlocks(text, /\(option\s+"/g);
  return { rest, options: blocks.map(readOption) };
}

const OPTION_HEADER = /^\(option\s+"([^"]*)"\s*<([^<>]*)>\s*args\s*:\s*\{([^{}]*)\}/;

function readOption(block: Text): OptionBlock {
  const header = OPTION_HEADER.exec(block.value);
  if (!header) {
    const shape = 'Write (option "Heading" <Tag> args:{<name> ...} {(item "Name" <value> ... "Description") ...}).';
    throw block.fault("bad-option", "This option lacks its tag or its list of arguments.", 0, shape);
  }
  const [{ length }, heading, tag, names] = header;
  const argNames = Array.from(names.matchAll(/<([^<>]*)>/g), (name) => name[1]);
  const items: Item[] = [];
  let end = length;
  for (const { index } of block.value.matchAll(/\(item\s/g)) {
    if (index < end) continue;
    end = groupEnd(block, index);
    let priority = 0;
    while (block.value[end + priority] === "*") priority++;
    items.push(readItem(block.slice(index, end - 1), priority));
  }
  return { heading, tag, argNames, items };
}

function readItem(item: Text, priority: number): Item {
  const { value } = item;
  const open = value.indexOf('"');
  if (open < 0)
    throw item.fault("bad-option", "This item has no name.", 0, 'Write (item "Name" <value> "Description").');
  const nameEnd = groupEnd(item, open);
  const args: Text[] = [];
  let description = "";
  for (let at = nameEnd; at < value.length; at++) {
    if (value[at] === '"') {
      const end = groupEnd(item, at);
      description = value.slice(at + 1, end - 1).replaceAll('\\"', '"');
      at = end - 1;
    } else if (value[at] === "<" && value[at - 1] !== "(") {
      const end = argumentEnd(item, at);
      args.push(item.slice(at + 1, end));
      at = end;
    }
  }
  return { name: value.slice(open + 1, nameEnd - 1), description, priority, args };
}

/** Angle brackets do not nest here, and `(>` is a comparison. */
function argumentEnd(item: Text, open: number): number {
  const { value } = item;
  for (let at = open + 1; at > 0 && at < value.length; at++) {
    if (value[at] === '"') at = closingQuote(value, at);
    else if (value[at] === ">" && value[at - 1] !== "(") return at;
  }
  throw item.fault("bad-option", "This option argument is never closed.", open, "Add a > at its end.");
}

/** Pastes the arguments of each category's chosen item, in file order, into strings and defines as well. */
export function applyOptions(text: Text, options: readonly OptionBlock[], chosen: readonly (Item | undefined)[]): Text {
  let result = text;
  let searched = 0;
  const paste = (marker: string, arg: Text): void => {
    searched += result.value.length;
    if (searched > LIMITS.search) {
      const message = `The options' arguments times the length of the text pass the limit of ${figure(LIMITS.search)}.`;
      throw arg.fault("too-large", message, 0);
    }
    result = result.replaceAll(marker, arg);
  };
  for (const [index, { tag, argNames }] of options.entries()) {
    const args = chosen[index]?.args.slice(0, argNames.length);
    if (!args) continue;
    // As in Ludii, an item without arguments leaves every later category unapplied too.
    if (args.length === 0) break;
    for (const [position, arg] of args.entries()) paste(`<${tag}:${argNames[position]}>`, arg);
    paste(`<${tag}>`, args[0]);
  }
  return result;
}

/** Each ruleset, in file order, with the text that declares it. */
export type Rulesets = ReadonlyMap<Ruleset, Text>;

export function cutRulesets(text: Text): { readonly rest: Text; readonly rulesets: Rulesets } {
  const { rest, blocks } = cutBlocks(text, /\(rulesets\b/g);
  const listed = blocks.length === 0 ? [] : cutBlocks(blocks[0], /\(ruleset\s/g).blocks;
  return { rest, rulesets: new Map(listed.map((block) => [readRuleset(block), block])) };
}

function readRuleset(block: Text): Ruleset {
  const variations = /variations:\s*\{(?:"[^"]*"|[^"}])*\}/.exec(block.value)?.[0] ?? "";
  const [heading, ...options] = stringsIn(block.value.replace(variations, ""));
  if (heading === undefined) {
    throw block.fault(
      "bad-ruleset",
      "This ruleset has no name.",
      0,
      'Write (ruleset "Ruleset/Name" {"Category/Item"}).',
    );
  }
  return { heading, options, variations: stringsIn(variations), playable: options.length > 0 };
}
