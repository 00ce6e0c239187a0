import { symlinkSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../scratch.test-support.js";
import { programOnPath } from "./programs.js";
import { parsePlayer } from "./spec.js";

const { path, write } = scratchFolder();
const { platform } = process;

describe.skipIf(platform === "win32")("under the rules of Windows", () => {
  beforeEach(() => {
    Object.defineProperty(process, "platform", { value: "win32" });
    vi.stubEnv("PATH", `"${path("bin")}"`);
  });
  afterEach(() => {
    Object.defineProperty(process, "platform", { value: platform });
    vi.unstubAllEnvs();
  });

  it("a .cmd program is found, and not the shell script beside it", () => {
    write("bin/tsx", "");
    const file = write("bin/tsx.cmd", "");
    expect(["tsx", "tsx.cmd", path("bin/tsx")].map(programOnPath)).toEqual([file, file, file]);
    expect(parsePlayer("tsx a&b")).toMatchObject({ kind: "program", file, args: ["a&b"] });
    expect(() => parsePlayer('tsx "a\nb"')).toThrow("line break");
  });

  it("an alias that cannot be followed is found", () => {
    symlinkSync(path("nowhere"), path("bin/python3.exe"));
    expect(programOnPath("python3")).toBe(path("bin/python3.exe"));
  });

  it("a script is no program", () => {
    expect(() => parsePlayer(write("agent.py", ""))).toThrow("cannot be run");
  });
});
