/** Follows every link of a written site, without a browser. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { stats } from "../../src/node/files.js";
import { pagesOf } from "./site.js";

const ROOT = "http://localhost/some/base/";

const idsIn = (document: Document) => new Set(Array.from(document.querySelectorAll("[id]"), ({ id }) => id));

/** One line for each address that leads nowhere, leaves the base path, or is neither the site's nor the web's. */
export function brokenLinks(folder: string): string[] {
  const ids = new Map<string, Set<string>>();
  const sources = new Map<string, string>();
  const faults: string[] = [];
  for (const [path, html] of pagesOf(folder)) {
    const { document } = parseHTML(html);
    ids.set(path, idsIn(document));
    for (const element of document.querySelectorAll("[href], [src], [action]")) {
      const written = element.getAttribute("href") ?? element.getAttribute("src") ?? element.getAttribute("action");
      const { href } = new URL(written ?? "", ROOT + path);
      const isOutward = element.localName === "a" && /^https?:\/\//i.test(written ?? "");
      const isEmbedded = href.startsWith(element.hasAttribute("download") ? "data:" : "data:image/");
      if (href.startsWith(ROOT)) sources.set(href, path);
      else if (!isOutward && !isEmbedded) faults.push(`${path}: ${written}`);
    }
  }
  for (const [href, source] of sources) {
    const { pathname, hash } = new URL(href);
    const file = decodeURIComponent(pathname.replace(/\/$/, "/index.html")).slice(new URL(ROOT).pathname.length);
    // A hash of the form `name=value` is data for a script, such as a shared match.
    const anchor = hash.includes("=") ? "" : decodeURIComponent(hash.slice(1));
    const exists = stats(join(folder, file))?.isFile();
    if (exists && anchor && file.endsWith(".svg") && !ids.has(file))
      ids.set(file, idsIn(parseHTML(readFileSync(join(folder, file), "utf8")).document));
    if (!exists || (anchor && !ids.get(file)?.has(anchor))) faults.push(`${source}: ${href.slice(ROOT.length)}`);
  }
  return faults;
}
