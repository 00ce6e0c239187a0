/** Where the files that the manual's pages link to lie on the site. */
import { DEFINES_PATH } from "../../../../src/tooling/reference/index.js";
import type { Site } from "../../route.js";

export const GUIDE_PATH = "studio/guide/";

const PAGES = new Map([
  ["docs/studio.md", GUIDE_PATH],
  ["docs/tutorials/README.md", "tutorials/"],
  ["docs/reference/README.md", "ludemes/"],
  ["docs/reference/defines.md", DEFINES_PATH],
]);

/** For a link to `target` in the package's file `from`. */
export function pathOf(site: Site, from: string, target: string): string | undefined {
  const { pathname, hash } = new URL(target, `file:///${from}`);
  const file = pathname.slice(1);
  const tutorial = /^docs\/tutorials\/([\w-]+)\.md$/.exec(file)?.[1];
  const game = site.games.find(({ id }) => file.startsWith(`library/${id}/`));
  const path = PAGES.get(file) ?? (tutorial && `tutorials/${tutorial}/`) ?? (game && `games/${game.id}/`);
  return path && path + hash;
}

export const isWholeGame = (lud: string) => /^\(game "/m.test(lud);
