// Made from machines/index.ts by `npm run generate`.
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// machines/index.ts
var index_exports = {};
__export(index_exports, {
  ARROW_DOWN: () => ARROW_DOWN,
  ARROW_LEFT: () => ARROW_LEFT,
  ARROW_RIGHT: () => ARROW_RIGHT,
  ARROW_UP: () => ARROW_UP,
  BLUE: () => BLUE,
  BRIGHT: () => BRIGHT,
  DARK: () => DARK,
  DIFFICULTY: () => DIFFICULTY,
  DIM: () => DIM,
  DOWN: () => DOWN,
  GREEN: () => GREEN,
  HEART: () => HEART,
  HORIZONTAL: () => HORIZONTAL,
  LEFT: () => LEFT,
  ORANGE: () => ORANGE,
  PURPLE: () => PURPLE,
  RED: () => RED,
  RIGHT: () => RIGHT,
  UP: () => UP,
  WHITE: () => WHITE,
  YELLOW: () => YELLOW,
  asChoice: () => asChoice,
  bestScore: () => bestScore,
  buzzer: () => buzzer,
  choose: () => choose,
  chosen: () => chosen,
  clamp: () => clamp,
  cycle: () => cycle,
  icon: () => icon,
  isNewPush: () => isNewPush,
  lcd: () => lcd,
  loadValue: () => loadValue,
  matrix: () => matrix,
  now: () => now,
  playerName: () => playerName,
  random: () => random,
  saveValue: () => saveValue,
  showIcon: () => showIcon,
  stickDirection: () => stickDirection,
  stickStep: () => stickStep,
  store: () => store,
  tick: () => tick,
  tune: () => tune,
  wrap: () => wrap,
  wrapped: () => wrapped
});
module.exports = __toCommonJS(index_exports);

// drivers/colours.ts
var DARK = 0;
var RED = 1;
var ORANGE = 3;
var YELLOW = 5;
var GREEN = 7;
var BLUE = 9;
var PURPLE = 11;
var WHITE = 13;
var DIM = 16;
var BRIGHT = 32;

// drivers/events.ts
var UP = 0;
var RIGHT = 1;
var DOWN = 2;
var LEFT = 3;
var HORIZONTAL = 1;

// drivers/glyphs.ts
var HEART = "";
var ARROW_UP = "";
var ARROW_DOWN = "";
var ARROW_RIGHT = "~";
var ARROW_LEFT = "\x7F";
var HEART_ROWS = "\0\n\0\0";
var ARROW_UP_ROWS = "\0\0";
var ARROW_DOWN_ROWS = "\0\0";
var GLYPH_ROWS = HEART_ROWS + ARROW_UP_ROWS + ARROW_DOWN_ROWS;

// drivers/hardware.ts
var lcd;
var matrix;
var buzzer;
var store;
var random;
var now;

