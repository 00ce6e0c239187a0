import { cpus } from "node:os";

export const machine = () => `Node ${process.versions.node}, ${cpus().at(0)?.model ?? process.arch}`;
