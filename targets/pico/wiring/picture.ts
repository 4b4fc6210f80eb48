// The Pico with what each pin goes to, then each part with where each lead comes from. Wires end
// in named tags, so that none cross whatever the pin map is.
import { BATTERY, FIVE_VOLTS, GROUND, THREE_VOLTS, type Lead, type Part } from './parts.ts';
import {
  box,
  colourOf,
  component,
  dot,
  FAINT,
  heading,
  INK,
  tag,
  TAG_WIDTH,
  text,
  widthOf,
  wire,
} from './shapes.ts';

const WIDTH = 1060;
const MARGIN = 30;
const CARD_WIDTH = 470;
const HEADER_WIDTH = 110;
const ROW = 28;
const CARDS_TOP = 520;
const GOLD = '#e3b341';

/** Seen from the side with the button, USB plug up. */
const LEFT_PINS = [GROUND, FIVE_VOLTS, THREE_VOLTS, 'B3', 'B4', 'B5', 'B6', 'B7', 'A8'];
const RIGHT_PINS = [BATTERY, 'B15', 'B14', 'B13', 'B10', 'B1', 'A7', 'A6', 'A5'];
const END_PINS = ['B8', 'B9', 'A10', 'A0', 'A1', 'A2', 'A3', 'A4'];

const RAILS: Record<string, string> = {
  [GROUND]: 'ground rail: every GND below',
  [FIVE_VOLTS]: `5 V rail: every red ${FIVE_VOLTS} below`,
};

function usesOf(pin: string, parts: Part[]): { label: string; colour: string } {
  const uses = parts.flatMap(({ name, colour, leads }) =>
    leads
      .filter(({ from }) => from === pin)
      .map((lead) => ({
        label: `${name} ${lead.name}${lead.through || lead.toGround ? ' *' : ''}`,
        colour,
      })),
  );
  return {
    label: RAILS[pin] ?? uses.map(({ label }) => label).join(' and '),
    colour: colourOf(pin, uses[0]?.colour),
  };
}

function drawPico(parts: Part[]): string[] {
  const middle = WIDTH / 2;
  const side = (pins: string[], way: 1 | -1): string[] =>
    pins.flatMap((pin, index) => {
      const [x, y] = [middle + way * 108, 128 + index * ROW];
      const { label, colour } = usesOf(pin, parts);
      const pad = [
        dot(x, y, GOLD, 7),
        text(x - way * 14, y, pin, '#fff', way > 0 ? 'end' : 'start'),
      ];
      if (pin === BATTERY) pad.push(text(x + 26, y, 'battery input, not 5 V: leave open', FAINT));
      if (!label) return pad;
      const words = text(x + way * 78, y, label, colour, way > 0 ? 'start' : 'end');
      return [wire(`M${x} ${y}h${way * 70}`, colour), words, ...pad];
    });

  // Each wire from the end row turns outwards at its own depth, the outermost first.
  const end = END_PINS.flatMap((pin, index) => {
    const x = middle + (index - 3.5) * 28;
    const way = index < 4 ? -1 : 1;
    const y = 422 + Math.min(index, 7 - index) * 20;
    const { label, colour } = usesOf(pin, parts);
    const pad = [dot(x, 398, GOLD, 5), text(x, 382, pin, '#fff', 'middle')];
    if (!label) return pad;
    const words = text(middle + way * 186, y, label, colour, way > 0 ? 'start' : 'end');
    return [wire(`M${x} 398V${y}H${middle + way * 178}`, colour), words, ...pad];
  });

  return [
    heading(MARGIN, 30, 'Espruino Pico', 'from above, button side up'),
    box(middle - 60, 46, 120, 64, GOLD),
    text(middle, 74, 'USB', INK, 'middle'),
    box(middle - 122, 104, 244, 304, '#30363d'),
    ...side(LEFT_PINS, -1),
    ...side(RIGHT_PINS, 1),
    ...end,
    text(MARGIN, 56, '* needs more than a wire: see below.', FAINT),
    text(MARGIN, 76, 'Below, a coloured tag names a pin of the Pico.', FAINT),
  ];
}

const heightOf = (lead: Lead): number => (lead.toGround || lead.switched ? 2 * ROW : ROW);

function drawLead(lead: Lead, x: number, y: number, partColour: string): string[] {
  const header = x + CARD_WIDTH - HEADER_WIDTH;
  const name = text(header + 12, y, lead.name);
  if (!lead.from) return [name, text(header - 10, y, 'leave open', FAINT, 'end')];

  const colour = colourOf(lead.from, partColour);
  const drawn = [wire(`M${x} ${y}H${header}`, colour), tag(x, y, lead.from, colour)];
  const ground = tag(x, y + ROW, GROUND, INK);
  let left = x + TAG_WIDTH + 24;
  (lead.through ?? []).forEach((label, index, all) => {
    if (lead.switched && index === all.length - 1) {
      const emitter = left + widthOf(label) / 2;
      drawn.push(wire(`M${emitter} ${y}v${ROW}H${x}`, INK), ground);
      drawn.push(text(emitter + 8, y + ROW - 6, 'emitter'));
    }
    drawn.push(component(left, y, label));
    left += widthOf(label) + 20;
  });
  if (lead.toGround) {
    const [joint, part] = [header - 30, header - 130];
    drawn.push(wire(`M${joint} ${y}v${ROW}H${x}`, INK), ground, dot(joint, y, colour));
    drawn.push(component(part, y + ROW, lead.toGround));
    // Capacitors this large are electrolytic, and have a right way round.
    if (lead.toGround.endsWith('µF')) {
      drawn.push(text(part + widthOf(lead.toGround) + 4, y + ROW - 9, '+'));
    }
  }
  return [...drawn, dot(header, y, colour), name];
}

/** The parts one under another, and where they end. */
function drawColumn(parts: Part[], x: number): { drawn: string[]; bottom: number } {
  const drawn: string[] = [];
  let y = CARDS_TOP;
  for (const { name, note, colour, leads } of parts) {
    const height = leads.reduce((sum, lead) => sum + heightOf(lead), 0);
    drawn.push(heading(x, y, name, note));
    drawn.push(
      box(x + CARD_WIDTH - HEADER_WIDTH, y + 16, HEADER_WIDTH, height + 4, '#f3f5f7', colour),
    );
    y += 32;
    for (const lead of leads) {
      drawn.push(...drawLead(lead, x, y, colour));
      y += heightOf(lead);
    }
    y += 20;
  }
  return { drawn, bottom: y };
}

export function drawWiring(parts: Part[]): string {
  const columns = [
    drawColumn([parts[0], ...parts.slice(4)], MARGIN),
    drawColumn(parts.slice(1, 4), WIDTH - MARGIN - CARD_WIDTH),
  ];
  const height = Math.max(...columns.map(({ bottom }) => bottom));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" ` +
      `viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="13" ` +
      'xml:space="preserve">',
    '<title>Statecade wiring</title>',
    box(0, 0, WIDTH, height, '#fff'),
    ...drawPico(parts),
    ...columns.flatMap(({ drawn }) => drawn),
    '</svg>\n',
  ].join('\n');
}
