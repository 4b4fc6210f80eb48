// The module `Wifi`, with one access point that takes any name and password.
import { words } from '../../../../tools/text/words.ts';
import type { Callback } from '../boot.ts';
import type { Fields } from '../data.ts';
import type { Interpreter } from '../interpreter.ts';
import { nothing, objectOf, partOf } from './objects.ts';

const NAMES = `connect disconnect getAPDetails getAPIP getDetails getHostByName getHostname
  getIP getStatus ping restore save scan setAPIP setConfig setHostname setIP setSNTP startAP stopAP`;

const JOINING_MS = 2000;
/** From the block that is kept for examples. */
const ADDRESSES = { ip: '192.0.2.2', netmask: '255.255.255.0', gw: '192.0.2.1' };
const NO_ADDRESSES = { ip: '0.0.0.0', netmask: '0.0.0.0', gw: '0.0.0.0' };
/** ESP-IDF's codes. */
const REASONS = { left: '8', lost: '200', notFound: '201' };

export function wifiOn(boot: Interpreter): object {
  const { clock, alarm } = boot;
  let joined: string | undefined;
  let timer = 0;

  const later = (callback: unknown, ...values: unknown[]): void =>
    void (
      typeof callback === 'function' && clock.queueJob(() => (callback as Callback)(...values))
    );
  const answering =
    (read: () => Fields) =>
    (callback?: unknown): Fields => (later(callback, read()), read());

  function leave(reason: string): void {
    clock.clearTimeout(timer);
    if (joined !== undefined) Wifi.emit('disconnected', { ssid: joined, reason });
    joined = undefined;
  }

  function join(ssid: string, callback: unknown): void {
    // An ESP32 calls back only when it has an address.
    if (!partOf(boot, 'wifi').controls.available)
      return Wifi.emit('disconnected', { ssid, reason: REASONS.notFound });
    Wifi.emit('associated', { ssid: (joined = ssid) });
    later(callback, null);
    Wifi.emit('connected', { ...ADDRESSES });
  }

  const Wifi = objectOf(
    boot,
    'require("Wifi")',
    {
      connect(ssid: unknown, _?: unknown, callback?: unknown): void {
        if (typeof ssid !== 'string')
          throw new Error("Wifi.connect needs the network's name first.");
        leave(REASONS.left);
        timer = alarm(() => join(ssid, callback), JOINING_MS);
      },
      disconnect: (callback?: unknown) => (leave(REASONS.left), later(callback)),
      getIP: answering(() => ({ ...(joined === undefined ? NO_ADDRESSES : ADDRESSES) })),
      getStatus: answering(() =>
        joined === undefined ? { station: 'off' } : { station: 'connected', ssid: joined },
      ),
      setHostname: (_: unknown, callback?: unknown) => later(callback),
      stopAP: (callback?: unknown) => later(callback),
      setConfig: nothing,
    },
    { names: words(NAMES) },
  );

  const part = boot.circuit.builtIn('wifi');
  if (part) {
    part.show = () => ({ network: joined ?? null });
    part.onSet = () => joined !== undefined && leave(REASONS.lost);
  }
  return Wifi;
}
