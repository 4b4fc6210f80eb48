// Holds the games of one boot to their own rules, and to those that every game has.
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { Game, Result } from '../../machines/game.ts';
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { MockLcd } from './mocks/lcd.ts';
import type { MockMatrix } from './mocks/matrix.ts';
import { NO_VALUE } from './no-value.ts';
import type { RuleChecker } from './rules.ts';

interface Parts {
  lcd: MockLcd;
  matrix: MockMatrix;
}

function pin(): never {
  throw new UserError("A game's rule has no pins to read. Use `parts.lcd` or `parts.matrix`.");
}

function checkScore({ name }: Game, { score }: Result): void {
  if (Number.isInteger(score) && score >= 0) return;
  const text = typeof score === 'string' ? JSON.stringify(score) : String(score);
  throw new UserError(
    `${name} finished with the score ${printable(text)}, which is no whole number from 0 up. ` +
      'Give its machine an `output` such as { score: 12 }.',
  );
}

export class GameChecker {
  #run?: { actor: AnyActorRef; rules?: RuleChecker };
  #rows: readonly string[] = [];

  /** `rulesFor` gives a new checker, since what one run owes is not the next one's debt. */
  constructor(
    private readonly parts: Parts,
    private readonly rulesFor: (game: Game) => RuleChecker | undefined,
  ) {}

  /** Call this with the console's snapshot, whenever the machines have come to rest. */
  check(console: AnyMachineSnapshot): void {
    const { game, result } = console.context as { game: Game; result?: Result | null };
    if (result) checkScore(game, result);
    this.#checkLcd();
    const { screen } = console.children as { screen?: AnyActorRef };
    if (screen !== this.#run?.actor) {
      this.#run?.rules?.end();
      const rules = console.matches('playing') ? this.rulesFor(game) : undefined;
      this.#run = screen && { actor: screen, rules };
    }
    const { lcd, matrix } = this.parts;
    this.#run?.rules?.check({
      state: this.#run.actor.getSnapshot() as AnyMachineSnapshot,
      pin,
      get parts() {
        return { lcd: lcd.read(), matrix: matrix.read() };
      },
    });
  }

  #checkLcd(): void {
    const { lcd } = this.parts;
    // This is asked at every poll of the stick, and the text seldom changes.
    if (lcd.rows.every((row, at) => row === this.#rows[at])) return;
    this.#rows = [...lcd.rows];
    const row = lcd.read().find((text) => NO_VALUE.test(text));
    if (!row) return;
    throw new UserError(
      `The LCD shows ${row.includes('NaN') ? 'NaN' : 'undefined'}, so a value is missing or is no number:\n` +
        `  |${row}|`,
    );
  }
}
