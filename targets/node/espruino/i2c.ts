// I2C, in hardware and in software.
import { IDLE_BYTE } from '../circuit/circuit.ts';
import type { Chip } from '../circuit/part-type.ts';
import type { Boot, Globals } from './boot.ts';
import { busesOf, busFor, pinFor, takeAnyPins, takePins, type BusPins } from './bus.ts';
import { bytesOf, integerOf, isObject, optionsOf } from './data.ts';
import { InternalError } from './errors.ts';

const SOFT_MODES = { scl: 'opendrain_pullup', sda: 'opendrain_pullup' };
/** A read goes on the stack, which is about this large. */
const LONGEST_READ = 22_000;

export function i2cOn(boot: Boot): Globals {
  const hardware = new Map<object, string>();

  class I2C {
    #pins: BusPins = {};

    static find(pin: unknown): unknown {
      return buses[busFor(boot, 'I2C', pin) ?? ''];
    }

    setup(given?: unknown): void {
      const bus = hardware.get(this);
      const options = optionsOf(given, 'scl sda bitrate', `${bus ?? 'I2C'}.setup`);
      if ('bitrate' in options && integerOf(options.bitrate) < 100)
        throw new Error("I2C's bitrate must be at least 100.");
      if (bus) takePins(boot, bus, options, 'af_opendrain');
      else this.#pins = takeAnyPins(boot, options, SOFT_MODES);
    }

    writeTo(address: unknown, ...data: unknown[]): void {
      const bytes = bytesOf(data);
      if (bytes.length) this.#chipAt(address, bytes.length)?.write?.(bytes);
    }

    readFrom(address: unknown, count: unknown): Uint8Array | undefined {
      const length = integerOf(count);
      if (length <= 0) return undefined;
      if (length > LONGEST_READ) throw new Error(`${length} bytes are too many for one read.`);
      const given = (this.#chipAt(address, length)?.read?.() ?? [])[Symbol.iterator]();
      return Uint8Array.from({ length }, () => (given.next().value as number) ?? IDLE_BYTE);
    }

    readReg(address: unknown, register: unknown, count: unknown): Uint8Array | undefined {
      this.writeTo(address, integerOf(register));
      return this.readFrom(address, count);
    }

    #chipAt(given: unknown, length: number): Chip | undefined {
      const address = integerOf(isObject(given) ? given.address : given) & 0x7f;
      const bus = hardware.get(this);
      if (!bus) {
        const { scl, sda } = this.#pins;
        // In software, Espruino never looks for an acknowledgement.
        if (scl && sda) return boot.circuit.i2c({ sda: sda.name }, address);
        return void boot.complain('This I2C has no pins. Call its setup({scl, sda}) first.');
      }
      const [scl, sda] = [pinFor(boot, bus, 'scl'), pinFor(boot, bus, 'sda')];
      if (!scl || !sda) {
        throw new Error(
          `${bus} has no pins. Call ${bus}.setup({scl, sda}) first, and use its pins for nothing else.`,
        );
      }
      const chip = boot.circuit.i2c({ bus, sda: sda.name }, address);
      if (chip) return chip;
      // It waits for an answer to the address, and then again to each byte.
      boot.watchdog.stall((1 + length) * boot.board.i2cTimeoutMs);
      throw new InternalError(
        `Timeout on ${bus}: nothing answers at 0x${address.toString(16)}. Is it in \`parts\`, and plugged in?`,
      );
    }
  }

  const buses = Object.fromEntries(busesOf(boot, 'I2C').map((name) => [name, new I2C()]));
  for (const [name, bus] of Object.entries(buses)) hardware.set(bus, name);
  return { I2C, ...buses };
}
