/** The standard built-ins that Espruino has, by the object that holds them. */
export const BUILT_INS: Readonly<Record<string, string>> = {
  Object: `assign create defineProperties defineProperty entries fromEntries
    getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames getPrototypeOf keys
    setPrototypeOf values`,
  'Object.prototype': '__proto__ hasOwnProperty toString valueOf',
  'Function.prototype': 'apply bind call toString',
  Array: 'isArray',
  'Array.prototype': `concat every fill filter find findIndex forEach includes indexOf join map pop
    push reduce reverse shift slice some sort splice toString unshift`,
  String: 'fromCharCode',
  'String.prototype': `charAt charCodeAt concat endsWith includes indexOf lastIndexOf match padEnd
    padStart repeat replace replaceAll slice split startsWith substr substring toLowerCase toString
    toUpperCase trim valueOf`,
  Number: 'MAX_VALUE MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY',
  'Number.prototype': 'toFixed toString valueOf',
  Math: `abs acos asin atan atan2 ceil cos exp floor log max min pow random round sign sin sqrt tan
    E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2`,
  ArrayBuffer: '',
  'ArrayBuffer.prototype': 'byteLength',
  // What every typed array inherits.
  'Uint8Array.__proto__': '',
  'Uint8Array.prototype.__proto__': `buffer byteLength byteOffset every fill filter find findIndex
    forEach includes indexOf join map reduce reverse set slice some sort subarray toString`,
  globalThis: `Array ArrayBuffer Boolean DataView Error Float32Array Float64Array Function Infinity
    Int16Array Int32Array Int8Array JSON Math NaN Number Object Promise ReferenceError RegExp String
    SyntaxError TypeError Uint16Array Uint32Array Uint8Array Uint8ClampedArray decodeURIComponent
    encodeURIComponent eval globalThis isFinite isNaN parseFloat parseInt undefined`,
};
