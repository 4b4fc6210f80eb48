// The manual's commands, scenarios and files, taken from its own pages.
import { readFileSync } from 'node:fs';
import { scripts } from '../../package.json';
import { createProgram } from '../../targets/cli/program.ts';
import { configure } from '../../targets/node/config/configure.ts';
import { readConfig } from '../../targets/node/config/read-config.ts';
import { readLevel } from '../../targets/node/levels/read-level.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { isPreamble, parseScenario, perform } from '../../targets/node/scenario/index.ts';
import { readPreamble } from '../../targets/node/scenario/preamble.ts';
import { PAGES } from './pages.ts';

const textOf = (page) => readFileSync(page, 'utf8');
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, text]) => text,
  );

test('every statecade command in a shell block is one that the program takes', () => {
  const commands = PAGES.flatMap((page) => blocksOf(page, 'sh'))
    .flatMap((block) => [...block.matchAll(/^(?:npx )?statecade ([^#>\n]+)/gm)])
    .map(([, line]) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", '')));
  expect(commands.length).toBeGreaterThan(10);

  for (const words of commands) {
    const reached = jest.fn();
    const disarm = (command) =>
      command.commands.length ? command.commands.forEach(disarm) : command.action(reached);
    const program = createProgram();
    disarm(program);
    program.parse(words, { from: 'user' });
    expect([words, reached.mock.calls.length]).toEqual([words, 1]);
  }
});

test('every npm script that the manual names exists', () => {
  const named = PAGES.flatMap((page) => [...textOf(page).matchAll(/npm run ([a-z]+)/g)]);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named.map(([, name]) => name)));
});

test.each(blocksOf('docs/scenarios.md', 'text'))('scenario %# passes', (text) => {
  const steps = parseScenario(text);
  const device = createNodeDevice(readPreamble(steps.filter(isPreamble), configure({})));
  device.powerOn();
  expect(steps.map(({ type }) => type)).toContain('expect');
  for (const step of steps) if (!isPreamble(step)) perform(device, step);
});

test('the level and the config file load, and give what the page says', () => {
  const page = 'docs/levels-and-config.md';
  const [config, level] = blocksOf(page, 'jsonc').map((text) => Buffer.from(text));
  const setup = configure(readConfig(config, 'statecade.config.json'));
  expect(setup).toMatchObject({ matrix: 'ws2812', games: ['snake', 'jormungandr'] });

  const { plan, warnings } = readLevel(level, 'garden.json', setup.gameSettings);
  const printed = JSON.parse(blocksOf(page, 'text').at(-1));
  expect(warnings).toEqual([]);
  expect(plan).toMatchObject({ ...printed, direction: expect.any(Number) });
});

test('the help of every command has examples', () => {
  const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];
  const lacksExamples = (command) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    return !help.includes('Examples:');
  };
  expect(
    everyCommand(createProgram())
      .filter(lacksExamples)
      .map((one) => one.name()),
  ).toEqual([]);
});
