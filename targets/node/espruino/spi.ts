// SPI, in hardware and in software.
import type { Boot, Globals } from './boot.ts';
import { busesOf, busFor, pinFor, takeAnyPins, takePins, type BusPins } from './bus.ts';
import { bytesOf, integerOf, optionsOf, reverseByte, textOf } from './data.ts';
import { PinValue } from './gpio.ts';
import { withLacking } from './not-simulated.ts';

const SOFT_MODES = { sck: 'output', miso: 'input', mosi: 'output' };

export function spiOn(boot: Boot): Globals {
  const { gpio } = boot;
  const hardware = new Map<object, string>();

  class SPI {
    #pins?: BusPins;
    #isReversed = false;

    static find(pin: unknown): unknown {
      return buses[busFor(boot, 'SPI', pin) ?? ''];
    }

    setup(given?: unknown): void {
      const bus = hardware.get(this);
      const owner = `${bus ?? 'SPI'}.setup`;
      const options = optionsOf(given, 'sck miso mosi baud mode order bits', owner);
      const { order = 'msb', baud = 100, bits = 8 } = options;
      if (order !== 'msb' && order !== 'lsb') throw new Error("SPI's order is 'msb' or 'lsb'.");
      if (integerOf(baud) < 100) throw new Error("SPI's baud must be at least 100.");
      if (!bus && bits !== 8) boot.lack('SPI with other than 8 bits');
      this.#isReversed = order === 'lsb';
      if (bus) takePins(boot, bus, options);
      this.#pins = bus ? {} : takeAnyPins(boot, options, SOFT_MODES);
    }

    /** What comes back has the form of what went. */
    send(data: unknown, select?: unknown): unknown {
      const bytes = this.#exchange(bytesOf(data), select);
      if (typeof data === 'number' || typeof data === 'boolean') return bytes[0];
      return typeof data === 'string' ? textOf(bytes) : Uint8Array.from(bytes);
    }

    write(...data: unknown[]): void {
      const select = data.at(-1) instanceof PinValue ? data.pop() : undefined;
      this.#exchange(bytesOf(data), select);
    }

    #exchange(bytes: number[], select: unknown): number[] {
      const bus = hardware.get(this);
      // A hardware bus that is used before `setup` takes its usual pins.
      if (bus && !this.#pins) this.setup();
      const [sck, mosi, miso] = ['sck', 'mosi', 'miso'].map((signal) =>
        bus ? pinFor(boot, bus, signal) : this.#pins?.[signal],
      );
      if (bus && !sck && boot.circuit.parts.some(({ entry }) => entry.bus === bus))
        boot.complain(`${bus} has no clock pin, so no part hears it. Give sck to ${bus}.setup.`);
      const inOrder = (byte: number): number => (this.#isReversed ? reverseByte(byte) : byte);
      const wiring = { bus, sck: sck?.name };
      const line = gpio.find(select);
      if (line) gpio.write(line, 0);
      const answers = bytes.map((byte) => {
        const answer = sck ? boot.circuit.spi(wiring, mosi ? inOrder(byte) : 0) : 0;
        return miso ? inOrder(answer) : 0;
      });
      if (line) gpio.write(line, 1);
      return answers;
    }
  }
  withLacking(boot, 'SPI', SPI.prototype, ['send4bit', 'send8bit']);

  const buses = Object.fromEntries(busesOf(boot, 'SPI').map((name) => [name, new SPI()]));
  for (const [name, bus] of Object.entries(buses)) hardware.set(bus, name);
  return { SPI, ...buses };
}
