import type { LogEntry } from '../node/session/protocol.ts';

export const LOG_LIMIT = 500;

/** Adds entries to a bounded log. After a seek they replace those from their first index on. */
export function mergeLog(log: LogEntry[], entries: LogEntry[]): LogEntry[] {
  const from = entries[0]?.index ?? Infinity;
  return [...log.filter(({ index }) => index < from), ...entries].slice(-LOG_LIMIT);
}
