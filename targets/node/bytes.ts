// Bytes without Node's Buffer, for code that runs in a browser too.

/** A call takes only so many arguments. */
const MOST_ARGUMENTS = 16_384;

/** Espruino's strings hold a byte in each character. */
export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function textOf(bytes: Uint8Array): string {
  // A spread would go through an iterator, which is several times slower.
  if (bytes.length <= MOST_ARGUMENTS)
    return Reflect.apply(String.fromCharCode, undefined, bytes) as string;
  return textOf(bytes.subarray(0, MOST_ARGUMENTS)) + textOf(bytes.subarray(MOST_ARGUMENTS));
}

export const toBase64 = (bytes: Uint8Array): string => btoa(textOf(bytes));

export const fromBase64 = (text: string): Uint8Array => bytesOf(atob(text));

export const areSame = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);
