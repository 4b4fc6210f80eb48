import * as list from '../../../../tools/compiler/espruino/built-ins.ts';
import * as catalogue from '../../../../tools/compiler/espruino/polyfills/catalogue.ts';
import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { LISTS, TYPED } from './built-ins/lists.ts';
import { MATHS, NUMBERS, ROUGH } from './built-ins/numbers.ts';
import { DATES, OBJECTS, OTHERS } from './built-ins/objects.ts';
import { SEARCHES, TEXT } from './built-ins/text.ts';
import { differences } from './compare-calls.ts';
import { printedOn, printedOnNode } from './run.ts';

/** Each group is built as one program. */
const GROUPS = { MATHS, NUMBERS, LISTS, TYPED, TEXT, SEARCHES, OBJECTS, OTHERS, DATES };

const CASES = Object.entries(GROUPS).map(([title, group]) => ({
  title: title.toLowerCase(),
  uses: Object.entries(group).flatMap(([name, uses]) =>
    uses.map(([expression, ...args]) => ({ expression, args, isRough: ROUGH.test(name) })),
  ),
}));

/** These wait or print, so they have no result to compare. async.test.ts runs those that wait. */
const WITHOUT_RESULT =
  /^(Promise|promise\.|queueMicrotask|(set|clear)(Timeout|Interval)|console|process|Math$|JSON$)/;

test('every built-in that is allowed, and that Node has too, is compared with it', () => {
  const tested = Object.values(GROUPS).flatMap((group) => Object.keys(group));
  const isOnNode = (name) =>
    name.split('.').reduce((owner, key) => owner?.[key], globalThis) !== undefined;
  const globals = [
    ...list.FUNCTIONS,
    ...[...list.STATICS].flatMap(([name, members]) => [
      name,
      ...[...members].map((it) => `${name}.${it}`),
    ]),
  ];
  const kinds = Object.entries(list.KINDS);
  const methods = kinds.flatMap(([kind, { host, methods }]) =>
    [...methods, ...catalogue.POLYFILLED_METHODS.keys()]
      .filter((name) => name in host && !list.UNIVERSAL_MEMBERS.has(name))
      .map((name) => `${kind}.${name}`),
  );
  const allowed = [
    ...globals.filter(isOnNode),
    ...catalogue.POLYFILLED_GLOBALS.keys(),
    ...catalogue.POLYFILLED_CONSTANTS.keys(),
    ...list.UNIVERSAL_MEMBERS,
    ...methods,
  ];
  expect(allowed.length).toBeGreaterThan(200);
  expect(allowed.filter((name) => !tested.includes(name) && !WITHOUT_RESULT.test(name))).toEqual(
    [],
  );
});

test.each(CASES)('built $title give what they give as written', async ({ uses }) => {
  expect(await differences(printedOnNode, { uses, count: 30, seed: 1 })).toEqual([]);
});

onEachInterpreter('built-ins', (interpreter) => {
  test.each(CASES)('$title give what they give on Node', async ({ uses }) => {
    const run = (code) => printedOn(interpreter, code);
    const comparison = { uses, count: 12, seed: 2, batch: 25, without: interpreter.ownFault };
    expect(await differences(run, comparison)).toEqual([]);
  });
});
