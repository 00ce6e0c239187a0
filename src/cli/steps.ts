/** The steps of a trace as indented lines. */
import type { TraceStep } from "../driver/index.js";

const MARGIN = 10;

export const marginOf = (place: { readonly line: number } | undefined): string =>
  (place ? `line ${place.line}` : "").padEnd(MARGIN);

export function linesOfSteps(steps: readonly TraceStep[], indent = ""): string[] {
  return steps.flatMap(({ kind, text, result, place, values, steps: inner, omitted }) => {
    const said = result ? `${text}${kind === "test" && !result.includes(" ") ? ":" : ""} ${result}` : text;
    const deeper = `${indent}  `;
    return [
      `  ${marginOf(place)}${indent}${said}${values.length > 0 ? `   [${values.join(", ")}]` : ""}`,
      ...linesOfSteps(omitted ? inner.slice(0, -1) : inner, deeper),
      ...(omitted
        ? [`  ${marginOf(undefined)}${deeper}${omitted} more, then:`, ...linesOfSteps(inner.slice(-1), deeper)]
        : []),
    ];
  });
}
