/** Lines of at most 16 characters, with '\n' between them. */
export type Lines = string;

/** Breaks text at spaces, and inside any word that is too long for the LCD. */
export const wrap = (text: string): Lines =>
  (text.match(/\S.{0,15}(?!\S)|\S{16}/g) ?? []).map((line) => line.trimEnd()).join('\n');

/** `wrap` for a paragraph in the source, which the Pico build applies ahead of time. */
export const wrapped = ([paragraph]: TemplateStringsArray): Lines =>
  wrap(paragraph.replace(/\s+/g, ' '));
