/** The entries of `(graphics ...)` as plain records. Reading is lenient, as a slip here costs no more than a look. */

import { capital } from "./capital.js";
import { type Colour, colourOf } from "./colours.js";
import { type Form, numberOf, type Syntax } from "./syntax.js";

const ROLE = /^(?:P\d+|Team\d+|Each|Shared|Neutral|All|Mover|Next|Prev|NonMover|Enemy|Friend|Ally|Player|TeamMover)$/;
const SITE_TYPE = /^(?:Cell|Vertex|Edge)$/;
const RELATION = /^(?:All|Adjacent|Orthogonal|Diagonal|OffDiagonal)$/;
const LINE_STYLE = /^(?:Thin|Thick|Hidden)/;

const numbersOf = (syntax: Syntax | undefined): number[] | undefined =>
  syntax?.kind === "list" ? syntax.items.flatMap((item) => numberOf(item) ?? []) : undefined;

/** An entry's arguments, found by label, or else by what they look like. */
class Arguments {
  /** The labels that have been looked for. */
  readonly asked = new Set<string>();

  constructor(private readonly items: readonly Syntax[]) {}

  all(label?: string): Syntax[] {
    if (label !== undefined) this.asked.add(label);
    return this.items.filter((item) => item.label === label);
  }

  string(label?: string, nth = 0): string | undefined {
    return this.all(label).flatMap((item) => (item.kind === "string" ? item.text : []))[nth];
  }

  number(label?: string): number | undefined {
    return this.all(label).flatMap((item) => numberOf(item) ?? [])[0];
  }

  list(label?: string): readonly Syntax[] {
    return this.all(label).find((item) => item.kind === "list")?.items ?? [];
  }

  colour(label?: string): Colour | undefined {
    return this.all(label).flatMap((item) => colourOf(item) ?? [])[0];
  }

  flag(label?: string): boolean | undefined {
    const word = this.words(label).find((text) => text === "True" || text === "False");
    return word === undefined ? undefined : word === "True";
  }

  word(pattern: RegExp, label?: string): string | undefined {
    return this.words(label).find((text) => pattern.test(text));
  }

  /** The first word that is neither a role nor a site type: a style, or a part of the board. */
  keyword(): string | undefined {
    return this.words().find((text) => !ROLE.test(text) && !SITE_TYPE.test(text));
  }

  /** A rule, such as a region, that only the compiler can give a value. */
  rule(): Form | undefined {
    return this.all().find((item): item is Form => item.kind === "form" && item.head !== "colour");
  }

  private words(label?: string): string[] {
    return this.all(label).flatMap((item) =>
      item.kind === "word" && /^[a-z]/i.test(item.text) ? capital(item.text) : [],
    );
  }
}

/** Which pieces an entry is about. What is left out matches all. */
const pieces = (args: Arguments, piece = args.string()) => ({
  role: args.word(ROLE),
  piece,
  container: args.number("container"),
  state: args.number("state"),
  value: args.number("value"),
});

function siteNumbers(args: Arguments, many?: string, one?: string): number[] | undefined {
  const site = args.number(one);
  return numbersOf(args.all(many).find(({ kind }) => kind === "list")) ?? (site === undefined ? undefined : [site]);
}

const sites = (args: Arguments) => ({
  role: args.word(ROLE),
  siteType: args.word(SITE_TYPE),
  sites: siteNumbers(args),
  region: args.rule(),
});

const placement = (args: Arguments) => ({
  scale: args.number("scale"),
  offsetX: args.number("offsetX"),
  offsetY: args.number("offsetY"),
});

const picture = (args: Arguments, image = args.string("image")) => ({
  image,
  text: args.string("text"),
  fill: args.colour("fillColour"),
  edge: args.colour("edgeColour"),
  ...placement(args),
  scaleX: args.number("scaleX"),
  scaleY: args.number("scaleY"),
  rotation: args.number("rotation"),
});

const piecePicture = (args: Arguments) => ({ ...pieces(args), ...picture(args) });
const pieceName = (args: Arguments) => ({ ...pieces(args), piece: args.string("piece"), name: args.string() });
const toggle = (args: Arguments) => ({ on: args.flag() ?? true });

