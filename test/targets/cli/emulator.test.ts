import { onUnicorn } from '../../support/firmware.ts';
import { statecade } from '../../support/command.ts';

const SCENARIO = 'test/scenarios/simon.txt';
const HOW_TO_GET_IMAGE = /espruino\.com\/Download.*--firmware.*STATECADE_FIRMWARE/;
const HOW_TO_GET_LIBRARY = /apt install libunicorn2.*STATECADE_UNICORN/;

const runWith = (args, variables) =>
  statecade(args, { env: { STATECADE_FIRMWARE: '', ...variables } });

describe.each(['run --target firmware', 'profile'])('%s', (command) => {
  const args = [...command.split(' '), SCENARIO];

  test('says how to get both the image and the library when it has neither', async () => {
    const { status, stdout, stderr } = await runWith(args, { STATECADE_UNICORN: 'missing' });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(HOW_TO_GET_IMAGE);
    expect(stderr).toMatch(HOW_TO_GET_LIBRARY);
    expect(stderr).not.toMatch(/^ +at /m);
  });

  test('asks only for the library when it is given an image', async () => {
    const { status, stderr } = await runWith([...args, '--firmware', 'pico.bin'], {
      STATECADE_UNICORN: 'missing',
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(HOW_TO_GET_LIBRARY);
    expect(stderr).not.toMatch(HOW_TO_GET_IMAGE);
  });

  onUnicorn(`"${command}" without an image`, () => {
    test('asks only for the image', async () => {
      const { status, stderr } = await runWith(args);
      expect(status).toBe(1);
      expect(stderr).toMatch(HOW_TO_GET_IMAGE);
      expect(stderr).not.toMatch(HOW_TO_GET_LIBRARY);
    });

    test('refuses a file that is not the firmware', async () => {
      const { status, stderr } = await runWith(args, { STATECADE_FIRMWARE: 'package.json' });
      expect(status).toBe(1);
      expect(stderr).toContain('package.json is not Espruino for the Pico');
    });
  });
});

test('the Node target needs neither', async () => {
  const { status, stdout } = await runWith(['run', '--seed', '1', SCENARIO], {
    STATECADE_UNICORN: 'missing',
  });
  expect(status).toBe(0);
  expect(stdout).toContain('You made top 5');
});
