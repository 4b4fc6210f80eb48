/** For text that is already whole. Unlike `node:readline`, this also runs in a browser. */
export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);
