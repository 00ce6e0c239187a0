/** Remarks for the user from code that is far from the caller who shows them. Without a listener they are dropped. */
import { AsyncLocalStorage } from "node:async_hooks";

const listener = new AsyncLocalStorage<(text: string) => void>();

export const withNotices = <T>(onNotice: (text: string) => void, work: () => T): T => listener.run(onNotice, work);

export const notify = (text: string): void => listener.getStore()?.(text);

/** `done` runs from 0 to 1. The note is made only if it is shown. */
export type OnProgress = (done: number, note: () => string) => void;
