export { code, DEFINES_NOTE, EXAMPLES_NOTE, exampleSetting, SIGNATURE_NOTE } from "./entries.js";
export { FILE_FORMS } from "./files.js";
export { byName, FAMILIES, firstSentence, giversOf, HEADS, type Named, signatureParts, TYPES } from "./groups.js";
export {
  DEFINES_PATH,
  definePath,
  FILES_PATH,
  headPath,
  ludemeAnchor,
  ludemePath,
  TYPES_PATH,
  typeAnchor,
  typePath,
} from "./places.js";
