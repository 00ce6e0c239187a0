/** Links within the site are relative, so that it works under any base path. */
import { getContext } from "svelte";

export const ROOT = "root";
export const PATHS = "paths";

/** The way from a page to the site's root: `../../` from `games/tablut/`. */
export const rootFrom = (path: string): string => "../".repeat(path.split("/").length - 1) || "./";

/** For a component of a page, as it is set up: `const to = links()`, then `href={to("games/")}`. */
export function links(): (path: string) => string {
  const root = getContext<string | undefined>(ROOT) ?? document.documentElement.dataset.root;
  return (path) => `${root}${path}`;
}

/** For a component of a page, as it is set up: tells whether the site has a path. A partial build lacks some. */
export function contents(): (path: string) => boolean {
  const paths = getContext<ReadonlySet<string>>(PATHS);
  return (path) => paths.has(path);
}

/** For an island: the whole address of a path of the site. */
export const siteUrl = (path: string): URL => new URL(`${document.documentElement.dataset.root}${path}`, location.href);
