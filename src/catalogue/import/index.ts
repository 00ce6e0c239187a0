export { DumpError, importDump } from "./dlp.js";