// machines/icon.ts
function icon([drawing]) {
  const packRow = (row) => {
    if (!/^[#.]{8}$/.test(row))
      throw new Error(`An icon's row is eight # or . but found "${row}".`);
    return parseInt(row.replaceAll("#", "1").replaceAll(".", "0"), 2);
  };
  return String.fromCharCode(...drawing.trim().split(/\s+/).map(packRow));
}

// machines/kit.ts
function showIcon(picture, colour) {
  matrix.paint(picture, colour);
  matrix.show();
}
var cycle = (index, step, length) => (index + step + length) % length;
var clamp = (value, lowest, highest) => value < lowest ? lowest : value > highest ? highest : value;
var CHOICE_WIDTH = 14;
var asChoice = (text) => "<" + text.padStart((text.length + CHOICE_WIDTH) / 2).padEnd(CHOICE_WIDTH) + ">";

// machines/save/options.ts
function chosen(option) {
  const saved = store.get(option.key);
  const value = saved.charCodeAt(0);
  return value < option.values.length && saved.substr(1) === (option.stamp ?? "") ? value : option.initial;
}
function choose(option, value) {
  store.set(option.key, String.fromCharCode(value) + (option.stamp ?? ""));
}

// machines/cartridge.ts
var cartridge;

// machines/tune.ts
var SEMITONES_ABOVE_C = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
var ACCIDENTALS = { "#": 1, b: -1, "": 0 };
function packNote(note) {
  if (note === "-") return " ";
  const [, letter, accidental, octave] = /^([A-G])([#b]?)([2-8])$/.exec(note) ?? [];
  if (!letter) {
    throw new Error(
      `"${note}" is not a note. Write A to G, then # or b if needed, then an octave from 2 to 8, as in C4 or F#5. A rest is -.`
    );
  }
  const midiNote = 12 * (+octave + 1) + SEMITONES_ABOVE_C[letter] + ACCIDENTALS[accidental];
  return String.fromCharCode(midiNote);
}
var tune = ([notes]) => notes.trim().split(/\s+/).map(packNote).join("");

// machines/save/settings.ts
var NAME_KEY = "nm";
var GAME_KEY = "gm";
var DIFFICULTY = {
  key: "df",
  label: "Difficulty",
  values: ["Easy", "Medium", "Hard"],
  initial: 1
};
var SLITHER = tune`A4 C5 E5 D5 C5 E5 A5 G5 E5 G5 A5 C6 B5 - A5 A5`;
var RATTLE = tune`G5 - G5 D5 G5 - G5 F5 - A#5 - A#5 F5 A#5 D6 D6`;
var CHARMER = tune`D5 D#5 F#5 G5 F#5 D#5 D5 - A5 A#5 A5 F#5 G5 D#5 D5 D5`;
var playerName = () => store.get(NAME_KEY) || "AAA";
function chosenGame() {
  const key = store.get(GAME_KEY);
  for (const game of cartridge.games) if (game.key === key) return game;
  return cartridge.games[0];
}

// machines/save/own-value.ts
var LONGEST_VALUE = 32;
var valueKey = (game) => game.key + "_";
function loadValue(initial) {
  const saved = store.get(valueKey(chosenGame()));
  if (saved[0] !== (typeof initial)[0]) return initial;
  return saved[0] === "n" ? parseInt(saved.substr(1), 10) : saved.substr(1);
}
function saveValue(value) {
  const text = "" + value;
  let fits = typeof value === "string" || value === (value | 0);
  for (let at = 0; at < text.length; at++) fits &&= at < LONGEST_VALUE && text.charCodeAt(at) < 256;
  if (!fits) throw new Error("saveValue takes a 32-bit integer or 32 bytes");
  store.set(valueKey(chosenGame()), (typeof value)[0] + text);
}

// machines/save/scores.ts
var NAME_BYTES = 3;
var LOW_BYTE = NAME_BYTES;
var HIGH_BYTE = NAME_BYTES + 1;
var ENTRY_BYTES = NAME_BYTES + 2;
var tableOf = (game) => store.beforeRun ?? store.get(game.key);
function scoreAt(game, place) {
  const entry = tableOf(game).substr(place * ENTRY_BYTES, ENTRY_BYTES);
  return entry.charCodeAt(LOW_BYTE) | entry.charCodeAt(HIGH_BYTE) << 8;
}
var bestScore = () => scoreAt(chosenGame(), 0);

// machines/stick.ts
var isNewPush = ({ event }) => !event.repeat;
var stickStep = ({ event }) => event.step;
var stickDirection = ({ event }) => event.direction;

// machines/text.ts
var wrap = (text) => (text.match(/\S.{0,15}(?!\S)|\S{16}/g) ?? []).map((line) => line.trimEnd()).join("\n");
var wrapped = ([paragraph]) => wrap(paragraph.replace(/\s+/g, " "));

// machines/tick.ts
var import_xstate = require("xstate");
var tick = (0, import_xstate.setup)({
  types: {},
  actions: { tick: (0, import_xstate.sendParent)({ type: "tick" }) },
  delays: { period: ({ context }) => context.period }
}).createMachine({
  id: "tick",
  description: "A heartbeat: one `tick` to its parent each period.",
  context: ({ input }) => ({ period: input }),
  tags: "background",
  initial: "waiting",
  states: {
    waiting: {
      after: { period: { target: "waiting", reenter: true, actions: "tick" } }
    }
  }
});
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ARROW_DOWN,
  ARROW_LEFT,
  ARROW_RIGHT,
  ARROW_UP,
  BLUE,
  BRIGHT,
  DARK,
  DIFFICULTY,
  DIM,
  DOWN,
  GREEN,
  HEART,
  HORIZONTAL,
  LEFT,
  ORANGE,
  PURPLE,
  RED,
  RIGHT,
  UP,
  WHITE,
  YELLOW,
  asChoice,
  bestScore,
  buzzer,
  choose,
  chosen,
  clamp,
  cycle,
  icon,
  isNewPush,
  lcd,
  loadValue,
  matrix,
  now,
  playerName,
  random,
  saveValue,
  showIcon,
  stickDirection,
  stickStep,
  store,
  tick,
  tune,
  wrap,
  wrapped
});