const READERS = {
  "board Style": (args) => ({ style: args.keyword(), fillsCells: args.flag("replaceComponentsWithFilledCells") }),
  "board Colour": (args) => ({ part: args.keyword(), colour: args.colour() }),
  "board StyleThickness": (args) => ({ part: args.keyword(), thickness: args.number() }),
  "board Checkered": toggle,
  "board Background": (args) => picture(args),
  "board Foreground": (args) => picture(args),
  "board Placement": placement,
  "player Colour": (args) => ({ role: args.word(ROLE), colour: args.colour() }),
  "player Name": (args) => ({ role: args.word(ROLE), name: args.string() }),
  "piece Colour": (args) => ({
    ...pieces(args),
    fill: args.colour("fillColour"),
    stroke: args.colour("strokeColour"),
    secondary: args.colour("secondaryColour"),
  }),
  "piece Scale": (args) => ({
    ...pieces(args),
    scale: args.number(),
    scaleX: args.number("scaleX"),
    scaleY: args.number("scaleY"),
  }),
  "piece Rotate": (args) => ({ ...pieces(args), degrees: args.number("degrees") }),
  "piece Style": (args) => ({ ...pieces(args), style: args.keyword() }),
  "piece Families": (args) => ({ families: args.list().flatMap((item) => (item.kind === "string" ? item.text : [])) }),
  "piece Background": piecePicture,
  "piece Foreground": piecePicture,
  "piece Rename": pieceName,
  "piece ExtendName": pieceName,
  "piece AddStateToName": pieceName,
  "region Colour": (args) => ({
    name: args.string(),
    ...sites(args),
    regionType: args.word(SITE_TYPE, "regionSiteType"),
    colour: args.colour(),
    scale: args.number("scale"),
  }),
  "show Symbol": (args) => ({
    name: args.string(undefined, args.string("text") === undefined ? 1 : 0),
    ...sites(args),
    ...picture(args, args.string("text") === undefined ? args.string() : undefined),
  }),
  "show Line": (args) => ({
    lines: args.list().map((line) => numbersOf(line) ?? []),
    siteType: args.word(SITE_TYPE),
    style: args.word(LINE_STYLE),
    colour: args.colour(),
    scale: args.number("scale"),
    curve: numbersOf(args.all("curve").at(0)),
    isBezier: args.word(/^Bezier$/) !== undefined,
  }),
  "show Edges": (args) => ({
    edges: args.word(/^(?:Inner|Outer|Interlayer)$/),
    relation: args.word(RELATION),
    joinsCells: args.flag("connection"),
    style: args.word(LINE_STYLE),
    colour: args.colour(),
  }),
  "show Check": (args) => ({ role: args.word(ROLE), piece: args.string() }),
  "show Piece": (args) => ({
    shows: args.keyword(),
    role: args.word(ROLE),
    piece: args.string(),
    location: args.word(/^(?:None|CornerLeft|CornerRight|Top|Middle)$/),
  }),
  "show Score": (args) => ({ when: args.keyword(), role: args.word(ROLE), score: args.rule(), suffix: args.string() }),
  "show AsHoles": (args) => ({ sites: siteNumbers(args), shape: args.keyword() }),
  "show Pits": toggle,
  "show Hints": toggle,
  "show LocalStateHoles": toggle,
  "show PlayerHoles": toggle,
  "show RegionOwner": toggle,
  "show Cost": toggle,
  "no Board": toggle,
  "no Curves": toggle,
  "no Sunken": toggle,
  "hand Placement": (args) => ({ role: args.word(ROLE), ...placement(args), vertical: args.flag("vertical") }),
  stackType: (args) => ({
    role: args.word(ROLE),
    container: args.string(),
    // A number before the style picks a container, and one after it is a scale.
    containerIndex: numberOf(args.all().find((item) => item.kind === "word" && !ROLE.test(item.text))),
    sites: siteNumbers(args, "sites", "site"),
    state: args.number("state"),
    value: args.number("value"),
    style: args.keyword(),
    scale: numberOf(args.all().at(-1)),
    limit: args.number("limit"),
  }),
} satisfies Record<string, (args: Arguments) => object>;

type Readers = typeof READERS;

/** One entry. `kind` is its head and first word, or `"other"` if it has no record of its own. */
export type Graphic =
  | { [K in keyof Readers]: Readonly<{ kind: K; form: Form } & ReturnType<Readers[K]>> }[keyof Readers]
  | { readonly kind: "other"; readonly form: Form };

export type GraphicOf<K extends Graphic["kind"]> = Extract<Graphic, { kind: K }>;

const isKind = (name: string): name is keyof Readers => Object.hasOwn(READERS, name);

export function readGraphic(form: Form): Graphic {
  const first = form.items.at(0);
  const worded = `${form.head} ${first?.kind === "word" ? capital(first.text) : ""}`;
  const kind = isKind(worded) ? worded : form.head;
  if (!isKind(kind)) return { kind: "other", form };
  const args = new Arguments(form.items.slice(kind === worded ? 1 : 0));
  return { kind, form, ...READERS[kind](args) } as Graphic;
}

/** Each kind of entry, with the labels that it reads. */
export function graphicLabels(): ReadonlyMap<string, ReadonlySet<string>> {
  return new Map(
    Object.entries(READERS).map(([kind, reader]) => {
      const args = new Arguments([]);
      reader(args);
      return [kind, args.asked];
    }),
  );
}
