/**
 * Whether the JavaScript or WebAssembly stack ran out. No standard names this error: V8 and JavaScriptCore throw a
 * `RangeError` about the "call stack", and Firefox an `InternalError`, "too much recursion".
 */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);
