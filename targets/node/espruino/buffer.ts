// On Espruino an ArrayBuffer has a length, and its bytes can be indexed.

const isOwn = (key: string | symbol): key is 'length' =>
  typeof key === 'string' && /^(\d+|length)$/.test(key);

/** As a prototype it sees every index, while the buffer stays one that typed arrays accept. */
const INDEXED = new Proxy(Object.create(ArrayBuffer.prototype) as object, {
  get: (members, key, buffer: ArrayBuffer): unknown =>
    isOwn(key) ? new Uint8Array(buffer)[key] : Reflect.get(members, key, buffer),
  set: (members, key, value, buffer: ArrayBuffer): boolean =>
    isOwn(key)
      ? Reflect.set(new Uint8Array(buffer), key, value)
      : Reflect.set(members, key, value, buffer),
});

export const bufferOf = (bytes: number[] | number): ArrayBuffer =>
  Object.setPrototypeOf(new Uint8Array(bytes as number).buffer, INDEXED) as ArrayBuffer;
