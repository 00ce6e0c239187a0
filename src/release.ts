/** The `version` of package.json, which code that runs in a browser cannot read. */
export const RELEASE = "0.1.0";
