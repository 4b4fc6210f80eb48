// Made from lib/exported-types.ts by `npm run generate`.
import * as xstate from 'xstate';
import { AnyStateMachine, AnyMachineSnapshot } from 'xstate';

/**
 * A hue, alone or plus DIM or BRIGHT. Every hue is odd, because the single-colour matrix
 * lights an LED by the lowest bit.
 */
type Colour = number;
declare const DARK = 0;
declare const RED = 1;
declare const ORANGE = 3;
declare const YELLOW = 5;
declare const GREEN = 7;
declare const BLUE = 9;
declare const PURPLE = 11;
declare const WHITE = 13;
declare const DIM = 16;
declare const BRIGHT = 32;

declare const UP = 0;
declare const RIGHT = 1;
declare const DOWN = 2;
declare const LEFT = 3;
/** Counts clockwise from UP. */
type Direction = number;
/** The bit of a Direction that is set for RIGHT and LEFT. */
declare const HORIZONTAL = 1;
/** The stick was pushed, or is still held. */
interface StickEvent {
    type: 'stick.up' | 'stick.right' | 'stick.down' | 'stick.left';
    direction: Direction;
    /** −1 for up and left, 1 for down and right: the way a list moves. */
    step: number;
    /** True for the repeats that follow while the stick is held. */
    repeat: boolean;
}
/** `press` comes when the button is let go, unless it was down long enough to be a `hold`. */
type ButtonEvent = {
    type: 'button.press';
} | {
    type: 'button.hold';
};
type InputEvent = StickEvent | ButtonEvent;

declare const HEART = "\u0001";
declare const ARROW_UP = "\u0002";
declare const ARROW_DOWN = "\u0003";
declare const ARROW_RIGHT = "~";
declare const ARROW_LEFT = "";

/** 16×2 characters. Text is printable ASCII (but not `\` or `~`) and the symbols in glyphs.ts. */
interface Lcd {
    /** Replaces both rows. Short text is padded and long text is cut. */
    show(top: string, bottom: string): void;
    /** Overwrites part of a row, which is quicker. Text past the right edge is cut. */
    print(row: number, column: number, text: string): void;
    /** Levels run from 0 to 1, in eighths. */
    setContrast(level: number): void;
    setBacklight(level: number): void;
}
/** Eight bytes, top row first. A row's high bit is its left LED. */
type Icon = string;
/** A picture of any size, a byte a cell, row by row. A cell's top two bits are not drawn. */
interface Picture {
    readonly width: number;
    readonly cells: Uint8Array;
}
/** 8×8 LEDs. Drawing goes to a canvas, which `show` sends to the LEDs and then wipes. */
interface Matrix {
    /** False if every colour but DARK looks the same. */
    readonly hasColour: boolean;
    /** One LED, from (0, 0) at the top left to (7, 7). Any other place is ignored. */
    set(x: number, y: number, colour: Colour): void;
    clear(x: number, y: number): void;
    /** Lights the icon's LEDs and leaves the others as they are. */
    paint(icon: Icon, colour: Colour): void;
    /** Draws the 8×8 part of `picture` that starts at (x, y), without the cells equal to `hidden`. */
    view(picture: Picture, x: number, y: number, hidden: number): void;
    show(): void;
    setBrightness(level: number): void;
}
/** A character a beat: its code is a MIDI note, and a space is a rest. machines/tune.ts makes one. */
type Tune = string;
interface Buzzer {
    /** Starts a tune in place of any other, and returns at once. */
    play(tune: Tune, beatMs: number): void;
    stop(): void;
    setMuted(muted: boolean): void;
}
declare const SAVE_OK = 0;
declare const SAVE_FAILED = 1;
declare const SAVE_TOO_NEW = 2;
/** Found at boot. What could be recovered is in use, and saving works. */
declare const SAVE_DAMAGED = 3;
type SaveStatus = typeof SAVE_OK | typeof SAVE_FAILED | typeof SAVE_TOO_NEW | typeof SAVE_DAMAGED;
/** Strings of up to 255 bytes under short keys, kept across power cuts. */
interface Store {
    /** The value, or '' if there is none. */
    get(key: string): string;
    /** Saves at once. If that fails, the value still holds until the power goes. */
    set(key: string, value: string): void;
    /** Makes room for later saves. It can block for two seconds, so never call it during play. */
    tidy(): void;
    status(): SaveStatus;
}
interface Hardware {
    lcd: Lcd;
    matrix: Matrix;
    buzzer: Buzzer;
    store: Store;
    /** A whole number from 0 to `bound` − 1, from the one seeded generator. */
    random: (bound: number) => number;
    /** Milliseconds on the clock that runs the charts' timers. */
    now: () => number;
}
declare let lcd: Lcd;
declare let matrix: Matrix;
declare let buzzer: Buzzer;
declare let store: Store;
declare let random: Hardware['random'];
declare let now: Hardware['now'];

