export const pin = (name: string): Pin => new Pin(name);

/** A fixed mode also saves Espruino from setting the pin up again at each write. */
export function output(name: string): Pin {
  const result = pin(name);
  pinMode(result, 'output');
  digitalWrite(result, 0);
  return result;
}
