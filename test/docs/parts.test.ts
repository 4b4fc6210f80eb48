// Runs the part and the stand-in that docs/parts.md gives.
import { writeFileSync } from 'node:fs';
import { bundleProgram } from '../../targets/node/program/bundle.ts';
import { replayed } from '../support/machine.ts';
import { folderWith } from '../support/project.ts';
import { typeIn } from './tutorial.ts';

const MACHINE = `
import { assign, createMachine } from 'xstate';
import { BH1750 } from './light';
import { weather } from './weather';

I2C1.setup({ scl: B6, sda: B7 });
const dht = require('DHT22').connect(B3);

function readLux() {
  const [high, low] = I2C1.readFrom(0x23, 2);
  return Math.round((high * 256 + low) / 1.2);
}

export default createMachine({
  context: {},
  on: {
    look: { actions: assign({ lux: readLux }) },
    feel: { actions: ({ self }) => dht.read(({ temp }) => self.send({ type: 'felt', temp })) },
    felt: { actions: assign({ temp: ({ event }) => event.temp }) },
  },
});

export const parts = { light: { part: BH1750, bus: 'I2C1' }, weather };`;

async function contextAfter(steps) {
  const pathOf = folderWith({ 'station.ts': MACHINE });
  typeIn('docs/parts.md', pathOf(), writeFileSync);
  return replayed(await bundleProgram(pathOf('station.ts')), steps).frame().context;
}

test('the light sensor gives its control over I2C', async () => {
  expect(await contextAfter('set light.lux 1000\nsend look')).toEqual({ lux: 1000 });
});

test('the stand-in answers for its module', async () => {
  expect(await contextAfter('set weather.temp -5\nsend feel')).toEqual({ temp: -5 });
});
