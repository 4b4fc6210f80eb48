// `NRF`: the board as a Bluetooth peripheral, which one phone or computer can connect to.
import type { Callback } from '../boot.ts';
import { bufferOf } from '../buffer.ts';
import { bytesOf, isObject, type Fields } from '../data.ts';
import type { Interpreter } from '../interpreter.ts';
import { batteryPercent, nothing, objectOf } from './objects.ts';

const [OWN_ADDRESS, OTHER_ADDRESS] = ['c0:00:00:00:00:01', 'c0:00:00:00:00:02 random'];
/** Bluetooth's code for a connection that the other end has closed, and for one that we have. */
const [BY_THEM, BY_US] = [19, 22];
/** What a coin cell gives at 0 %, and how much more at 100 %. */
const [FLAT_VOLTS, FULL_VOLTS] = [2.2, 0.6];

type Services = Record<string, Record<string, Fields>>;

/** A number as a key has become decimal text. */
const uuidOf = (key: string): string =>
  /^\d+$/.test(key) ? `0x${(+key).toString(16).toUpperCase().padStart(4, '0')}` : key;

const mapped = <T>(fields: Record<string, T>, change: (value: T) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [uuidOf(key), change(value)]));

/** An advertisement is services with their data, or raw bytes, or a list of either. */
function advertisementOf(data: unknown): unknown {
  if (isObject(data)) return mapped(data, (value) => bytesOf(value ?? []));
  return Array.isArray(data) && typeof data[0] === 'object'
    ? data.map(advertisementOf)
    : bytesOf(data ?? []);
}

export function nrfOn(boot: Interpreter): object {
  const { board, clock, ports } = boot;
  const radio = boot.circuit.builtIn('radio');
  const shown: Fields = {};
  let services: Services = {};
  let [isAwake, isConnected] = [true, false];

  function review(reason = BY_THEM): void {
    if (isConnected === (isAwake && !!radio?.controls.connected)) return;
    ports.setLinked((isConnected = !isConnected));
    if (isConnected) NRF.emit('connect', OTHER_ADDRESS);
    else NRF.emit('disconnect', reason);
  }

  function disconnect(): void {
    if (!isConnected) return;
    isAwake = false;
    review(BY_US);
    isAwake = true;
    boot.circuit.set('radio', 'connected', 0);
  }

  const showServices = (): void =>
    void (shown.services = mapped(services, (service) => mapped(service, ({ value }) => value)));

  function write(byte: number): void {
    for (const each of Object.values(services).flatMap((service) => Object.values(service))) {
      if (!each.writable) continue;
      each.value = [byte];
      const onWrite = each.onWrite as Callback | undefined;
      if (onWrite) clock.queueJob(() => onWrite({ data: bufferOf([byte]) }));
    }
    showServices();
  }

  const NRF = objectOf(
    boot,
    'NRF',
    {
      setAdvertising(data: unknown, options?: Fields): void {
        shown.advertising = advertisementOf(data);
        if (typeof options?.name === 'string') shown.name = options.name;
        if (options?.manufacturerData) shown.manufacturerData = bytesOf(options.manufacturerData);
      },
      setServices(given: Services = {}): void {
        const copy = (service: Services[string]): Fields =>
          mapped(service, (each) => ({ ...each, value: bytesOf(each.value ?? []) }));
        services = mapped(given, copy) as Services;
        showServices();
      },
      updateServices(given: Services): void {
        for (const [service, changes] of Object.entries(given)) {
          for (const [key, { value }] of Object.entries(changes)) {
            const each = services[uuidOf(service)]?.[uuidOf(key)];
            if (!each)
              throw new Error(`NRF.setServices has made no ${uuidOf(key)} in ${uuidOf(service)}.`);
            if (value !== undefined) each.value = bytesOf(value);
          }
        }
        showServices();
      },
      nfcURL: (url?: string) => void (url ? (shown.nfc = url) : delete shown.nfc),
      disconnect,
      sleep: () => (disconnect(), void (isAwake = false)),
      wake: () => ((isAwake = true), review()),
      getAddress: () => OWN_ADDRESS,
      getSecurityStatus: () => ({ connected: isConnected, advertising: isAwake && !isConnected }),
      ...(board.parts.includes('battery') && {
        getBattery: () => FLAT_VOLTS + (FULL_VOLTS * batteryPercent(boot)) / 100,
      }),
      ...{ setTxPower: nothing, setConnectionInterval: nothing, setLowPowerConnection: nothing },
    },
    { unheard: 'advertising bond passkey security mtu phy phy_req HID CTS NFCon NFCoff NFCrx' },
  );

  if (radio) {
    radio.show = () => (isAwake ? { ...shown } : { asleep: true });
    radio.onSet = (control) =>
      control === 'connected' ? review() : isConnected && write(radio.controls.written);
    // Whoever was connected before a restart comes back.
    if (radio.controls.connected) clock.queueJob(() => review());
  }
  return NRF;
}
