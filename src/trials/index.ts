export { parseRecording, type Recording, type Replay, replay } from "./replay.js";
