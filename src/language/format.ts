import type { Syntax } from "./syntax.js";

const INDENT = "  ";

/** Writes a tree as `.lud` text. A group that does not fit in `width` columns gets a line for each item. */
export function formatSyntax(syntax: Syntax, width = 100): string {
  const lines: string[] = [];
  const write = (node: Syntax, indent: string): void => {
    const line = oneLine(node, "items" in node ? width - indent.length : Infinity);
    if (line !== undefined || !("items" in node)) {
      lines.push(indent + line);
      return;
    }
    // Words and strings fill their lines, and those that open a form stay with its head.
    let current = indent + opening(node);
    let open = node.kind === "form";
    const flush = () => current && lines.push(current);
    for (const item of node.items) {
      if ("items" in item) {
        flush();
        [current, open] = ["", false];
        write(item, indent + INDENT);
      } else if (open && current.length + opening(item).length < width) {
        current += ` ${opening(item)}`;
      } else {
        flush();
        [current, open] = [indent + INDENT + opening(item), true];
      }
    }
    flush();
    lines.push(indent + closing(node));
  };
  write(syntax, "");
  return lines.join("\n");
}

function opening(node: Syntax): string {
  const label = node.label === undefined ? "" : `${node.label}:`;
  if (node.kind === "form") return `${label}(${node.head}`;
  if (node.kind === "list") return `${label}{`;
  return label + (node.kind === "string" ? `"${node.text.replaceAll('"', '\\"')}"` : node.text);
}

const closing = (node: Syntax) => (node.kind === "form" ? ")" : "}");

/** The node on one line, if it fits in `room` columns. */
function oneLine(node: Syntax, room: number): string | undefined {
  let line = opening(node);
  if ("items" in node) {
    for (const [index, item] of node.items.entries()) {
      if (index > 0 || node.kind === "form") line += " ";
      const part = line.length < room ? oneLine(item, room - line.length) : undefined;
      if (part === undefined) return undefined;
      line += part;
    }
    line += closing(node);
  }
  return line.length <= room ? line : undefined;
}
