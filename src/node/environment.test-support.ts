/** Runs before each file of tests. Files share a process, so what one sets in the environment must not reach the next. */
import { afterAll, vi } from "vitest";

afterAll(() => void vi.unstubAllEnvs());
