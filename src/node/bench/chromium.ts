/** The Chromium that the portal's tests and benchmark drive. */
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { stats } from "../files.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const NO_CHROMIUM = "No Chromium is on PATH or named in ASTRAGAL_CHROMIUM";

/** The one that `ASTRAGAL_CHROMIUM` names, or else the first on PATH, or else the one that Playwright installed. */
export function findChromium(): string | undefined {
  const { ASTRAGAL_CHROMIUM: named, PATH = "" } = process.env;
  const isFile = (file: string) => stats(file)?.isFile();
  if (named === "none") return undefined;
  if (named && !isFile(named)) throw new Error(`ASTRAGAL_CHROMIUM names ${named}, which is no file.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return named || [...onPath, chromium.executablePath()].find(isFile);
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
