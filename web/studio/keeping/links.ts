/** Rules in the fragment of a link, packed as a match is: `#rules=VERSION.DATA`. */
import { pack, unpack } from "../../player/keeping/links.js";
import { parseJson } from "../../player/keeping/table.js";
import { type Variant, variantOf, variantSchema } from "./drafts.js";

const MARK = "#rules=";
const VERSION = 1;

export const holdsRules = (fragment: string): boolean => fragment.startsWith(MARK);

/** From the site's root. */
export async function studioPath(variant: Variant): Promise<string> {
  return `studio/${MARK}${VERSION}.${await pack(variantOf(variant))}`;
}

export async function rulesIn(fragment: string): Promise<Variant> {
  const [version, data = ""] = fragment.slice(MARK.length).split(".");
  if (Number(version) > VERSION)
    throw new Error(`This link is in format ${Number(version)}, and this Astragal reads format ${VERSION}.`);
  const json = await unpack(data).catch(() => "");
  if (json === undefined) throw new Error("This link holds more text than any game needs.");
  const variant = Number(version) === VERSION && variantSchema.safeParse(parseJson(json)).data;
  if (!variant) throw new Error("This link is damaged. Perhaps only a part of it was copied.");
  return variant;
}
