import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { creditsOf, gitHubUserOf } from '../../../../targets/node/config/about.ts';
import { jsonSchemas } from '../../../../targets/node/config/json-schemas.ts';
import { readConfig } from '../../../../targets/node/config/read-config.ts';
import { addLevels, MOST_LEVELS } from '../../../../targets/node/levels/add-levels.ts';
import { allGames, cartridgeOf, defaultSetup } from '../../../../targets/node/setup.ts';
import { levelText, read, refusal, setupFrom } from './support.ts';

const planNamed = (name) => read(levelText({}, name)).plan;

test('an empty config gives the default console', () => {
  const { content, ...wiring } = defaultSetup();
  expect(setupFrom({})).toMatchObject({ ...wiring, content: { levels: content.levels } });
});

test('every key reaches the setup, which stays plain data', () => {
  const setup = setupFrom({
    $schema: 'schemas/config.schema.json',
    pins: { buzzer: ' b9' },
    Matrix: { kind: 'WS2812', rotation: '270', mirrored: 'True', zigzag: true },
    joystick: { swapAxes: true, invertX: null, invertY: true },
    about: { author: 'Zoë Example', github: 'https://github.com/example' },
    games: ['JÖRMUNGANDR', 'snake', 'Snake'],
    gameSettings: { rows: 10, columns: null, speed: 10, cellSize: 40 },
  });
  expect(setup).toMatchObject({
    pins: { ...defaultSetup().pins, buzzer: 'B9' },
    matrix: 'ws2812',
    orientation: { quarterTurns: 3, mirrored: true, zigzag: true },
    axes: { swapped: true, invertX: false, invertY: true },
    games: ['jormungandr', 'snake'],
    gameSettings: { rows: 10, columns: 25 },
  });
  expect(setup.content.levels.periods[1]).toBe(100);
  expect(setup.content.about).toMatch(/\nBy Zoe Example\ngithub.com\/examp\nle$/);
  expect(JSON.parse(JSON.stringify(setup))).toEqual(setup);
});

test('every game can be named as the LCD names it', () => {
  const games = cartridgeOf(defaultSetup()).games.map(({ name }) => name.toUpperCase());
  expect(setupFrom({ games }).games).toEqual(allGames());
});

test.each([
  [{ pins: { buzzer: 'C7' } }, 'pins.buzzer is "C7". Give A0, A1'],
  [{ pins: { buzer: 'A8' } }, 'Did you mean "buzzer"'],
  [{ colour: true }, '"colour" is unknown. Remove it, or use board, pins, matrix'],
  [{ matrix: { rotation: -90 } }, 'Give 0, 90, 180 or 270'],
  [{ joystick: { invertX: 'maybe' } }, 'Give true or false'],
  [{ games: ['snak'] }, 'Did you mean "snake"'],
  [{ games: [] }, 'at least one'],
  [{ levels: [{ path: 'a.json' }] }, 'levels[0] is an object. Give text'],
  [{ levels: Array(21).fill('a.json') }, 'at most 20'],
  [
    { gameSettings: { rows: 1000, upperPadding: 15 } },
    'rows is 1000. Give a whole number from 8 to 40',
  ],
  [{ gameSettings: { speed: 0 } }, 'from 1 to 20'],
  [{ gameSettings: { rows: 8, columns: 8, initialSnakeSize: 17 } }, 'Give at most 16'],
  [{ gameSettings: { upperPadding: 13 } }, 'Give at most 12'],
])('%j is refused', (config, expected) => {
  const message = refusal(() => setupFrom(config));
  expect(message).toMatch(/^config\.json, line 1, column \d+: [^\n]+$/);
  expect(message).toContain(expected);
});

test('level paths start at the config file, with either kind of slash', () => {
  const bytes = Buffer.from(JSON.stringify({ levels: ['mine\\a.json', '../b.json'] }));
  expect(readConfig(bytes, join('console', 'c.json')).levels.map(({ path }) => path)).toEqual([
    join('console', 'mine', 'a.json'),
    'b.json',
  ]);
});

test.each([
  [{}, {}],
  [{ repository: 'https://example.org/a/b' }, {}],
  [
    { author: 'A Name <a@example.org>', repository: 'example/console' },
    { author: 'A Name', github: 'github.com/example/console' },
  ],
  [
    { author: { name: 'A Name' }, repository: { url: 'git+ssh://git@github.com/example/a.b.git' } },
    { author: 'A Name', github: 'github.com/example/a.b' },
  ],
])('a package.json of %j credits %j', (manifest, credits) => {
  expect(creditsOf(manifest)).toEqual(credits);
});

test.each([
  ['some-one', 'some-one'],
  ['@some-one ', 'some-one'],
  ['https://github.com/some-one/console', 'some-one'],
  ['GitHub.com/some-one', 'some-one'],
  ['https://example.org/a', undefined],
  ['', undefined],
])('the GitHub user in %j is %j', (written, user) => {
  expect(gitHubUserOf(written)).toBe(user);
});

describe('adding levels', () => {
  test('chooses the last, and moves a repeated level there', () => {
    const first = addLevels(setupFrom({}), [planNamed('One'), planNamed('Two')]);
    const { names, initial } = addLevels(first, [planNamed('One')]).content.levels;
    expect(names.slice(6)).toEqual(['Two', 'One']);
    expect(names[initial]).toBe('One');
  });

  test('has a limit', () => {
    const plans = Array.from({ length: MOST_LEVELS + 1 }, (_, at) => planNamed(`No. ${at}`));
    expect(refusal(() => addLevels(setupFrom({}), plans))).toContain('the limit is 20');
  });

  test('needs Jörmungandr, without which a console holds no level data', () => {
    const setup = setupFrom({ games: ['snake'] });
    expect(setup.content.levels).toMatchObject({ names: [], packed: [] });
    expect(refusal(() => addLevels(setup, [planNamed('One')]))).toContain('Add "jormungandr"');
  });
});

test.each(Object.keys(jsonSchemas()))('%s is up to date (npm run schemas writes it)', (path) => {
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(jsonSchemas()[path]);
});
