/** The values in a `.lud` text that can be set from outside: the arguments of its options, and its defines. */
import { cutDefines } from "./defines.js";
import { normaliseLines, normaliseSpaces } from "./normalise.js";
import { cutOptions, type OptionBlock } from "./options.js";
import { cutBlocks, stripComments } from "./scan.js";
import { Text } from "./text.js";

export interface Setting {
  /** That of a define, the heading of an option with one argument, or else `Heading:argument`. */
  readonly name: string;
  readonly heading?: string;
  /**
   * The text with this value, in which no line has moved. For an option it also gives the item to choose, whose other
   * arguments are those of the item among `chosen`.
   */
  set(value: string, chosen: readonly string[]): { readonly text: string; readonly option?: string };
}

const oneLine = ({ value }: Text) => value.replaceAll("\n", " ");

/** `end` is the place of the brace that closes its items. */
function settingsOfOption(text: string, { heading, argNames, items }: OptionBlock, end: number): Setting[] {
  return argNames.map((arg, at) => ({
    name: argNames.length > 1 ? `${heading}:${arg}` : heading,
    heading,
    set(value, chosen) {
      const base = items.find(({ name }) => chosen.includes(`${heading}/${name}`));
      const args = argNames.map((_, i) => (i === at ? value : base?.args[i] ? oneLine(base.args[i]) : ""));
      const same = items.find((item) => args.every((wanted, i) => item.args[i] && oneLine(item.args[i]) === wanted));
      if (same) return { text, option: `${heading}/${same.name}` };
      let name = (argNames.length > 1 ? `${base?.name}, ${arg} ${value}` : value).replace(/["\\]/g, "");
      while (items.some((item) => item.name === name)) name += "'";
      const item = ` (item "${name}" ${args.map((one) => `<${one}>`).join(" ")} "") `;
      return { text: text.slice(0, end) + item + text.slice(end), option: `${heading}/${name}` };
    },
  }));
}

/** Of a text that `outline` accepts. A define that takes parameters is no value. */
export function settingsOf(written: string): Setting[] {
  const text = normaliseLines(written);
  const bare = stripComments(Text.file(normaliseSpaces(text), true));
  const { rest, options } = cutOptions(bare);
  const ends = cutBlocks(bare, /\(option\s+"/g).blocks.map((block) => block.origin(block.value.lastIndexOf("}")));
  const defines = cutDefines(rest).defines.flatMap(({ tag, body, block }): Setting[] => {
    if (!block || /#\d/.test(body.value)) return [];
    const [from, to] = [block.origin(0), block.origin(block.value.length - 1)];
    const breaks = text.slice(from, to).replace(/[^\n]/g, "");
    const set = (value: string) => ({
      text: `${text.slice(0, from)}(define ${tag} ${value}${breaks}${text.slice(to)}`,
    });
    return [{ name: tag.slice(1, -1), set }];
  });
  return [...options.flatMap((option, i) => settingsOfOption(text, option, ends[i])), ...defines];
}
