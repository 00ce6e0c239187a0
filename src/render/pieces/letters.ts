/** Letters for pieces that art does not tell apart. */
import { wordsIn } from "../art/names.js";

/** The usual Western letters for the shogi pieces that have no picture. A plus marks a promoted one. */
const SHOGI: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Kinsho: "G",
    Ginsho: "S",
    Tokin: "+P",
    Narikyo: "+L",
    Narikei: "+N",
    Narigin: "+S",
    Ryuma: "+B",
    Ryuo: "+R",
  }),
);
const NUMBERS = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

export const usualLetters = (name: string): string | undefined => SHOGI.get(name);

function candidates(name: string): string[] {
  const words = wordsIn(name).map((word) => [...(NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : word)]);
  if ([...name].length <= 2 || words.length === 0) return [name];
  const initials = words.map((word) => (/\d/.test(word[0]) ? word.join("") : word[0].toUpperCase()));
  const [first, rest] = [initials[0], initials.slice(1, 3).join("")];
  const last = words[words.length - 1];
  return [
    first + rest,
    ...last.slice(1).map((letter) => first + rest + letter),
    ...words[0].slice(1).map((letter) => first + letter + rest),
  ];
}

/** A different short text for each name. Shorter names choose first. */
export function lettersFor(names: readonly string[]): Map<string, string> {
  const letters = new Map<string, string>();
  const taken = new Set(names.flatMap((name) => usualLetters(name) ?? []));
  for (const name of [...new Set(names)].sort((a, b) => a.length - b.length)) {
    const choices = candidates(name);
    const text = choices.find((choice) => !taken.has(choice)) ?? `${choices[0]}${letters.size}`;
    taken.add(text);
    letters.set(name, text);
  }
  return letters;
}
