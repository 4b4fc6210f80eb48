// A machine shares Storage with its own files.
import { loadProject } from '../../../../targets/cli/load-project.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { folderWith } from '../../../support/project.ts';

const LOGGER = `import { assign, createMachine } from 'xstate';
const storage = require('Storage');
export default createMachine({
  context: () => ({ free: storage.getFree(), names: storage.list(), one: require('One').one }),
  on: {
    write: { actions: ({ event }) => storage.write(event.name, 'x', 0, event.size) },
    wipe: { actions: () => storage.list().forEach((name) => storage.erase(name)) },
  },
});`;

let project, build;
beforeAll(async () => {
  const path = folderWith({ 'logger.js': LOGGER, 'modules/One.js': 'exports.one = 1' });
  project = await loadProject(path('logger.js'), { isTrial: true });
  await project.load();
  build = await project.build();
});

const on = (device) => (device.powerOn(), device);
const onMock = async () => on(await project.onMock({}));

test('the room that is left is what an upload leaves, and a byte more does not fit', async () => {
  const device = await onMock();
  const { free, names } = device.frame().context;
  expect(names).toEqual(['One', 'logger', '.bootcde']);
  expect(free).toBeLessThan(49_152 - build.files[0].bytes.length - 3 * 32);
  expect(on(project.onVirtualBoard(build, {})).frame()).toEqual(device.frame());
  device.send({ type: 'write', name: 'log', size: free - 32 });
  expect(Object.keys(device.frame().files)).toEqual(['log']);
  expect(() => device.send({ type: 'write', name: 'log', size: free - 31 })).toThrow(
    /^Unable to find or create file \(Storage is full: "log"/,
  );
});

test.each([
  [{ type: 'write', name: 'logger' }, 'logger'],
  [{ type: 'wipe' }, 'One'],
])('%j would destroy the program', async (event, name) => {
  const device = await onMock();
  expect(() => device.send(event)).toThrow(`"${name}" in Storage is part of the program`);
});

onFirmware('a machine in Storage', (image) => {
  test('has the same room and the same files', async () => {
    const device = project.onFirmware({ image }, {}, build);
    try {
      expect(on(device).frame().context).toEqual((await onMock()).frame().context);
    } finally {
      device.close();
    }
  });
});
