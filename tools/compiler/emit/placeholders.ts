// Placeholders in generated text, for later steps. No source or literal holds these characters raw.

const OPEN = '\x03';
const CLOSE = '\x04';

export const REFERENCE = /\0(\d+)\0/g;
export const STATEMENT = new RegExp(`(${OPEN}[^${CLOSE}]*${CLOSE})`);

/** Stands for a function that has no name yet. */
export const reference = (index: number): string => `\0${index}\0`;

/** Delimits an expression that may be moved into a shared function. */
export const statement = (code: string): string => `${OPEN}${code};\n${CLOSE}`;
export const isStatement = (code: string): boolean => code.startsWith(OPEN);

export const fillPlaceholders = (code: string, nameOf: (index: number) => string): string =>
  code
    .replaceAll(OPEN, '')
    .replaceAll(CLOSE, '')
    .replace(REFERENCE, (_, index: string) => nameOf(+index));
