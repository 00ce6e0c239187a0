/** YAML read against a schema, with every complaint at its line. */
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import type { z } from "zod";
import { type Diagnostic, didYouMean, placeFinder } from "../../language/index.js";
import { CUT_HINT, CUT_MESSAGE, type Cut, cutsIn } from "./comments.js";
import { AliasError, contentOf } from "./content.js";
import { fieldsAt } from "./schema.js";

export interface Finding extends Omit<Diagnostic, "endLine" | "endColumn"> {
  readonly severity: "error" | "warning";
}

export type Path = readonly PropertyKey[];

/** Hints for the slips that prose in YAML invites. */
const HINTS: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Put a text that holds ": " in quotes, or begin it with ">-" and a new line.',
  TAB_AS_INDENT: "Indent with spaces.",
};

/** A longer line is not quoted, since thousands of findings may lie on it. */
const LONGEST_QUOTED = 2000;
/** The search for a near word is linear in the candidates, so only the first findings get one. */
const MOST_HINTED = 100;

export class YamlFile {
  readonly findings: Finding[] = [];
  private readonly text: string;
  private readonly document;
  private placeOf?: ReturnType<typeof placeFinder>;

  /** `knownFields` gives the fields that may stand at a path, to suggest in place of an unknown one. */
  constructor(
    text: string,
    private readonly knownFields: (path: Path) => readonly string[] = fieldsAt,
  ) {
    this.text = text
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n")
      .replaceAll("\u00a0", " ");
    this.document = parseDocument(this.text, { schema: "failsafe", prettyErrors: false, logLevel: "error" });
  }

  /** The content, if it fits the schema. */
  read<T>(schema: z.ZodType<T>): T | undefined {
    const cuts = cutsIn(this.document, this.text);
    // After one fault of syntax, the others are mostly its echoes.
    const [fault] = this.document.errors;
    if (fault) {
      const cut = cuts.findLast(({ offset }) => offset <= fault.pos[0]);
      if (cut) this.add("error", "cut-text", CUT_MESSAGE, cut.offset, CUT_HINT);
      this.add("error", "bad-yaml", `${fault.message}.`, fault.pos[0], HINTS[fault.code]);
      return undefined;
    }
    let result: z.ZodSafeParseResult<T>;
    try {
      result = this.parse(schema, cuts);
    } catch (error) {
      if (!(error instanceof AliasError)) throw error;
      this.add("error", "bad-yaml", error.message, error.offset);
      return undefined;
    }
    const issues = result.error?.issues ?? [];
    // Another version may have other fields, which are then no fault.
    const ofVersion = issues.filter(({ path, code }) => path[0] === "version" && code === "custom");
    for (const issue of ofVersion.length > 0 ? ofVersion : issues) this.explain(issue);
    this.findings.sort((a, b) => a.line - b.line);
    return result.data;
  }

  /** A text that may be cut is taken whole, and reported. Where its field cannot hold that, the rest is a comment. */
  private parse<T>(schema: z.ZodType<T>, cuts: readonly Cut[]): z.ZodSafeParseResult<T> {
    const attempt = () => schema.safeParse(contentOf(this.document) ?? {}, { reportInput: true });
    for (const { scalar, whole } of cuts) scalar.value = whole;
    const result = attempt();
    const refused = new Set(result.error?.issues.map(({ path }) => path.join("\n")));
    // A lone value counts as a list of one.
    const isComment = ({ path }: Cut) => refused.has(path.join("\n")) || refused.has([...path, 0].join("\n"));
    for (const cut of cuts)
      if (isComment(cut)) cut.scalar.value = cut.scalar.source;
      else this.add("error", "cut-text", CUT_MESSAGE, cut.offset, CUT_HINT);
    return cuts.some(isComment) ? attempt() : result;
  }

  /** The closest of `candidates`, as a suggestion. */
  hint(word: string, candidates: Iterable<string>): string | undefined {
    return this.findings.length < MOST_HINTED ? didYouMean(word, candidates) : undefined;
  }

  report(severity: Finding["severity"], code: string, path: Path, message: string, suggestion?: string): void {
    this.add(severity, code, message, this.offsetOf(path, code === "unknown-field"), suggestion);
  }

  private add(severity: Finding["severity"], code: string, message: string, offset: number, suggestion?: string) {
    this.placeOf ??= placeFinder(this.text);
    const { line, column, lineText } = this.placeOf(offset);
    const quoted = lineText.length > LONGEST_QUOTED ? "" : lineText;
    this.findings.push({ severity, code, message, line, column, lineText: quoted, suggestion });
  }

  private explain(issue: z.core.$ZodIssue): void {
    const { path } = issue;
    const name = path.findLast((step) => typeof step === "string");
    if (issue.code === "unrecognized_keys") {
      const fields = this.knownFields(path);
      for (const key of issue.keys) {
        const suggestion = didYouMean(key, fields) ?? `The fields are ${fields.join(", ")}.`;
        this.report("error", "unknown-field", [...path, key], `There is no field "${key}" here.`, suggestion);
      }
    } else if (issue.code === "invalid_type" && issue.input === undefined) {
      this.report("error", "missing-field", path, `The field "${name}" is missing.`);
    } else if (issue.code === "invalid_type") {
      const isText = issue.expected === "string";
      const message = `${name ? `"${name}"` : "The file"} must hold ${isText ? "text" : "fields, as name: value"}.`;
      this.report("error", "bad-value", path, message, isText ? HINTS.BLOCK_AS_IMPLICIT_KEY : undefined);
    } else {
      this.report("error", "bad-value", path, issue.code === "too_small" ? `"${name}" is empty.` : issue.message);
    }
  }

  /** Of the value at `path`, or of the nearest one around it that is written. */
  private offsetOf(path: Path, ofKey: boolean): number {
    let node: unknown = this.document.contents;
    let offset = this.document.contents?.range[0] ?? 0;
    for (const [depth, step] of path.entries()) {
      if (typeof step === "number") node = isSeq(node) ? node.items[step] : node;
      else {
        const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
        node = ofKey && depth === path.length - 1 ? pair?.key : pair?.value;
      }
      if (!isNode(node) || !node.range) break;
      offset = node.range[0];
    }
    return offset;
  }
}
