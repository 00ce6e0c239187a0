/** `npm run bench` */
import { processTerminal } from "../terminal.js";
import { bench } from "./program.js";

// npm runs a script in the package's folder, but paths are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? ".");
process.exitCode = await bench(process.argv.slice(2), processTerminal());
