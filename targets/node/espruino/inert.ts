// What stands for hardware while a file is only being looked at.

/** More uses than this are a loop that waits for the hardware. */
const PATIENCE = 100_000;
let uses = 0;

export const resetInert = (): void => void (uses = 0);

/** A wait ends once it gets the answer that it wants, so in the end every answer is given. */
const primitive = (hint: string): unknown =>
  hint === 'string' ? '' : ++uses > PATIENCE ? uses & 0xff : 0;

/** Whatever is done with it gives itself again. As a number it is 0, and as a list it is empty. */
export const INERT: unknown = new Proxy(function () {}.bind(null), {
  get(_, key): unknown {
    if (key === Symbol.toPrimitive) return primitive;
    if (key === Symbol.iterator) return () => [].values();
    if (key === 'toJSON') return () => null;
    if (key === 'length') return 0;
    return typeof key === 'symbol' ? undefined : INERT;
  },
  set: () => true,
  apply: (): unknown => (++uses > PATIENCE && uses % 101 === 0 ? undefined : INERT),
  construct: (): object => INERT as object,
});
