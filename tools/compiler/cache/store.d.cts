export const MOST_BYTES: number;
export function digestOf(...parts: (string | Uint8Array)[]): string;
export function isCacheOn(): boolean;
/** `key` is a digest. */
export function readEntry(key: string): unknown;
/** Keeps an entry from being the next to go. */
export function touchEntry(key: string): void;
export function writeEntry(key: string, value: unknown): void;
