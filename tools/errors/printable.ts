const LONGEST_QUOTE = 40;

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Escapes, as JSON would, every character that a terminal would obey instead of showing. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) => char.split('').map(escapeUnit).join(''));

/** A user's text, fit to stand in a message. */
export const quote = (text: string): string =>
  printable(
    JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text),
  );
