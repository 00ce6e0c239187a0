/** The browser for the tests. */
import { findChromium } from "../../src/cli/bench/chromium.js";

export const chromiumPath = findChromium();

export const NO_CHROMIUM = "No Chromium was found on PATH or named in ASTRAGAL_CHROMIUM";
