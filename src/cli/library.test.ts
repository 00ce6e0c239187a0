/** Every bundled game keeps its written rules, and survives random play in every ruleset. */
import { describe, expect, it } from "vitest";
import { bundledIds } from "../node/files.js";
import { call, json } from "./terminal.test-support.js";

describe.each(bundledIds())("%s", { timeout: 120_000 }, (id) => {
  it("passes its rule tests", async () => {
    expect(await call(["test", id, "--quiet"])).toMatchObject({ err: "", code: 0 });
  });

  it("passes check in every ruleset", async () => {
    const { files } = await json("check", id, "--playouts", "1", "--strict");
    expect(files).toMatchObject([{ problems: [], ok: true }]);
  });
});
