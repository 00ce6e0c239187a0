/** What a file of `routes/` gives: pages and other files, each made only when it is asked for. */
import type { Component } from "svelte";
import type { Content, Resource, Site } from "../../src/node/site/index.js";

export type { Resource, Site };

export interface PageOptions<Props> {
  /** From the site's root, with a `/` at the end and none at the start: `games/tablut/`. */
  readonly path: string;
  readonly title: string;
  readonly description?: string;
  /** The files of `web/islands` that it loads, by name. */
  readonly islands?: readonly string[];
  /** What its player needs, to be fetched while the page is read: the rules, and the compiled game if there is one. */
  readonly game?: { readonly rules: string; readonly shipped?: string };
  /** `wide` takes the window's whole width, and `bare` also drops the header and footer. */
  readonly layout?: "wide" | "bare";
  readonly props: () => Props | Promise<Props>;
}

export interface Page extends PageOptions<object> {
  readonly component: Component<object>;
}

export type Route = (site: Site) => Iterable<Page | Resource> | AsyncIterable<Page | Resource>;

/** The component fills `<main>`, and brings its own `<h1>`. */
export const page = <Props extends object>(
  component: Component<Props>,
  options: PageOptions<NoInfer<Props>>,
): Page => ({
  ...options,
  component: component as Component<object>,
});

export const file = (path: string, content: () => Content | Promise<Content>): Resource => ({ path, content });

/** For what many pages need: it is worked out once, when the first of them is made. */
export function perSite<T>(make: (site: Site) => T): (site: Site) => T {
  const made = new WeakMap<Site, { value: T }>();
  return (site) => {
    const found = made.get(site) ?? { value: make(site) };
    made.set(site, found);
    return found.value;
  };
}
