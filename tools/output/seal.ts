// How a command knows a file for its own, unedited work.
import { createHash } from 'node:crypto';

export type Contents = string | Uint8Array;
export type Origin = 'ours' | 'edited' | 'foreign';

const SEAL = /^(?:<!--|\/\/|#|%%) Statecade seal (\w+)(?: -->)?\r?\n/m;

const COMMENTS: Record<string, (words: string) => string> = {
  js: (words) => `// ${words}`,
  mmd: (words) => `%% ${words}`,
  txt: (words) => `# ${words}`,
};

/** The same after Git has changed the line endings. */
export function fingerprintOf(contents: Contents): string {
  const bytes = Buffer.from(contents).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(bytes, 'latin1').digest('hex').slice(0, 16);
}

/** For a file whose fingerprint is kept in another. */
export function originByFingerprint(found: Contents, kept: string | undefined): Origin {
  if (!kept) return 'foreign';
  return fingerprintOf(found) === kept ? 'ours' : 'edited';
}

/** Ends the text with a comment that holds its fingerprint. */
export function withSeal(name: string, text: string): string {
  const words = `Statecade seal ${fingerprintOf(text)}`;
  return `${text}${COMMENTS[name.split('.').at(-1)!]?.(words) ?? `<!-- ${words} -->`}\n`;
}

export const withoutSeal = (text: string): string => text.replace(SEAL, '');

/** Version 0.1.0 sealed nothing, so `isUnsealedOurs` judges a file that has no seal. */
export function originBySeal(found: Contents, isUnsealedOurs: (text: string) => boolean): Origin {
  const text = Buffer.from(found).toString().replaceAll('\r\n', '\n');
  const [, kept] = SEAL.exec(text) ?? [];
  if (kept) return originByFingerprint(withoutSeal(text), kept);
  return isUnsealedOurs(text) ? 'ours' : 'foreign';
}
