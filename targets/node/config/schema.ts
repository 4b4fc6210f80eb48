import * as z from 'zod';
import { DEFAULT_PINS, type Pins } from '../../../drivers/espruino/wiring.ts';
import { allGames } from '../setup.ts';
import { BOARD_NAMES } from '../../boards/index.ts';
import { PICO } from '../../boards/pico.ts';
import { levelTaker } from '../hosts.ts';
import { MOST_LEVELS } from '../levels/add-levels.ts';

const LONGEST_CREDIT = 160;

/** Every key of the config file may be left out. */
const section = <Keys extends z.ZodRawShape>(
  keys: Keys,
): z.ZodObject<{ [Key in keyof Keys]: z.ZodOptional<Keys[Key]> }, z.core.$strict> =>
  z.strictObject(keys).partial();

const pin = z.enum(Object.keys(PICO.pads));
const pins = Object.fromEntries(
  Object.entries(DEFAULT_PINS).map(([job, name]) => [job, pin.describe(`Default: ${name}.`)]),
) as Record<keyof Pins, typeof pin>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- ConfigFile is made from it.
export const configSchema = () =>
  section({
    $schema: z.string(),
    board: z.enum(BOARD_NAMES).describe('The kind of board, as for --for. Default: pico.'),
    pins: section(pins).describe('Pin names as printed on the Pico.'),
    matrix: section({
      kind: z.enum(['max7219', 'ws2812']).describe('Single colour (the default) or RGB.'),
      rotation: z.literal([0, 90, 180, 270]).describe('Turns the picture clockwise, in degrees.'),
      mirrored: z.boolean().describe('Mirrors the picture.'),
      zigzag: z.boolean().describe('For a WS2812 panel on which every other row runs backwards.'),
    }),
    joystick: section({
      swapAxes: z.boolean().describe('For a stick that is mounted on its side.'),
      invertX: z.boolean().describe('Swaps left and right.'),
      invertY: z.boolean().describe('Swaps up and down.'),
    }),
    about: section({
      author: z.string().max(LONGEST_CREDIT).describe('Who made this console.'),
      github: z.string().max(LONGEST_CREDIT).describe('A GitHub link or user name.'),
    }),
    jit: z.boolean().describe("False builds without Espruino's JIT compiler, which is in beta."),
    games: z
      .array(z.string().meta({ examples: [...allGames(), './src/game.ts'] }))
      .min(1)
      .describe(
        "The games to include, in the menu's order: built-in ones, paths from this file, and installed packages. Default: all the built-in ones.",
      ),
    levels: z
      .array(z.string())
      .max(MOST_LEVELS)
      .describe('Level files, relative to this file. The last becomes the chosen level.'),
    gameSettings: z.fromJSONSchema(levelTaker().format.settingsSchema) as z.ZodType<object>,
  }).meta({
    title: 'Statecade config',
    description: 'The wiring and the contents of one console.',
  });

export type ConfigFile = z.infer<ReturnType<typeof configSchema>>;
