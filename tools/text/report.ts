import { UserError } from '../errors/user-error.ts';
import { splitLines } from './split-lines.ts';

const MOST_LISTED = 20;

interface Finding {
  offset: number;
  message: string;
}

/** Gathers what is wrong with one file, so that its author can fix it all in one go. */
export class Report {
  private readonly mistakes: Finding[] = [];
  private readonly doubts: Finding[] = [];

  constructor(
    private readonly fileName: string,
    private readonly text: string,
  ) {}

  fail(offset: number, message: string): void {
    this.mistakes.push({ offset, message });
  }

  warn(offset: number, message: string): void {
    this.doubts.push({ offset, message });
  }

  placeOf(offset: number): string {
    const lines = splitLines(this.text.slice(0, offset));
    return `${this.fileName}, line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  }

  /** Throws if there were mistakes, and otherwise returns the warnings. */
  conclude(): string[] {
    const warnings = this.list(this.doubts);
    const count = this.mistakes.length;
    if (!count) return warnings;
    const lines = this.list(this.mistakes);
    const summary =
      count === 1 ? lines[0] : [`${this.fileName} has ${count} mistakes.`, ...lines].join('\n  ');
    throw new UserError([summary, ...warnings].join('\nwarning: '));
  }

  private list(findings: Finding[]): string[] {
    const lines = findings
      .toSorted((a, b) => a.offset - b.offset)
      .slice(0, MOST_LISTED)
      .map(({ offset, message }) => `${this.placeOf(offset)}: ${message}`);
    const unlisted = findings.length - lines.length;
    return unlisted ? [...lines, `${this.fileName}: and ${unlisted} more.`] : lines;
  }
}
