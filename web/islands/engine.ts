/** Starts a player's worker while the page is still being read. */
import { prepareWorker } from "../player/spawn.js";

prepareWorker();
