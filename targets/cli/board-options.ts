// The flasher's options, from a command's.
import type { BoardOptions } from '../pico/flasher/connect.ts';
import type { User } from '../pico/flasher/host.ts';
import { portAt } from '../pico/flasher/node/port.ts';
import { agrees } from './ask.ts';
import { warn } from './warn.ts';

export interface BoardFlags extends Omit<BoardOptions, 'port'> {
  port?: string;
  yes?: boolean;
}

export const boardOptions = ({ port, yes, ...rest }: BoardFlags): BoardOptions & User => ({
  ...rest,
  port: portAt(port, rest.board),
  agrees: async (question) => !!yes || agrees(question),
  onNews: console.log,
  onWarning: warn,
});
