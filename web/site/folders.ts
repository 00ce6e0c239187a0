/** Sections of the site that have a page for each folder of a folder of the package. */
import { summaryOf } from "../lud/markdown.js";
import type { Site } from "./route.js";

export interface Folder {
  /** In the package and on the site alike: `studies/tablut/`. */
  readonly path: string;
  readonly title: string;
  readonly lead: string;
  /** Its README, without the title. */
  readonly text: string;
}

/** Those that hold a README and all of `files`. */
export function foldersOf(site: Site, section: string, files: readonly string[]): Folder[] {
  const all = site.list(section);
  const paths = all.flatMap((file) => /^([^/]+\/[^/]+\/)README\.md$/.exec(file)?.[1] ?? []);
  return paths
    .filter((path) => files.every((file) => all.includes(path + file)))
    .map((path) => {
      const text = site.read(`${path}README.md`);
      return { path, ...summaryOf(text), text: text.replace(/^# .*/, "") };
    });
}
