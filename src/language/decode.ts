import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import isUtf8 from "isutf8";

/** The text of a file in UTF-8, in UTF-16 with a byte order mark, or else in Windows-1252. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
