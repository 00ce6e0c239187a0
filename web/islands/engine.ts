/** Starts a player's worker while the page is still being read. */
import { prepareThread } from "../player/spawn.js";

prepareThread();
