// Measures, wraps and draws text, which is bytes held in a string.
import { BITMAP_FONT, type Font, type Scale } from './fonts.ts';
import { orientationOf, type Point, type Surface } from './surface.ts';

/** A line may break after these, as well as at a space. */
const BREAKS = ',.-/\\:';

export class Lettering {
  font: Font = BITMAP_FONT;
  scale: Scale = { x: 1, y: 1 };
  /** The size as getFont shows it after the name. */
  sizeName = '';
  /** -1 puts the text's left or top at the position, 0 its middle and 1 its right or bottom. */
  align: Point = [-1, -1];
  quarterTurns = 0;

  get lineHeight(): number {
    return this.font.height * this.scale.y;
  }

  use(font: Font, size: number | Scale): void {
    this.font = font;
    this.scale = typeof size === 'number' ? { x: size, y: size } : size;
    if (typeof size !== 'number') this.sizeName = `:${size.x}x${size.y}`;
    else this.sizeName = size > 1 ? `:${size}` : '';
  }

  widthOf(line: string): number {
    let width = 0;
    for (const character of line) width += this.font.widthOf(character.charCodeAt(0), this.scale);
    return width;
  }

  measure(text: string): { width: number; height: number } {
    const widths = text.split('\n').map((line) => this.widthOf(line));
    return { width: Math.max(...widths), height: widths.length * this.lineHeight };
  }

  draw(surface: Surface, text: string, x: number, y: number, isSolid: boolean): void {
    const { orientation } = surface;
    const turn = orientationOf(this.quarterTurns);
    // The board turns text by turning the display, and does so as if that were upright.
    const column = turn.flipX ? surface.whole.x2 - x : x;
    const row = turn.flipY ? surface.whole.y2 - y : y;
    surface.orientation = {
      swap: orientation.swap !== turn.swap,
      flipX: orientation.flipX !== turn.flipX,
      flipY: orientation.flipY !== turn.flipY,
    };
    try {
      this.#drawLines(surface, text, turn.swap ? [row, column] : [column, row], isSolid);
    } finally {
      surface.orientation = orientation;
    }
  }

  #drawLines(surface: Surface, text: string, [left, top]: Point, isSolid: boolean): void {
    const before = (size: number, align: number): number => (size * (align + 1)) >> 1;
    const seen = surface.visible();
    let y = top - before(this.measure(text).height, this.align[1]);
    for (const line of text.split('\n')) {
      let x = left - before(this.widthOf(line), this.align[0]);
      for (const character of line) {
        const width = this.widthOf(character);
        // The board skips a character that starts in the last column.
        if (x + width > seen.x1 && x < seen.x2 && y + this.lineHeight > seen.y1 && y <= seen.y2) {
          this.font.draw(character.charCodeAt(0), this.scale, (dx, dy, wide, high, isInk) => {
            if (!(isInk || isSolid) || wide <= 0 || high <= 0) return;
            const box = surface.placeBox(x + dx, y + dy, x + dx + wide - 1, y + dy + high - 1);
            surface.fill(box, isInk ? surface.colour : surface.background);
          });
        }
        x += width;
      }
      y += this.lineHeight;
    }
  }

  wrap(text: string, room: number): string[] {
    const space = this.widthOf(' ');
    const lines: string[] = [];
    let [line, used] = ['', 0];
    for (const { gap, word, uncounted, next } of wordsOf(text)) {
      let width = this.widthOf(word.slice(uncounted));
      if (gap !== '\n' && used + space + width <= room) {
        const isSpaced = gap === ' ' && used > 0;
        line += isSpaced ? gap + word : word;
        const endsInBreak = word.length > uncounted && BREAKS.includes(word.at(-1)!);
        used += width + (isSpaced ? space : endsInBreak ? this.widthOf(next) : 0);
        continue;
      }
      if (line || gap === '\n') lines.push(line);
      for (line = word; width > room && line;) {
        let length = 1;
        while (length < line.length && this.widthOf(line.slice(0, length + 1)) < room) length++;
        lines.push(line.slice(0, length));
        width -= this.widthOf(line.slice(0, length));
        line = line.slice(length);
      }
      used = width;
    }
    return line ? [...lines, line] : lines;
  }
}

interface Word {
  /** The space or line end before it, if there is one. */
  gap: string;
  word: string;
  /** The board leaves the character that follows one of BREAKS out of its word's width. */
  uncounted: number;
  next: string;
}

function* wordsOf(text: string): Generator<Word> {
  for (let [start, gap, uncounted] = [0, '', 0]; start <= text.length;) {
    let end = start + uncounted;
    while (end < text.length && !' \n'.includes(text[end]) && !BREAKS.includes(text[end++]));
    const next = text.charAt(end);
    yield { gap, word: text.slice(start, end), uncounted, next };
    const isGap = ' \n'.includes(next);
    [start, gap, uncounted] = isGap ? [end + 1, next, 0] : [end, '', 1];
  }
}
