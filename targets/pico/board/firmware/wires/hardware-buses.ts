// Joins the chip's I2Cs, SPIs and serial ports to a circuit, while they have their pins.
import type { Circuit } from '../../../../node/circuit/circuit.ts';
import type { I2cSlaves } from '../peripherals/i2c.ts';
import type { SpiWord } from '../peripherals/spi.ts';
import type { Pins } from '../pins.ts';
import { I2cTransfer } from './i2c-transfer.ts';

export function slavesOn(bus: string, pins: Pins, circuit: Circuit): I2cSlaves {
  return new I2cTransfer((address) => {
    const [scl, sda] = [pins.pinOf(bus, 'scl'), pins.pinOf(bus, 'sda')];
    return scl && sda ? circuit.i2c({ bus, sda }, address) : undefined;
  });
}

/** Gives the word that comes back. A signal without a pin is low. */
export function exchangeOn(bus: string, pins: Pins, circuit: Circuit, word: SpiWord): number {
  const [sck, mosi, miso] = ['sck', 'mosi', 'miso'].map((signal) => pins.pinOf(bus, signal));
  if (mosi) pins.sendOn(mosi, word);
  let answer = 0;
  for (let shift = word.bits - 8; sck && shift >= 0; shift -= 8)
    answer |= circuit.spi({ bus, sck }, mosi ? (word.value >> shift) & 0xff : 0) << shift;
  return miso ? answer : 0;
}
