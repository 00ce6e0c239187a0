/** What only the language server needs. It is apart from `../index.ts`, which `check` loads. */
export { definitionAt, type Heading, headingsOf, mentionsAt, renameAt, type Stretch } from "./navigate.js";
export { type Call, callsAt } from "./signature.js";
