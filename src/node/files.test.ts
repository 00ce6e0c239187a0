import { spawnSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { makeFolder, PACKAGE_ROOT } from "./files.js";
import { scratchFolder } from "./scratch.test-support.js";

const { path } = scratchFolder();

describe("makeFolder", () => {
  it("makes the parents too, and tells whether the folder is new", () => {
    expect([makeFolder(path("a/b")), makeFolder(path("a/b"))]).toEqual([true, false]);
    expect(statSync(path("a/b")).isDirectory()).toBe(true);
  });

  it("comes to an end in a folder that has been deleted", () => {
    const cwd = path("doomed");
    mkdirSync(cwd);
    const script = `
      import { rmdirSync } from "node:fs";
      const { makeFolder } = await import(process.argv[1]);
      rmdirSync(process.argv[2]);
      try { makeFolder("a/b"); } catch {}
      console.log("ended");`;
    const built = pathToFileURL(join(PACKAGE_ROOT, "dist/node/files.js")).href;
    const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script, built, cwd], {
      cwd,
      timeout: 20_000,
    });
    expect(String(stdout)).toBe("ended\n");
  });
});
