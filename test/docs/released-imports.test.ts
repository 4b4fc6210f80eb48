// Programs import these because the docs of a release told them to, so none may go away.
const RELEASED = {
  'drivers/colours.ts': 'GREEN RED WHITE YELLOW',
  'drivers/events.ts': 'UP RIGHT DOWN LEFT',
  'drivers/hardware.ts': 'connect',
  'machines/icon.ts': 'icon',
  'machines/kit.ts': 'showIcon cycle clamp asChoice',
  'machines/text.ts': 'wrapped',
  'targets/node/config/configure.ts': 'configure',
  'targets/node/config/read-config.ts': 'readConfig',
  'targets/node/flash-memory.ts': 'FlashMemory',
  'targets/node/levels/add-levels.ts': 'addLevels',
  'targets/node/levels/read-level.ts': 'readLevel',
  'targets/node/node-device.ts': 'createNodeDevice',
  'targets/node/scenario/index.ts': 'playScenario parseLine perform',
  'targets/node/scenario/preamble.ts': 'readPreamble',
  'targets/pico/build/espruino-plugin.ts': 'espruino toEspruino',
  'targets/pico/build/index.ts': 'buildPico',
  'targets/pico/build/tokens.ts': 'tokenise detokenise',
  'targets/setup.ts': 'defaultSetup',
  'test/paths/endings.ts': 'readReport',
  'test/paths/kit.ts': 'picture UNSEEN',
};

test.each(Object.entries(RELEASED))('%s still exports %s', async (path, names) => {
  const module = await import(`../../${path}`);
  expect(names.split(' ').filter((name) => module[name] === undefined)).toEqual([]);
});
