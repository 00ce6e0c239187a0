/** Where the reference lies on the site. Every path is from the site's root. */

/** Heads that cannot name a folder. */
const SYMBOLS = new Map([
  ["+", "plus"],
  ["-", "minus"],
  ["*", "times"],
  ["/", "divided"],
  ["%", "remainder"],
  ["^", "power"],
  ["=", "equal"],
  ["!=", "unequal"],
  ["<", "less"],
  ["<=", "at-most"],
  [">", "greater"],
  [">=", "at-least"],
]);

export const DEFINES_PATH = "ludemes/defines/";
export const TYPES_PATH = "ludemes/types/";
export const FILES_PATH = "ludemes/files/";

/** Ludemes with one head share a page, since a text alone does not tell which of them it means. */
export const headPath = (head: string) => `ludemes/${SYMBOLS.get(head) ?? head}/`;

/** The fixed words of a ludeme's name, as the id of its section. */
export const ludemeAnchor = (name: string) => name.split(" ").slice(1).join("-");

export function ludemePath(name: string): string {
  const anchor = ludemeAnchor(name);
  return headPath(name.split(" ")[0]) + (anchor && `#${anchor}`);
}

export const typeAnchor = (name: string) => name.replaceAll(" ", "-");
export const typePath = (name: string) => `${TYPES_PATH}#${typeAnchor(name)}`;
export const definePath = (name: string) => `${DEFINES_PATH}#${name}`;
export const fileFormPath = (name: string) => `${FILES_PATH}#${name}`;
