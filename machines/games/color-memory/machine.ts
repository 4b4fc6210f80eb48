import { assign, sendParent, sendTo, setup } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { buzzer, lcd } from '../../../drivers/hardware.ts';
import type { Result } from '../../game.ts';
import { cycle } from '../../kit.ts';
import { chosen, type Option } from '../../save/options.ts';
import type { SequenceEvent } from '../../sequence-actor/events.ts';
import { extended, NONE, roundRow, type Sequence } from '../../sequence-actor/rules.ts';
import { sequenceActor } from '../../sequence-actor/sequence.ts';
import { stickStep } from '../../stick.ts';
import { tune } from '../../tune.ts';
import { FEWEST_TILES, gradeOf, LAST_ROUND, roundOf } from './rules.ts';
import { drawGrade, drawRandomColours, drawRing } from './tiles.ts';

export const TILES: Option = { key: 'mt', label: 'Memory tiles', values: '23456', initial: 2 };

interface Context {
  tiles: number;
  sequence: Sequence;
  lit: number;
  cursor: number;
  /** The idle tile that twinkles. */
  star: number;
  won: boolean;
}

export const colorMemoryMachine = setup({
  types: {} as { context: Context; events: InputEvent | SequenceEvent; output: Result },
  actors: { sequenceActor },
  actions: {
    addTile: assign({ sequence: ({ context }) => extended(context.sequence, context.tiles) }),
    noteLit: assign({ lit: (_, tile: number) => tile }),
    moveCursor: assign({
      cursor: ({ context }, step: number) => cycle(context.cursor, step, context.tiles),
    }),
    moveStar: assign({ star: ({ context }) => cycle(context.star, 1, context.tiles) }),
    decide: sendParent(({ context }) => ({ type: 'decided', score: context.sequence.length })),
    markWon: assign({ won: true }),
    pickTile: sendTo('sequence', ({ context }) => ({ type: 'pick', item: context.cursor })),
    invite: ({ context }) => lcd.show('Press to start', 'Tiles ' + context.tiles),
    say: ({ context }, cue: string) =>
      lcd.show(
        roundRow(context.sequence, cue),
        ('Score ' + context.sequence.length).padEnd(9) + 'Tiles ' + context.tiles,
      ),
    shuffleColours: ({ context }) => drawRandomColours(context.tiles, context.star),
    drawTiles: ({ context }) => drawRing(context.tiles, context.lit, NONE),
    drawTilesAndCursor: ({ context }) => drawRing(context.tiles, context.lit, context.cursor),
    showGrade: ({ context }) => {
      const grade = gradeOf(context.sequence.length);
      lcd.show(
        (context.won ? 'Yes!' : 'Oops!') + ' Score ' + context.sequence.length,
        '= ' + grade.name,
      );
      drawGrade(context.tiles, grade);
    },
    sigh: () => buzzer.play(tune`F#4 D4 B3 B3`, 140),
    cheer: () => buzzer.play(tune`C5 G5 E5 C6 G5 E6 C6 G6 G6`, 90),
  },
  guards: {
    madeMistake: ({ context }, right: number) => right < context.sequence.length,
    hasRoundsLeft: ({ context }) => context.sequence.length < LAST_ROUND,
  },
  delays: { twinkle: 400, lateReflex: 500, admiring: 3000 },
}).createMachine({
  id: 'colorMemory',
  description: 'Color Memory: repeat a growing sequence on a ring of tiles, up to 30 long.',
  context: () => ({
    tiles: FEWEST_TILES + chosen(TILES),
    sequence: '',
    lit: NONE,
    cursor: 0,
    star: NONE,
    won: false,
  }),
  output: ({ context }) => ({ score: context.sequence.length, won: context.won }),
  initial: 'idle',
  states: {
    idle: {
      entry: 'invite',
      on: { 'button.press': 'round' },
      initial: 'twinkling',
      states: {
        twinkling: {
          entry: 'shuffleColours',
          after: { twinkle: { target: 'twinkling', reenter: true, actions: 'moveStar' } },
        },
      },
    },
    round: {
      entry: 'addTile',
      invoke: {
        id: 'sequence',
        src: 'sequenceActor',
        input: ({ context }) => roundOf(context.sequence),
        onDone: [
          {
            guard: { type: 'madeMistake', params: ({ event }) => event.output },
            target: 'graded',
            actions: 'sigh',
          },
          { guard: 'hasRoundsLeft', target: 'round', reenter: true },
          { target: 'graded', actions: ['markWon', 'cheer'] },
        ],
      },
      initial: 'watching',
      states: {
        watching: {
          entry: [{ type: 'say', params: 'Watch' }, 'drawTiles'],
          on: {
            light: {
              actions: [{ type: 'noteLit', params: ({ event }) => event.item }, 'drawTiles'],
            },
            yourTurn: 'repeating',
          },
        },
        repeating: {
          entry: [{ type: 'say', params: 'Repeat' }, 'drawTilesAndCursor'],
          on: {
            light: {
              actions: [
                { type: 'noteLit', params: ({ event }) => event.item },
                'drawTilesAndCursor',
              ],
            },
            'stick.*': {
              actions: [{ type: 'moveCursor', params: stickStep }, 'drawTilesAndCursor'],
            },
            'button.press': { actions: 'pickTile' },
          },
        },
      },
    },
    graded: {
      entry: ['showGrade', 'decide'],
      after: { admiring: 'over' },
      initial: 'stunned',
      states: {
        stunned: {
          description: 'Ignores a press that was meant as a pick.',
          after: { lateReflex: 'admiring' },
        },
        admiring: { on: { 'button.*': '#colorMemory.over' } },
      },
    },
    over: { type: 'final' },
  },
});
