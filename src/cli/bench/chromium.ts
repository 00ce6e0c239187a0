/** Finding the Chromium that the portal's tests and benchmark drive. */
import { delimiter, join } from "node:path";
import { stats } from "../files.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const CHROMIUM_FLAGS = ["--disable-background-networking"];

/** The one that `ASTRAGAL_CHROMIUM` names, or else the first on PATH. */
export function findChromium(): string | undefined {
  const { ASTRAGAL_CHROMIUM, PATH = "" } = process.env;
  const isFile = (file: string) => stats(file)?.isFile();
  if (ASTRAGAL_CHROMIUM === "none") return undefined;
  if (ASTRAGAL_CHROMIUM && !isFile(ASTRAGAL_CHROMIUM))
    throw new Error(`ASTRAGAL_CHROMIUM names ${ASTRAGAL_CHROMIUM}, which is no file.`);
  return (
    ASTRAGAL_CHROMIUM || NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(isFile)
  );
}
