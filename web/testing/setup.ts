/** Gives a run of the tests one folder, where its files share a built site. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    scratch: string;
  }
}

export default function setup(project: TestProject): () => void {
  const scratch = mkdtempSync(join(tmpdir(), "astragal-sites-"));
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true });
}
