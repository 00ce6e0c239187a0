/** `Ruleset/Five in a Row (Described)` has the name `Five in a Row` and the type `Described`. */
export function splitHeading(heading: string): { name: string; type?: string } {
  const [, name = heading, type] = /^(?:[^/]*\/)?(.*?)(?: ?\(([^()]*)\))?$/.exec(heading.trim()) ?? [];
  return { name, type };
}
