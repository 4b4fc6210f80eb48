// The Storage files of a program that is split. Its text has a line for each, and every line but
// the first starts with the file's name in a comment.

export const MODULE_PREFIX = 'statecade-';
export const READY = 'ready';
/** The program does not start without this file, so a flasher erases it first and writes it last. */
export const READY_FILE = MODULE_PREFIX + READY;
/** The loader runs this in place of a file that is missing. A flasher knows the boot file by it. */
export const THROW_MISSING = "throw'No ";

export const headingFor = (name: string): string => `\n/*${MODULE_PREFIX}${name}*/`;

export const filesIn = (code: string, first: string): { name: string; code: string }[] =>
  code.split('\n').map((line, index) => ({
    name: index ? line.slice(2, line.indexOf('*/')) : first,
    code: line,
  }));
