/** What the service worker keeps from the start. Paths are from the site's root. */
export interface Plan {
  /** Changes with the scripts and styles. */
  readonly version: string;
  /** Files that never change under their names. */
  readonly assets: readonly string[];
  readonly pages: readonly string[];
}
