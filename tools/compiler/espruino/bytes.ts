// Espruino's strings are bytes: a character up to 255 is one, and any other is its bytes in UTF-8.

const WIDE = /[\u0100-\uffff]+/g;
const WIDE_BYTES = /[\xc4-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

export const asBytes = (text: string): string =>
  text.replace(WIDE, (wide) =>
    Array.from(new TextEncoder().encode(wide), (byte) => String.fromCharCode(byte)).join(''),
  );

/** Bytes that only look like UTF-8 stay as they are, so `asBytes` gives them all back. */
export const fromBytes = (bytes: string): string =>
  bytes.replace(WIDE_BYTES, (wide) => {
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      Uint8Array.from(wide, (char) => char.charCodeAt(0)),
    );
    return asBytes(text) === wide ? text : wide;
  });
