/** Imported before any schema. Zod would otherwise try `eval`, which the site's policy forbids and reports. */
import { config } from "zod";

config({ jitless: true });
