/** Sets up a test's position by rewriting the start of the rules, so that all that follows from a set-up holds. */
import type { Game } from "../../engine/index.js";
import { didYouMean, type Form, type Span, type Syntax } from "../../language/index.js";
import { faultAt, type Line, type Setting } from "./parse.js";
import type { Vocabulary } from "./vocabulary.js";

interface Edit extends Span {
  readonly text: string;
}

const flat = (items: readonly Syntax[]) => items.flatMap((item) => (item.kind === "list" ? item.items : item));
const formsIn = (form: Form, head: string): Form[] =>
  flat(form.items).flatMap((item) => (item.kind === "form" && item.head === head ? item : []));

/** What `(set ...)` may set without putting a piece down. */
const FACTS = /^(Score|Amount|Team|Hidden|RememberValue|Cost|Phase)$/;

function places(rule: Syntax | undefined): boolean {
  if (rule?.kind !== "form") return false;
  const first = rule.items.at(0);
  if (rule.head === "forEach") return places(rule.items.at(-1));
  return rule.head !== "set" || !(first?.kind === "word" && FACTS.test(first.text));
}

function placements(game: Game, words: Vocabulary, line: Line): string[] {
  return words.groups(line).flatMap(({ count = 1, piece, sites, marks }) => {
    if (piece === undefined && words.pieces.length !== 1)
      throw faultAt(line, "bad-pieces", "Say which piece it is.", "", `The pieces are ${words.pieces.join(", ")}.`);
    const head = `(place ${game.manifest.features.stacks ? "Stack " : ""}"${piece ?? words.pieces[0]}"`;
    const tail = marks.map(([mark, value]) => ` ${mark}:${value}`).join("");
    const stated = count === 0 ? [] : sites;
    return stated.map(
      ({ type, index }) => `${head} ${type === "Hand" ? "Cell" : type} ${index} count:${count}${tail})`,
    );
  });
}

/** The text of the game with the test's `position`, `start` and `phase` lines worked in. */
export function rewrite(game: Game, words: Vocabulary, settings: readonly Line<Setting>[]): string {
  const { expanded, rules: whole } = game.source;
  const [rules] = formsIn(whole, "rules");
  if (!rules) throw faultAt(settings[0], "no-position", "A match of several games has no position to set up.");
  const written = ({ start, end }: Span) => expanded.slice(start, end);
  const lines = (key: Setting) => settings.filter((line) => line.key === key);

  const [start] = formsIn(rules, "start");
  const isCleared = lines("position").length > 0;
  const own = flat(start?.items ?? []);
  // A loop of no turns places nothing, and yet the game stays one of stacks or counts if its placements made it so.
  const idle = (rule: Syntax) => `(forEach Value min:1 max:0 ${written(rule)})`;
  const steps = [
    ...lines("position").flatMap((line) => placements(game, words, line)),
    ...own.map((rule) => (isCleared && places(rule) ? idle(rule) : written(rule))),
    ...lines("start").map(({ value }) => value),
  ];
  const at = formsIn(rules, "meta").at(0)?.end ?? expanded.indexOf("rules", rules.start) + "rules".length;
  const edits: Edit[] = [];
  if (steps.length > 0)
    edits.push({ start: start?.start ?? at, end: start?.end ?? at, text: ` (start {${steps.join(" ")}})` });

  const phase = lines("phase").at(-1);
  if (phase) {
    const phases = formsIn(rules, "phase");
    const names = phases.map(({ items: [name] }) => (name.kind === "string" ? name.text : ""));
    const chosen = phases[names.indexOf(phase.value)];
    if (!chosen)
      throw faultAt(
        phase,
        "unknown-phase",
        `The game has no phase "${phase.value}".`,
        "",
        didYouMean(phase.value, names),
      );
    // Each player begins in the first phase that is open to them.
    const text = [chosen, ...phases.filter((other) => other !== chosen)].map(written).join(" ");
    edits.push({ start: phases[0].start, end: phases[phases.length - 1].end, text });
  }
  return edits.reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), expanded);
}
