/** Variables that cannot hold what their reader expects. */
import { type Diagnostic, type Form, nameOf, type Syntax, suggest } from "../../language/index.js";
import type { WrittenFile } from "./file.js";

/** What the rules keep: the words that write it and read it, and whether an argument says which is meant. */
const STORES = [
  { writers: ["set Var"], reader: "var", key: "string" },
  { writers: ["set Score", "addScore"], reader: "score", key: "word" },
  { writers: ["set Value"], reader: "value Player", key: "word" },
  { writers: ["set Counter"], reader: "counter" },
  { writers: ["set Pot"], reader: "pot" },
];

/** The variable that a form writes or reads, as its reader is written. */
function accessOf(form: Form): { readonly variable: string; readonly writes: boolean } | undefined {
  const [first] = form.items;
  for (const { writers, reader, key } of STORES) {
    const name = [form.head, `${form.head} ${first?.kind === "word" && first.text}`].find(
      (one) => one === reader || writers.includes(one),
    );
    if (name === undefined) continue;
    const which = form.items.at(name.includes(" ") ? 1 : 0);
    const text = which?.kind === key && which && "text" in which ? which.text : undefined;
    if (key === "word" && text === undefined) return undefined;
    const shown = text === undefined ? "" : key === "string" ? ` "${text}"` : ` ${text}`;
    return { variable: `(${reader}${shown})`, writes: name !== reader };
  }
  return undefined;
}

/** These carry out one part before they work out the next, or only one of their parts. */
const IN_STEPS = new Set(["seq", "do", "while", "if", "priority"]);

/** A write that is worked out but not yet carried out, and the form that joins it to what follows. */
type Pending = ReadonlyMap<string, { readonly writer: Form; readonly joiner: Form }>;

export function variableWarnings(file: WrittenFile): Diagnostic[] {
  const accesses: { form: Form; variable: string; writes: boolean }[] = [];
  const warnings: Diagnostic[] = [];

  /** Gives the writes within `syntax`, which belongs to `owner`. `pending` is absent outside consequences. */
  function visit(syntax: Syntax, owner: Form, outer: Pending | undefined): Map<string, Form> {
    const writes = new Map<string, Form>();
    if (!("items" in syntax)) return writes;
    const form = syntax.kind === "form" ? syntax : owner;
    const access = syntax.kind === "form" ? accessOf(syntax) : undefined;
    const stale = access && !access.writes && outer?.get(access.variable);
    if (access) accesses.push({ form, ...access });
    if (stale) warnings.push(...staleRead(file, form, access.variable, stale));
    const isConsequence = syntax.kind === "form" && syntax.head === "then";
    let pending = isConsequence || (form.head === "apply" && !outer) ? new Map() : outer;
    for (const item of syntax.items)
      for (const [variable, writer] of visit(item, form, pending)) {
        writes.set(variable, writer);
        if (pending && !IN_STEPS.has(form.head)) pending = new Map(pending).set(variable, { writer, joiner: form });
      }
    if (access?.writes) writes.set(access.variable, form);
    return writes;
  }

  visit(file.source.rules, file.source.rules, undefined);
  const named = accesses.filter(({ variable }) => variable.startsWith('(var "'));
  const nameIn = (variable: string) => variable.slice(5, -1);
  const [written, read] = [true, false].map(
    (kind) => new Set(named.filter(({ writes }) => writes === kind).map(({ variable }) => nameIn(variable))),
  );
  // Of two spellings that are each found once, it is the reader that is told.
  const isRead = (meant: string | undefined) => meant && file.written.text.split(`"${meant}"`).length > 2;
  const seen = new Set<string>();
  for (const { form, variable, writes } of named) {
    const name = nameIn(variable);
    const others = writes ? read : written;
    if (others.has(name) || seen.has(name)) continue;
    seen.add(name);
    // Another option may use it, so a name is suspect only if the file has it nowhere else.
    const at = file.phraseOf(form.items[writes ? 1 : 0]);
    const meant = suggest(
      name.slice(1, -1),
      [...others].map((one) => one.slice(1, -1)),
    );
    if (at?.text !== name || file.written.text.split(name).length > 2 || (writes && !isRead(meant))) continue;
    const message = writes
      ? `Nothing reads the variable ${name}.`
      : `Nothing sets the variable ${name}, so it is always -1.`;
    warnings.push(file.misspelling(at, "lone-variable", message, meant && `"${meant}"`));
  }
  return warnings;
}

function staleRead(
  file: WrittenFile,
  reader: Form,
  variable: string,
  by: { writer: Form; joiner: Form },
): Diagnostic[] {
  const [at, joiner] = [file.phraseOf(reader), file.phraseOf(by.joiner)];
  if (!at) return [];
  const { line } = file.source.locate(by.writer);
  const message = `${variable} is read before the change on line ${line} is made: a consequence is worked out whole, and only then carried out.`;
  const suggestion = "To read the new value, use (seq {...}), or give the change a (then ...) of its own.";
  const warning = { ...file.warning(at, "stale-read", message), suggestion };
  const parts = by.joiner.items;
  if (joiner?.text !== "and" || parts.some((part) => part.kind === "form" && part.head === "then")) return [warning];
  const close = { start: joiner.end - 1, end: joiner.end - 1 };
  const title = "Change (and ...) to (seq ...)";
  const open = { start: joiner.items[0].start, end: joiner.items[0].start };
  const braces =
    parts.length > 1
      ? ([
          [open, "{"],
          [close, "}"],
        ] as const)
      : [];
  return [{ ...warning, fix: file.fix(title, [nameOf(joiner), "seq"], ...braces) }];
}
