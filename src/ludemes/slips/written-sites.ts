/**
 * Finds the sites, by label or by number, and the directions that are written out and that the board lacks. It reads
 * the resolved tree, so the answer does not depend on which rules a build happens to lower.
 */
import type { SiteUse } from "../../board/index.js";
import type { Syntax } from "../../language/index.js";
import type { Runtime } from "../../runtime/index.js";
import type { Use } from "../declaration.js";
import { isCoordinate, labelRange } from "../setup/names.js";

const SITE_TYPES: readonly SiteUse[] = ["Cell", "Vertex", "Edge"];

/** In every ludeme, a parameter of one of these names takes sites, unless `NOT_SITES` lists it. */
const SITE_PARAMS = new Set(["at", "site", "sites", "from", "to", "centre", "origin", "start", "through", "others"]);
const NOT_SITES = new Set(["count Sites", "dice", "path", "surakartaBoard", "results"]);
const OTHER_SITE_PARAMS: Readonly<Record<string, readonly string[]>> = {
  "swap Pieces": ["first", "second"],
  "move Swap Pieces": ["first", "second"],
  "is Crossing": ["first", "second"],
  edge: ["first", "second"],
  "sites Cell": ["index"],
  "sites Edge": ["index"],
  row: ["of"],
  column: ["of"],
  layer: ["of"],
  phase: ["of"],
  track: ["route"],
};
const OWN_TYPES: Readonly<Record<string, SiteUse>> = {
  edge: "Vertex",
  "is Crossing": "Edge",
  "sites Crossing": "Edge",
  "sites Cell": "Cell",
  "sites Edge": "Edge",
};
/** A start rule refuses an unknown `coord:` in either mode, as Ludii does. */
const LABEL_PARAMS = new Set(["coords", "label", "labels"]);
/** These take a label or a name, and tell them apart by their look. */
const LABEL_OR_NAME: Readonly<Record<string, readonly string[]>> = { sites: ["name"], pair: ["key", "value"] };

/** The grammar has these words for directions, and no board has a step in them. */
const EMPTY_DIRECTIONS = new Set(["Angled", "Axial", "Base", "Support"]);

const atomsOf = (syntax: Syntax | undefined) =>
  (syntax?.kind === "list" ? syntax.items : [syntax]).flatMap((one) => (one && "text" in one ? [one] : []));

/** These take a set for its numbers, which need be no sites. */
const NUMBER_READERS = new Set(["array", "set RememberValue", "set Pending", "count Sites", "regionSite", "results"]);
const SET_ALGEBRA = new Set(["sites", "union", "intersection", "difference", "if", "forEach"]);
const SITE_VALUES = new Set(["from", "to", "between", "site", "last From", "last To", "where", "ahead", "coord"]);

/** The sets that stand for plain numbers, as in `(is In (count Pips) (sites {25 30}))`. */
function setsOfNumbers(uses: readonly Use[]): Set<Use> {
  const found = new Set<Use>();
  const take = ({ children }: Use) => {
    for (const child of children.filter(({ ludeme }) => SET_ALGEBRA.has(ludeme.name))) {
      found.add(child);
      take(child);
    }
  };
  for (const use of uses) {
    const { ludeme, written, children } = use;
    const asksOfNumber = ludeme.name === "is In" && written.values && !SITE_VALUES.has(children[0]?.ludeme.name);
    if (asksOfNumber || NUMBER_READERS.has(ludeme.name)) take(use);
  }
  return found;
}

export function checkWrittenSites(rt: Runtime, uses: readonly Use[]): void {
  const numeric = setsOfNumbers(uses);
  for (const use of uses) {
    const { name } = use.ludeme;
    for (const [param, syntax] of Object.entries(use.written)) {
      const takesSites = SITE_PARAMS.has(param) ? !NOT_SITES.has(name) : OTHER_SITE_PARAMS[name]?.includes(param);
      for (const atom of atomsOf(syntax)) {
        rt.span = atom;
        if (atom.kind === "word") {
          if (EMPTY_DIRECTIONS.has(atom.text))
            rt.slip(
              "empty-direction",
              `No step has the direction ${atom.text}.`,
              "Use a direction such as Orthogonal.",
            );
          if (takesSites && !numeric.has(use) && /^\d+$/.test(atom.text)) checkNumber(rt, use, Number(atom.text));
        } else if (LABEL_PARAMS.has(param) || (LABEL_OR_NAME[name]?.includes(param) && isCoordinate(atom.text)))
          checkLabel(rt, use, atom.text);
        else if (takesSites)
          for (const step of atom.text.split(",")) if (/^\d+$/.test(step)) checkNumber(rt, use, Number(step));
      }
    }
  }
  rt.span = undefined;
}

const typeOf = ({ ludeme, args }: Use) =>
  OWN_TYPES[ludeme.name] ??
  SITE_TYPES.find((type) => type === (ludeme.name === "sites Incident" ? args.of : args.type));

function checkLabel(rt: Runtime, use: Use, label: string): void {
  const { topology } = rt.equipment;
  const type = typeOf(use) ?? rt.equipment.use;
  if (topology.siteAt(type, label) !== undefined) return;
  rt.slip("unknown-site", `The board has no ${type.toLowerCase()} at "${label}".`, labelRange(rt.equipment, type));
}

/** Without a type of its own, a number may mean any type of site that the game names. */
function checkNumber(rt: Runtime, use: Use, site: number): void {
  const { topology, allSites, containers, use: usual } = rt.equipment;
  const given = typeOf(use);
  const types = given ? [given] : SITE_TYPES.filter((type) => type === usual || rt.has(type));
  const end = Math.max(containers.length > 1 ? allSites : 0, ...types.map((type) => topology.count(type)));
  if (site >= end) rt.slip("unknown-site", `There is no site ${site}: the sites are numbered from 0 to ${end - 1}.`);
}
