/** The build puts this in place of machines/words.ts. */
export const wordsOf = (bytes: string): Uint16Array =>
  new Uint16Array(E.toUint8Array(bytes).buffer);
