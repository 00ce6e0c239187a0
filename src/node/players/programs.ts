/** Finds programs as the system's own shell would. */
import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { delimiter, extname, join } from "node:path";

/** What Windows can start, in the order of its default PATHEXT. */
const WINDOWS_ENDINGS = [".com", ".exe", ".bat", ".cmd"];

const isWindows = () => process.platform === "win32";

/** Windows runs such a file only through cmd.exe. */
export const isBatchFile = (file: string): boolean => isWindows() && /\.(bat|cmd)$/i.test(file);

function canRun(file: string): boolean {
  try {
    // An alias of the Microsoft Store, such as python3.exe, is a reparse point that `stat` cannot follow.
    if (isWindows()) return !lstatSync(file).isDirectory();
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** A name with a slash is a path, and is not sought on the PATH. */
export function programOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1"));
  const places = /[/\\]/.test(name) ? [name] : folders.map((folder) => join(folder, name));
  const endings = isWindows() && !WINDOWS_ENDINGS.includes(extname(name).toLowerCase()) ? WINDOWS_ENDINGS : [""];
  return places.flatMap((place) => endings.map((ending) => place + ending)).find(canRun);
}