/**
 * A whole number from 0. Any number can be given for one, and the build takes your word for it: an
 * index of this type goes into a string or a typed array with no check.
 */
type Index = number & {
    readonly isIndex?: true;
};

/** One line of Settings. Its value is an index into `values`, saved as one byte. */
interface Option {
    /** Two letters under which it is saved. */
    key: string;
    /** At most 15 characters. */
    label: string;
    /** Names of at most 14 characters, which cycle; or a string of digits, which stops at its ends. */
    values: ArrayLike<string>;
    initial: number;
    /** For values that can change between builds: a choice saved under another stamp is ignored. */
    stamp?: string;
}
declare function chosen(option: Option): Index;
declare function choose(option: Option, value: number): void;

/** Lines of at most 16 characters, with '\n' between them. */
type Lines = string;
/** Breaks text at spaces, and inside any word that is too long for the LCD. */
declare const wrap: (text: string) => Lines;
/** `wrap` for a paragraph in the source, which the Pico build applies ahead of time. */
declare const wrapped: ([paragraph]: TemplateStringsArray) => Lines;

/**
 * Game to console: the run is lost or won, so save its score, and let no press leave it. Without a
 * `score`, the console takes the one that the game would finish with now.
 */
type DecidedEvent = {
    type: 'decided';
    score?: number;
};

/** All that the console knows of a game. The menu, settings, scores and help are made from it. */
interface Game {
    /** At most 14 characters. */
    name: string;
    /** Built-in games with lower numbers come first in the menu. A config file sets its own order. */
    order?: number;
    /** Two letters under which its scores are saved. Changing them loses the scores. */
    key: string;
    icon: Icon;
    colour: Colour;
    help: Lines;
    /** The length of its high score table. */
    places: number;
    options?: () => Option[];
    /** A long press leaves every game; with this, a short one does too. */
    leavesOnPress?: boolean;
    /** The machine gets the long press, and leaves by finishing with `null`. */
    asksBeforeLeaving?: boolean;
    /**
     * Gets the joystick's events, and finishes with a Result. If it goes on after the run is lost or
     * won, it sends its parent a DecidedEvent then, which saves the score. It then gets every press.
     */
    machine: AnyStateMachine;
}
interface Result {
    score: number;
    won?: boolean;
    /** Unset for a game of one life. */
    lives?: number;
    /** Takes no place in the high scores. */
    practice?: boolean;
}

/**
 * Packs rows of eight `#` and `.` into an Icon, a byte a row.
 * The Pico build does this ahead of time, so the drawing costs no flash.
 */
declare function icon([drawing]: TemplateStringsArray): Icon;

declare function showIcon(picture: Icon, colour: Colour): void;
/** Moves through a list whose end leads back to its start. */
declare const cycle: (index: number, step: number, length: number) => number;
declare const clamp: (value: number, lowest: number, highest: number) => number;
/** A row that says: left and right change this. */
declare const asChoice: (text: string) => string;

/** What the running game saved last, if that is of the same type as `initial`; or else `initial`. */
declare function loadValue(initial: number): number;
declare function loadValue(initial: string): string;
/** Keeps a whole number, or up to 32 characters with codes below 256. Each change is a write to flash. */
declare function saveValue(value: number | string): void;

/** The running game's best score, or 0. */
declare const bestScore: () => number;

declare const DIFFICULTY: Option;
declare const playerName: () => string;

/** A guard that turns away the repeats of a stick that is still held. */
declare const isNewPush: ({ event }: {
    event: {
        type: string;
        repeat?: boolean;
    };
}) => boolean;
/** As `params`: −1 for up and left, 1 for down and right. */
declare const stickStep: ({ event }: {
    event: StickEvent;
}) => number;
/** As `params`: the way that the stick was pushed. */
declare const stickDirection: ({ event }: {
    event: StickEvent;
}) => Direction;

type TickEvent = {
    type: 'tick';
};
/** Its input is the period, in milliseconds. For another pace, invoke it again. */
declare const tick: xstate.StateMachine<{
    period: number;
}, xstate.AnyEventObject, {}, never, {
    type: "tick";
    params: xstate.NonReducibleUnknown;
}, never, "period", "waiting", string, number, xstate.NonReducibleUnknown, xstate.EventObject, xstate.MetaObject, {
    id: "tick";
    states: {
        readonly waiting: {};
    };
}, xstate.MetaObject>;

/**
 * Packs notes such as `G4 D#4 - C4` into a Tune. Each lasts a beat, C4 is middle C and `-` is a rest.
 * The Pico build does this ahead of time, so the names cost no flash.
 */
declare const tune: ([notes]: TemplateStringsArray) => Tune;

