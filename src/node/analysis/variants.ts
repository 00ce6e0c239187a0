/** The sets of rules that a command line asks to compare. */
import { labelOf } from "../../analysis/index.js";
import { splitHeading } from "../../catalogue/index.js";
import type { Game } from "../../engine/index.js";
import { type Choice, didYouMean, type Outline, outline } from "../../language/index.js";
import { blaming, InputError, UsageError } from "../../tooling/problems/index.js";
import { locateGame } from "../collection/shelf.js";
import { stem } from "../files.js";
import { openGame, type Request, readGame } from "../load.js";

export interface Contender {
  readonly game: Game;
  readonly file: string;
  readonly label: string;
}

export interface Variation {
  readonly ruleset?: readonly string[];
  readonly option?: readonly string[];
  readonly asLudii?: boolean;
  readonly vary?: readonly string[];
  readonly games?: readonly string[];
}

interface Wish extends Request {
  readonly file: string;
  /** What tells it from the others of its file. */
  readonly parts: readonly string[];
}

export const MOST_VARIANTS = 32;

export function contender(file: string, request: Request, label?: string): Promise<Contender> {
  return blaming(file, async () => {
    const game = await openGame({ file, text: readGame(file), ...request });
    return { game, file, label: label ?? labelOf(game) };
  });
}

const headingsOf = ({ options }: Outline) => options.map(({ heading }) => heading);

/** The item in force comes first, as the others are set against it. */
function itemsOf(found: Outline, wanted: string, file: string) {
  const category = found.options.find(({ heading }) => heading.toLowerCase() === wanted.trim().toLowerCase());
  if (category) return category.items.toSorted((a, b) => Number(b.isChosen) - Number(a.isChosen));
  const headings = headingsOf(found);
  const all = headings.length > 0 ? `Its categories are ${headings.join(", ")}.` : "It has no options.";
  const suggestion = didYouMean(wanted, headings) ?? all;
  throw InputError.of("unknown-option", `This game has no category of options "${wanted}".`, { file, suggestion });
}

function rulesetsOf(found: Outline, file: string): string[] {
  const headings = found.rulesets.filter(({ playable }) => playable).map(({ heading }) => heading);
  if (headings.length > 1)
    return headings.toSorted((a, b) => Number(b === found.ruleset) - Number(a === found.ruleset));
  const categories = headingsOf(found).map((heading) => `"${heading}"`);
  const suggestion = `Name another file${categories.length > 0 ? `, or give --vary one of ${categories.join(", ")}` : ""}.`;
  throw InputError.of("nothing-to-compare", "This game has fewer than two rulesets.", { file, suggestion });
}

function wishesFor(file: string, variation: Variation, isAlone: boolean): Wish[] {
  const { ruleset: named = [], option: options = [], vary = [], games, asLudii } = variation;
  const text = readGame(file);
  // A slip is dealt with on compiling.
  const outlineOf = (choice: Choice) => outline(text, { ...choice, asLudii: true });
  const rulesets = named.length === 0 && vary.length === 0 && isAlone ? rulesetsOf(outlineOf({}), file) : named;
  return (rulesets.length > 0 ? rulesets : [undefined]).flatMap((ruleset) => {
    const found = outlineOf({ ruleset, options });
    const heading = rulesets.length > 1 ? outlineOf({ ruleset }).ruleset : undefined;
    let wishes: Wish[] = [
      { file, games, asLudii, ruleset, options, parts: heading ? [splitHeading(heading).name] : [] },
    ];
    for (const category of new Set(vary)) {
      const items = itemsOf(found, category, file);
      const others = (chosen: readonly string[] = []) =>
        chosen.filter((id) => !id.toLowerCase().startsWith(`${category.trim().toLowerCase()}/`));
      // One more than may be compared is enough to refuse, however many there would be.
      wishes = wishes
        .flatMap((wish) =>
          items.map(({ id }) => ({ ...wish, options: [...others(wish.options), id], parts: [...wish.parts, id] })),
        )
        .slice(0, MOST_VARIANTS + 1);
    }
    return wishes;
  });
}

/** A label that two would share gets a number. */
export function distinguished<T extends { readonly label: string }>(items: readonly T[]): T[] {
  return items.map((item, i) => {
    const earlier = items.slice(0, i).filter(({ label }) => label === item.label).length;
    return earlier > 0 ? { ...item, label: `${item.label} (${earlier + 1})` } : item;
  });
}

export async function contendersOf(names: readonly string[], variation: Variation): Promise<Contender[]> {
  const files = names.map((name) => locateGame(name, variation.games));
  const wishes: Wish[] = [];
  for (const file of files) wishes.push(...(await blaming(file, () => wishesFor(file, variation, files.length === 1))));
  if (wishes.length < 2) throw new UsageError("That is only one set of rules. Name more, or use the command analyse.");
  if (wishes.length > MOST_VARIANTS)
    throw new UsageError(
      `At most ${MOST_VARIANTS} sets of rules can be compared at once. Vary less, or name rulesets.`,
    );
  const contenders: Contender[] = [];
  for (const { file, parts, ...request } of wishes) contenders.push(await contender(file, request));
  const areNamesApart = new Set(contenders.map(({ game }) => game.name)).size === new Set(files).size;
  return distinguished(
    contenders.map((one, i) => {
      const source = files.length === 1 ? [] : [areNamesApart ? one.game.name : stem(one.file)];
      return { ...one, label: [...source, ...wishes[i].parts].join(", ") };
    }),
  );
}
