// What the flasher needs of the place where it runs: Node, or a browser.
import { UserError } from '../../../tools/errors/user-error.ts';

/** A stream of characters to a board, a byte in each. */
export interface Link {
  write: (text: string) => void;
  close: () => unknown;
}

export interface Listener {
  onData: (text: string) => void;
  onClose: () => void;
}

/** Opens a link, or throws a UserError that says why it cannot. */
export type Port = (listener: Listener) => Promise<Link>;

/** Files that outlast a crash. A write is whole and lasting once it has settled, or else it throws. */
export interface Backups {
  /** Where a message says that the file is. */
  placeOf: (name: string) => string;
  read: (name: string) => Promise<Uint8Array | undefined>;
  write: (name: string, bytes: Uint8Array) => Promise<void>;
  remove: (name: string) => Promise<void>;
  /** Keeps the bytes as `STEM-1`, `STEM-2` or so on, but not twice, and gives their place. */
  keep: (stem: string, bytes: Uint8Array) => Promise<string>;
}

export interface User {
  agrees: (question: string) => Promise<boolean>;
  /** Told of each file that is put back, or that is now on the host alone. */
  onNews?: (news: string) => void;
  onWarning?: (warning: string) => void;
}

/** Its advice names an option of the command, so a page shows only the problem. */
export class OptionError extends UserError {
  constructor(
    readonly problem: string,
    advice: string,
  ) {
    super(`${problem} ${advice}`);
  }
}

export const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));
