// The options of the commands that emulate a board.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parsePath } from './options.ts';

const numberFrom =
  (least: number, most: number) =>
  (text: string): number => {
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };

export const firmwareOption = (use = 'the firmware to emulate, which implies its board'): Option =>
  new Option(
    '--firmware <IMAGE>',
    `${use} (default: STATECADE_FIRMWARE, or what "get firmware" kept)`,
  ).argParser(parsePath);

export const ramCheckOption = (): Option => firmwareOption('check the RAM on this firmware');

/** All but --firmware are the Pico's alone. `implied` are the options that --firmware sets. */
export const withFirmwareOptions = (command: Command, implied = {}): Command =>
  command
    .addOption(firmwareOption().implies(implied))
    .option('--cycles <N>', 'cycles an emulated instruction takes (default: 2)', numberFrom(1, 8))
    .option(
      '--lsi <HZ>',
      "the rate of the chip's slow clock (default: 32000)",
      numberFrom(17e3, 47e3),
    )
    .option('--usb', 'emulate a board with its cable in (default for a machine)')
    .addOption(
      new Option('--battery', 'emulate one without it (default for the console)').conflicts('usb'),
    );
