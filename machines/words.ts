/**
 * Each two characters as a number, low byte first.
 * The Pico build takes targets/pico/device/words.ts instead, which needs no loop.
 */
export const wordsOf = (bytes: string): Uint16Array =>
  new Uint16Array(bytes.length / 2).map(
    (_, index) => bytes.charCodeAt(2 * index) | (bytes.charCodeAt(2 * index + 1) << 8),
  );
