// The bugs that are planted in devices. Never drop or ease one because it is missed.
import type { Subject } from './subject.ts';

const BAKE = 'send start {"mode": "bake", "minutes": 1}';
const WRONG_CODE = 'type Serial2 "open 1111\\n"';
const OPEN = 'type Serial2 "open 2580\\n"';
const coin = (cents: number): string => `send coin {"cents": ${cents}}`;
const WATER = `${coin(100)}; send choose {"item": "water"}; wait 2000`;
const DRY_MORNING = 'set soil.position 10; clock 6:00; wait 300s';
const CARD = { holder: { name: 'Ada', plan: 'member' } };
const SHOW_CARD = `send plug; send card ${JSON.stringify({ card: CARD })}`;
const SUPPLY = 'input {"supply": 16}';

export const DEVICES: Subject[] = [
  {
    name: 'oven',
    graph: {
      events: ['warm', 'bake', 'grill'].flatMap((mode) =>
        [0, 1, 90, 91].map((minutes) => ({ type: 'start', mode, minutes })),
      ),
      analog: [0.1, 0.95],
    },
    bugs: [
      {
        name: 'the element stays on with the door open',
        edit: ["paused: { entry: 'elementOff', on", 'paused: { on'],
        reason: /while the door is open/,
        witness: `${BAKE}; set door.pressed 1`,
      },
      {
        name: 'it starts with the door open',
        edit: ['!isDoorOpen() && event', 'event'],
        reason: /while the door is open/,
        witness: `set door.pressed 1; ${BAKE}`,
      },
      {
        name: 'the element stays on at the end',
        edit: ["['elementOff', 'beep']", "['beep']"],
        reason: /food is done/,
        witness: `${BAKE}; wait 62s`,
      },
      {
        name: 'a mode is missing from the table',
        edit: ['grill: { celsius', 'broil: { celsius'],
        reason: /reading 'celsius'/,
        witness: 'send start {"mode": "grill", "minutes": 5}',
      },
      {
        name: 'the cut-out is too high',
        edit: ['CUT_OUT = 270', 'CUT_OUT = 290'],
        reason: /overheating stops/,
        witness: `${BAKE}; set probe.position 95; wait 2000`,
      },
      {
        name: 'no way out after a trip',
        edit: [", on: { stop: { guard: () => probe() < 100, target: 'idle' } }", ''],
        reason: /dead end.*tripped/is,
      },
    ],
  },
  {
    name: 'lock',
    graph: {
      events: [
        { type: 'open', code: '2580' },
        { type: 'open', code: '1234' },
        { type: 'change', code: '1234' },
      ],
    },
    bugs: [
      {
        name: 'a fourth try',
        edit: ['>= MOST_TRIES', '> MOST_TRIES'],
        reason: /fourth try/,
        witness: `${WRONG_CODE}; ${WRONG_CODE}; ${WRONG_CODE}`,
      },
      {
        name: 'a power cut forgives failures',
        edit: ['failures: load().failures }', 'failures: 0 }'],
        reason: /failures are remembered/,
        witness: `${WRONG_CODE}; power-cycle`,
      },
      {
        name: 'a new code is saved too early',
        edit: [
          "[assign({ code: ({ event }) => event.code }), 'save']",
          "['save', assign({ code: ({ event }) => event.code })]",
        ],
        reason: /the saved one/,
        witness: `${OPEN}; type Serial2 "code 1234\\n"`,
      },
      {
        name: 'it locks itself late',
        edit: ['8000:', '80000:'],
        reason: /locks itself/,
        witness: `${OPEN}; wait 11s`,
      },
      {
        name: 'a throw on "code" with no digits',
        edit: ["code = ''] =", 'code] ='],
        reason: /reading 'length'/,
        witness: 'type Serial2 "code\\n"',
      },
    ],
  },
  {
    name: 'vending',
    graph: {
      events: [
        ...[10, 20, 50, 100, 200].map((cents) => ({ type: 'coin', cents })),
        ...['water', 'crisps', 'chocolate'].map((item) => ({ type: 'choose', item })),
        { type: 'xstate.error.actor.0.vending.vending', error: new Error('stuck') },
      ],
    },
    bugs: [
      {
        name: 'it sells one more than it has',
        edit: ['[event.item] <= 0', '[event.item] < 0'],
        reason: /never negative/,
        witness: Array(5).fill(WATER).join('; '),
      },
      {
        name: 'the cap forgets the new coin',
        edit: ['context.credit + event.cents <= MOST', 'context.credit <= MOST'],
        reason: /from 0 to 500/,
        witness: [200, 200, 200].map(coin).join('; '),
      },
      {
        name: 'the error handler throws',
        edit: ['String(event.error)', 'event.error.cause.message'],
        reason: /reading 'message'/,
        witness: `fail turnSpiral; ${WATER}`,
      },
      {
        name: 'a jam keeps the money',
        edit: ["entry: 'refund', on", 'on'],
        reason: /keeps no money/,
        witness: `fail turnSpiral; ${WATER}`,
      },
      {
        name: 'change is given before the charge',
        edit: ["['charge', 'refund']", "['refund', 'charge']"],
        reason: /from 0 to 500/,
        witness: WATER,
      },
    ],
  },
  {
    name: 'irrigation',
    graph: {
      dates: ['2027-03-01T06:00', '2027-03-01T12:00', '2027-03-01T19:00', '2027-03-07T06:00'],
      analog: [0.1, 0.9],
    },
    bugs: [
      {
        name: 'the wrong hour',
        edit: ['[6, 19]', '[6, 17]'],
        reason: /heat of the day/,
        witness: 'set soil.position 10; clock 17:00; wait 300s',
      },
      {
        name: 'Sunday is day 7',
        edit: ['SUNDAY = 0', 'SUNDAY = 7'],
        reason: /on a Sunday/,
        witness: 'set soil.position 10; clock 2027-03-07 06:00; wait 300s',
      },
      {
        name: 'a minute too long',
        edit: ['minutes >= 9', 'minutes > 9'],
        reason: /ten minutes at most/,
        witness: `${DRY_MORNING}; wait 700s`,
      },
      {
        name: 'the tank check is never called',
        edit: ['    isTankEmpty,\n', '    isTankEmpty: () => !isTankEmpty,\n'],
        reason: /run dry/,
        witness: `${DRY_MORNING}; set tankEmpty.pressed 1; wait 70s`,
      },
      {
        name: 'nothing leads to "dry"',
        edit: ["'#irrigation.dry'", "'#irrigation.soaking'"],
        reason: /unreachable.*dry/is,
      },
    ],
  },
  {
    name: 'charger',
    graph: {
      input: { supply: 16 },
      events: [
        { type: 'card', card: CARD },
        { type: 'card', card: { holder: { name: 'Bo', plan: 'guest' }, limit: { kwh: 2 } } },
        ...[0, 10, 40].map((amps) => ({ type: 'throttle', amps })),
        ...[true, false].map((output) => ({
          type: 'xstate.done.actor.0.charger.authorising',
          output,
        })),
      ],
    },
    bugs: [
      {
        name: 'no timeout on a request that hangs',
        edit: ["      after: { 10000: 'refused' },\n", ''],
        reason: /gets an answer/,
        witness: `${SUPPLY}; hang authorise; ${SHOW_CARD}; wait 16s`,
      },
      {
        name: 'an optional field is taken for granted',
        edit: ['card.limit?.kwh', 'card.limit.kwh'],
        reason: /reading 'kwh'/,
        witness: `${SUPPLY}; ${SHOW_CARD}`,
      },
      {
        name: 'the cap ignores a 16 A supply',
        edit: ['event.amps, context.maxAmps', 'event.amps, 32'],
        reason: /within the supply/,
        witness: `${SUPPLY}; send throttle {"amps": 20}`,
      },
      {
        name: 'one kWh over the limit',
        edit: ['context.kwh >= context', 'context.kwh > context'],
        reason: /stops at the limit/,
        witness: `${SUPPLY}; ${SHOW_CARD}; wait 1300s`,
      },
      {
        name: 'a misspelt exit action',
        edit: ["exit: { type: 'contactor'", "exit: { type: 'contacter'"],
        reason: /contacter|live only while/,
        witness: `${SUPPLY}; ${SHOW_CARD}; wait 1000; send unplug`,
      },
    ],
  },
];
