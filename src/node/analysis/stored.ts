import type { Analysis, Comparison } from "../../analysis/index.js";
import { parseResult } from "../../analysis/index.js";
import { ValueError } from "../../catalogue/index.js";
import { decode } from "../../language/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { readBytes } from "../files.js";

const MOST_BYTES = 100_000_000;

export const isResultFile = (name: string): boolean => /\.json$/i.test(name);

export function readResult(file: string): Analysis | Comparison {
  try {
    return parseResult(decode(readBytes(file, MOST_BYTES)));
  } catch (error) {
    throw error instanceof ValueError ? InputError.of("bad-result", error.message, { file }) : error;
  }
}
