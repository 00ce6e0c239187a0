/** YAML read against a schema, with every complaint at its line. */
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import type { z } from "zod";
import { placeFinder } from "../../language/error.js";
import { type Diagnostic, didYouMean } from "../../language/index.js";
import { fieldsAt } from "./schema.js";

export interface Finding extends Diagnostic {
  readonly severity: "error" | "warning";
}

export type Path = readonly PropertyKey[];

/** Hints for the slips that prose in YAML invites. */
const HINTS: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Put a text that holds ": " in quotes, or begin it with ">-" and a new line.',
  TAB_AS_INDENT: "Indent with spaces.",
};

export class YamlFile {
  readonly findings: Finding[] = [];
  private readonly text: string;
  private readonly document;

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
    // After one fault of syntax, the others are mostly its echoes.
    const [fault] = this.document.errors;
    if (fault) {
      this.add("error", "bad-yaml", `${fault.message}.`, fault.pos[0], HINTS[fault.code]);
      return undefined;
    }
    let content: unknown;
    try {
      content = withoutBlanks(this.document.toJS());
    } catch (error) {
      this.add("error", "bad-yaml", `Its aliases cannot be followed: ${(error as Error).message}.`, 0);
      return undefined;
    }
    const result = schema.safeParse(content ?? {}, { reportInput: true });
    const issues = result.error?.issues ?? [];
    // Another version may have other fields, which are then no fault.
    const ofVersion = issues.filter(({ path, code }) => path[0] === "version" && code === "custom");
    for (const issue of ofVersion.length > 0 ? ofVersion : issues) this.explain(issue);
    this.findings.sort((a, b) => a.line - b.line);
    return result.data;
  }

  report(severity: Finding["severity"], code: string, path: Path, message: string, suggestion?: string): void {
    this.add(severity, code, message, this.offsetOf(path, code === "unknown-field"), suggestion);
  }

  private add(severity: Finding["severity"], code: string, message: string, offset: number, suggestion?: string) {
    this.findings.push({ severity, code, message, ...placeFinder(this.text)(offset), suggestion });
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

/** A field left empty counts as not given. */
function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (value === null || value === "") return undefined;
  if (typeof value !== "object") return value;
  const fields = Object.entries(value).map(([key, field]) => [key, withoutBlanks(field)]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}
