// Which folders may import which. docs/internals/architecture.md has the reasons.

/**
 * The folders inside each folder, lowest first. One may import those before it and no others, so
 * there can be no cycle. Folders that share a place are strangers to each other.
 */
const LAYERS = {
  '.': ['drivers', 'machines', 'targets', 'bench', 'test'],
  drivers: ['save', 'espruino'],
  machines: ['save', 'screens sequence-actor snake-actor', 'games'],
  tools: ['errors', 'output text', 'chart', 'compiler debugger explorer'],
  'tools/chart': ['diagram studio', 'export'],
  'tools/compiler': ['cache runtime', 'types', 'locations', 'espruino', 'read', 'check', 'emit'],
  'tools/compiler/espruino': ['library', 'regex', 'polyfills', 'jit keys', 'passes', 'check split'],
  targets: ['boards', 'node', 'pico', 'banglejs2', 'web', 'paths', 'project', 'cli'],
  'targets/node': [
    'circuit json mocks save',
    'espruino',
    'parts',
    'game-ids levels',
    'config scenario',
    'session terminal',
    'server',
  ],
  'targets/banglejs2': ['device', 'build', 'board'],
  'targets/pico': ['device wiring', 'build', 'board flasher', 'monitor'],
  'targets/pico/board': ['chips', 'firmware virtual'],
  'targets/web': ['input sound', 'boards charts console machine stately transport', 'site'],
};

const layered = Object.entries(LAYERS).flatMap(([parent, layers]) =>
  layers.flatMap((layer, height) =>
    layer.split(' ').flatMap((name) =>
      layers
        .slice(height)
        .flatMap((others) => others.split(' '))
        .filter((other) => other !== name)
        .map((other) => ({ target: `${parent}/${name}`, from: `${parent}/${other}` })),
    ),
  ),
);

export const ZONES = [
  ...layered.map((zone) => ({ ...zone, message: 'eslint.layers.js gives the order of folders.' })),
  {
    target: 'tools',
    from: ['drivers', 'machines', 'targets', 'bench', 'test'],
    message: 'Tools work on any machine, and know no game, screen or target.',
  },
  { target: ['drivers', 'machines'], from: 'tools', message: 'Tools do not go to the device.' },
  {
    target: ['targets/pico/device', 'targets/banglejs2/device'],
    from: ['tools', 'targets/node'],
    message: 'The program on the board imports machines and drivers only.',
  },
  { target: ['bench', 'docs'], from: ['targets/cli', 'test'], message: 'Move it to the source.' },
  {
    target: 'targets',
    from: ['machines/games', 'machines/sequence-actor', 'machines/snake-actor'],
    except: ['index.ts', 'host/index.ts'],
    message: 'Targets know no particular game. Go through the lists in machines/games.',
  },
];
