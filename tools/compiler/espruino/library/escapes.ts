// Escapes for characters outside ASCII, which Espruino garbles in addresses.
import { mapNarrow, wideSize } from './text.ts';

export function utf8(code: number): string {
  let tail = '';
  let room = 0x80;
  for (; code >= room; code >>= 6) {
    tail = String.fromCharCode(0x80 | (code & 63)) + tail;
    room = room === 0x80 ? 32 : room >> 1;
  }
  return String.fromCharCode(tail ? (256 - room * 2) | code : code) + tail;
}

export function encodeComponent(value: unknown): string {
  const bytes = mapNarrow(String(value), utf8);
  let encoded = '';
  for (let at = 0; at < bytes.length; at++) {
    const code = bytes.charCodeAt(at);
    encoded += code < 128 ? encodeURIComponent(bytes[at]) : `%${code.toString(16).toUpperCase()}`;
  }
  return encoded;
}

export function decodeComponent(value: unknown): string {
  const parts = String(value).split('%');
  let decoded = parts.shift()!;
  let bytes = '';
  parts.forEach((part, index) => {
    const code = /^[0-9a-f][0-9a-f]/i.test(part) ? parseInt(part.slice(0, 2), 16) : NaN;
    bytes += String.fromCharCode(code);
    const lead = bytes.charCodeAt(0);
    const isNarrow = lead < 128 || (lead >> 1 === 0x61 && code >> 6 === 2);
    const isWhole = code >= 0 && (isNarrow || wideSize(bytes, 0));
    const goesOn = code >= 128 && part.length === 2 && index < parts.length - 1;
    if (!isWhole && !goesOn) throw new Error('URI malformed');
    if (!isWhole) return;
    if (isNarrow && lead >= 128) bytes = String.fromCharCode(((lead & 3) << 6) | (code & 63));
    decoded += bytes + part.slice(2);
    bytes = '';
  });
  return decoded;
}
