export { loadGame } from "./load.js";
