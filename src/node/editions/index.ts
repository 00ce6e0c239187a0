export { earlierEditions } from "./stored.js";
