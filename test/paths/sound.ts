const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

function hertzOf(note = '-') {
  if (note === '-') return 0;
  const fromConcertA = SCALE.indexOf(note.slice(0, -1)) - 9 + 12 * (note.at(-1) - 4);
  return Math.round(440 * 2 ** (fromConcertA / 12));
}

/** What the buzzer should be doing. A tune is notes such as `C#5`, and `-` for a rest. */
export class Sound {
  #tune;

  constructor(now, isOn) {
    Object.assign(this, { now, isOn });
  }

  play(notes, beatMs) {
    if (this.isOn()) this.#tune = { notes: notes.split(' '), beatMs, from: this.now() };
  }

  stop() {
    this.#tune = undefined;
  }

  /** On the very millisecond of a beat, its timer may not have had its turn yet. */
  get tones() {
    if (!this.#tune) return [0];
    const { notes, beatMs, from } = this.#tune;
    const ms = this.now() - from;
    return [ms, Math.max(ms - 1, 0)].map((at) => hertzOf(notes[Math.floor(at / beatMs)]));
  }
}
