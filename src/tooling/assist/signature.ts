/** Signature help: the ways to write the form around the cursor, and which argument is being written. */
import type { Reading } from "./expectation.js";
import { formHelps, type Help, ludemeHelp } from "./help.js";
import { bodyText } from "./macros.js";
import { isInMetadata } from "./metadata.js";
import { groupsAround, isForm } from "./tree.js";

export interface Call extends Help {
  /** Where each word and slot after the head lies in `signature`. */
  readonly parameters: readonly (readonly [number, number])[];
  /** The index of the one at the cursor. It may lie past the last. */
  readonly active: number;
}

function callOf(help: Help, active: number): Call {
  const written = help.signature.slice(0, help.signature.lastIndexOf(")"));
  const parts = [...written.matchAll(/(?:"[^"]*"|<[^<>]*>|\S)+/g)].slice(1);
  return { ...help, active, parameters: parts.map(({ index, 0: { length } }) => [index, index + length]) };
}

export function callsAt(reading: Reading, offset: number): Call[] {
  const path = groupsAround(reading.top, offset);
  const form = path.findLast(isForm);
  if (!form?.head) return [];
  const macro = reading.macros.calledBy(form);
  const steps = macro || isInMetadata(path) ? [] : reading.stepsAt(form, offset);
  if (steps.length > 0) return steps.map(({ signature, step }) => callOf(ludemeHelp(signature.ludeme), step));
  const helps = formHelps(reading, path);
  if (!macro) return helps.map((help) => ({ ...help, parameters: [], active: 0 }));
  const passed = form.items.filter(({ end }) => end < offset).length;
  if (macro.standard) return [callOf(helps[0], passed)];
  const markers = [...new Set(bodyText(macro).match(/#[1-9]/g))].sort();
  const signature = `(${[`"${macro.name}"`, ...markers].join(" ")})`;
  return [callOf({ signature, doc: `\`${helps[0].signature}\`` }, passed)];
}
