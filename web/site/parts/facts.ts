/** A text, or a link: to a `path` of the site, or to a web `address`. */
export type Value = string | { readonly text: string; readonly path?: string; readonly address?: string };

export type Fact = readonly [name: string, values: Value | readonly Value[] | undefined];
