/** Reads a file of rule tests. What a line's words mean depends on the game, and is found out in running it. */
import { didYouMean, LudError, type Place } from "../../language/index.js";

export const FORMAT_VERSION = 1;

const SETTINGS = ["ruleset", "option", "position", "phase", "start"] as const;
const STEPS = ["throw", "play", "undo"] as const;
const CLAIMS = [
  "legal",
  "illegal",
  "moves",
  "sequences",
  "pieces",
  "only",
  "empty",
  "mover",
  "scores",
  "result",
  "ranking",
  "from",
  "sight",
] as const;
/** The lines that name something before their colon, with an example of each. */
const WITH_SUBJECT: Readonly<Record<string, string>> = { from: "from A1: A2 A3", sight: "sight P1: King1 on E1" };
const KEYS: readonly string[] = [...SETTINGS, ...STEPS, ...CLAIMS, "rule", "case"];

export type Setting = (typeof SETTINGS)[number];
export type Step = (typeof STEPS)[number];
export type Claim = (typeof CLAIMS)[number];

export interface Line<Key extends string = string> {
  readonly key: Key;
  /** The `A1` of `from A1: ...`. */
  readonly subject?: string;
  readonly value: string;
  /** Where its value begins. */
  readonly place: Place;
}

export interface RuleTest {
  readonly rule: string;
  /** Which case of the rule it is, if the rule has several. */
  readonly title?: string;
  readonly place: Place;
  /** Those of the file, then the rule, then the case. */
  readonly settings: readonly Line<Setting>[];
  readonly script: readonly Line<Step | Claim>[];
}

/** A fault at a line of a test, or at one word of it. */
export function faultAt(line: Line, code: string, message: string, word = "", suggestion?: string): LudError {
  const column = line.place.column + Math.max(0, line.value.indexOf(word));
  const end = { endLine: line.place.line, endColumn: column + (word || line.value).length };
  return new LudError([{ code, message, ...line.place, column, ...end, ...(suggestion ? { suggestion } : {}) }]);
}

const isOneOf = <Key extends string>(keys: readonly Key[], line: Line): line is Line<Key> =>
  keys.some((key) => key === line.key);
const isScript = (line: Line): line is Line<Step | Claim> => isOneOf([...STEPS, ...CLAIMS], line);

function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((lineText, i) => {
    const written = lineText.replace(/(^|\s)#.*/, "").trimEnd();
    if (written === "") return [];
    const [head = "", key = "", subject] = /^\s*([a-z-]+)(?:\s+([^\s:]+))?\s*:\s*/i.exec(written) ?? [];
    const place = { line: i + 1, column: head.length + 1, lineText };
    return [{ key: key.toLowerCase(), subject, value: written.slice(head.length), place }];
  });
}

function checkHeader(header: Line | undefined): void {
  const line = header ?? { key: "", value: "", place: { line: 1, column: 1, lineText: "" } };
  if (line.key !== "astragal-tests")
    throw faultAt(line, "no-header", `A file of rule tests begins with "astragal-tests: ${FORMAT_VERSION}".`);
  if (line.value !== `${FORMAT_VERSION}`)
    throw faultAt(
      line,
      "tests-version",
      `This is version ${line.value}, and Astragal reads version ${FORMAT_VERSION}.`,
    );
}

function checkForm(line: Line): void {
  const { key, subject, value, place } = line;
  const fail = (message: string, suggestion?: string) => {
    const start = { ...line, place: { ...place, column: place.lineText.search(/\S/) + 1 } };
    throw faultAt(start, "bad-line", message, "", suggestion);
  };
  if (key === "") fail('A line is a word, a colon and the rest, as in "play: A1-A2".');
  if (!KEYS.includes(key))
    fail(`No line begins with "${key}".`, didYouMean(key, KEYS) ?? `The choices are ${KEYS.join(", ")}.`);
  if (key in WITH_SUBJECT && !subject) fail(`A name is missing before the colon, as in "${WITH_SUBJECT[key]}".`);
  if (!(key in WITH_SUBJECT) && subject) fail(`The colon must come straight after "${key}".`);
  if (value === "") fail(`Something must follow "${key}:".`);
}

/** A heading and the lines up to the next. */
interface Block {
  readonly heading: Line;
  readonly settings: Line<Setting>[];
  readonly script: Line<Step | Claim>[];
}

function blocksOf([header, ...lines]: readonly Line[]): Block[] {
  const blocks: Block[] = [{ heading: header, settings: [], script: [] }];
  for (const line of lines) {
    checkForm(line);
    const { settings, script } = blocks[blocks.length - 1];
    const isHeading = line.key === "rule" || line.key === "case";
    if (blocks.length === 1 && (isScript(line) || line.key === "case"))
      throw faultAt(line, "no-rule", 'This belongs under a "rule:" line.');
    if (isHeading) blocks.push({ heading: line, settings: [], script: [] });
    else if (isScript(line)) script.push(line);
    else if (script.length > 0)
      throw faultAt(line, "late-setting", `"${line.key}:" must come before any move or claim.`, "", 'Begin a "case:".');
    else if (isOneOf(SETTINGS, line)) settings.push(line);
  }
  return blocks;
}

/** Throws `LudError`. */
export function parseRuleTests(text: string): RuleTest[] {
  const lines = linesOf(text);
  checkHeader(lines.at(0));
  const [file, ...blocks] = blocksOf(lines);
  if (blocks.length === 0) throw faultAt(file.heading, "no-rule", 'This file has no "rule:" line.');
  let [rule] = blocks;
  return blocks.flatMap((block, i): RuleTest[] => {
    const isCase = block.heading.key === "case";
    if (!isCase) rule = block;
    if (!isCase && blocks.at(i + 1)?.heading.key === "case") return [];
    const parts = isCase ? [file, rule, block] : [file, rule];
    if (block.script.every((line) => isOneOf(STEPS, line)))
      throw faultAt(block.heading, "no-claim", "This test claims nothing.", "", 'Add a line such as "legal: A1-A2".');
    return [
      {
        rule: rule.heading.value,
        title: isCase ? block.heading.value : undefined,
        place: block.heading.place,
        settings: parts.flatMap(({ settings }) => settings),
        script: parts.flatMap(({ script }) => script),
      },
    ];
  });
}
