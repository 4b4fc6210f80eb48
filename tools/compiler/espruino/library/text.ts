// The methods of strings. Each takes the string as its first argument.

export const trimStart = (text: string): string => `${text}.`.trim().slice(0, -1);

export const trimEnd = (text: string): string => `.${text}`.trim().slice(1);

/** Espruino never finishes padding with nothing. */
export const padStart = (text: string, length: number, pad?: string): string =>
  pad === '' ? text : text.padStart(length, pad);

export const padEnd = (text: string, length: number, pad?: string): string =>
  pad === '' ? text : text.padEnd(length, pad);

export const codePointAt = (text: string, index = 0): number | undefined =>
  index >= 0 && index < text.length ? text.charCodeAt(index) : undefined;

/** Moves the letters of Latin-1 from one case, which starts at `first`, to the other. */
function shiftAccented(text: string, first: number): string {
  let shifted = '';
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // × and ÷ sit among the letters, and ß and ÿ after them.
    const isLetter = code >= first && code < first + 31 && code !== first + 23;
    shifted += String.fromCharCode(isLetter ? code ^ 32 : code);
  }
  return shifted;
}

export const toUpperCase = (text: string): string =>
  shiftAccented(text.toUpperCase(), 0xe0).split('\xdf').join('SS');

export const toLowerCase = (text: string): string => shiftAccented(text.toLowerCase(), 0xc0);