/** Something that the world does to a part, in its natural unit. A switch goes from 0 to 1 in one step. */
interface Control {
    min: number;
    max: number;
    initial: number;
    step?: number;
    unit?: string;
}
/** How a part is wired to the board. Pins are given by name. */
interface Wiring {
    /** A hardware bus or a serial port, such as I2C1, SPI2 or Serial2. */
    bus?: string;
    /** In place of `bus`, the pins of a software I2C. */
    scl?: string;
    sda?: string;
    address?: number;
    /** In place of `bus`, the pins of a software SPI. */
    sck?: string;
    mosi?: string;
    miso?: string;
    /** SPI's chip select, and a display's data/command line. */
    cs?: string;
    dc?: string;
    /** For a part on one pin, or on a OneWire bus. */
    pin?: string;
    /** What the other leg of a button or an LED goes to. */
    to?: 'GND' | '3.3V';
    /** The module that the part stands in for. */
    module?: string;
}
interface PartEntry extends Wiring {
    part: 'BME280' | 'DS18B20' | 'SSD1306' | 'button' | 'LED' | 'potentiometer' | PartType;
    /** Where its controls start. */
    controls?: Record<string, number>;
    /** A button has a resistor of its own, which pulls its pin the other way. */
    resistor?: boolean;
    /** A display's rows of pixels, and an LED's colour. */
    height?: number;
    color?: string;
}
type Parts = Record<string, PartEntry>;
interface Surroundings {
    /** Its name in `parts`, and its entry there. */
    name: string;
    entry: PartEntry;
    /** They change as the scenario sets them. */
    controls: Readonly<Record<string, number>>;
    /** What it keeps without power. */
    kept: Record<string, unknown>;
    /** In milliseconds. */
    now: () => number;
    /** What the board drives a pin to, from 0 to 1. Undefined for an input. */
    level: (pin: string) => number | undefined;
}
/** Yields the bit that it puts on the wire in each time slot, and is told the bit that the wire had. */
type Slots<T = void> = Generator<number, T, number>;
interface OneWireChip {
    /** Its family code and serial number: seven bytes, without the CRC. */
    rom: number[];
    isAlarmed?(): boolean;
    /** What it does once it has been addressed. */
    serve(): Slots;
}
/** A part while it has power. It needs only the members for its bus. */
interface Chip {
    /** I2C: the bytes of one write, and those that one read would give. */
    write?(bytes: number[]): void;
    read?(): Iterable<number>;
    /** SPI: chip select has fallen; one byte each way. */
    select?(): void;
    transfer?(byte: number): number | void;
    /** What the next `transfer` will return. Only a software SPI on the firmware asks. */
    nextByte?(): number | void;
    /** Serial: what it answers to some text from the board. */
    reply?(text: string): string | void;
    oneWire?: OneWireChip;
    /** The level at which it holds its pin, if it does. */
    drive?(): number | undefined;
    /** What `require` gives for the module that it stands in for. */
    exports?: object;
    /** What can be seen of it, as JSON data. */
    show?(): Record<string, unknown>;
}
interface PartType {
    /** Its I2C address, unless its entry gives another. */
    address?: number;
    controls?: Record<string, Control>;
    /** Called whenever it gets power. */
    create(surroundings: Surroundings): Chip;
}

/** A machine and all around it, at a moment when it has come to rest. */
interface Situation<Snapshot = AnyMachineSnapshot> {
    state: Snapshot;
    /** A pin's level, from 0 to 1. */
    pin: (name: string) => number;
    /** Each part's controls, and what it shows. A game has `lcd` and `matrix`, as rows of text. */
    parts: Record<string, Record<string, any>>;
}
type Condition<Snapshot = AnyMachineSnapshot> = (situation: Situation<Snapshot>) => unknown;
/** `then` must hold within so many milliseconds of the first moment at which `whenever` does. */
interface Response<Snapshot = AnyMachineSnapshot> {
    whenever: Condition<Snapshot>;
    then: Condition<Snapshot>;
    within: number;
}
/** By name. A plain condition must always hold. */
type Rules<Snapshot = AnyMachineSnapshot> = Record<string, Condition<Snapshot> | Response<Snapshot>>;

export { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP, BLUE, BRIGHT, DARK, DIFFICULTY, DIM, DOWN, GREEN, HEART, HORIZONTAL, LEFT, ORANGE, PURPLE, RED, RIGHT, UP, WHITE, YELLOW, asChoice, bestScore, buzzer, choose, chosen, clamp, cycle, icon, isNewPush, lcd, loadValue, matrix, now, playerName, random, saveValue, showIcon, stickDirection, stickStep, store, tick, tune, wrap, wrapped };
export type { ButtonEvent, Buzzer, Chip, Colour, DecidedEvent, Direction, Game, Icon, Index, InputEvent, Lcd, Lines, Matrix, Option, PartType, Parts, Picture, Result, Rules, StickEvent, Store, TickEvent, Tune };
