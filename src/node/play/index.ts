export { withRecordedGame } from "./recorded.js";
export { SaveFile } from "./save-file.js";
export { blamingSave, readRecord, readSave } from "./saves.js";
export { hintFor, layTable, type Seat, type Table, USUAL_LEVEL, USUAL_SECONDS } from "./table.js";
