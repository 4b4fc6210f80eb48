// Espruino's errors have a `type` but no `name`, and a TypeError is not an Error.

export function completeErrors(): void {
  const base = Error.prototype;
  base.message = '';
  base.name = 'Error';
  base.toString = function () {
    return this.name + (this.message ? `: ${this.message}` : '');
  };
  const kinds = [TypeError, SyntaxError, ReferenceError];
  ['Type', 'Syntax', 'Reference'].forEach((name, index) => {
    const prototype = kinds[index].prototype as Error & { __proto__: Error };
    prototype.__proto__ = base;
    prototype.name = `${name}Error`;
  });
}

/** `super(message, options)` in a class that extends an error. */
export function startError(error: Error, message?: string, options?: ErrorOptions): Error {
  if (message !== undefined) error.message = `${message}`;
  if (options) error.cause = options.cause;
  return error;
}

export class PolyfillRangeError extends Error {
  override name = 'RangeError';
}
