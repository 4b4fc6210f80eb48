// Serial input as moves: lines typed at the ports that a machine listens to.
import { pick } from '../../../tools/explorer/pick.ts';
import {
  LONGEST_WAIT_MS,
  type Move,
  type Path,
  type Random,
} from '../../../tools/explorer/subject.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { typeStep } from '../../node/parts/circuit.ts';
import type { Listener } from '../../node/program/probes.ts';
import type { Harness } from '../harness.ts';
import type { Route } from '../values/excuse.ts';
import { Lines, textOf, WORD, type Line } from './lines.ts';

/** How often play types a line, beside sending one event, and a line in two pieces. */
const WEIGHT = { lines: 3, pieces: 0.2 };
/** Long enough for code that polls, or takes a pause for the end of a line, to see the first piece alone. */
const PAUSE = 'wait 100';
const MOST_TRIES = 40;

interface Typed {
  port: string;
  line: Line;
}

/** Code that parses a line takes nothing else without a throw. */
const JSON_LINE = '{}';

const isGuess = ({ guess, isLookedUp }: Line): boolean => guess !== undefined && !isLookedUp;

export class SerialMoves {
  readonly #ports = new Map<string, Lines>();
  /** Text waits at these until it is read, so it may be typed before this run's first look. */
  readonly #polled = new Set<string>();
  /** By their steps. */
  readonly #typed = new Map<string, Typed>();
  /** The steps that type the first piece of a line, each with those that may type the rest. */
  readonly #pieces = new Map<string, Set<string>>();

  /** Grows as more is learnt. */
  get version(): number {
    return [...this.#ports.values()].reduce((sum, { all }) => sum + all.size, 0);
  }

  /** What learns from the code that runs after this step, if it types a guess. */
  listenerAfter(step: string): Listener | undefined {
    const { port = '', line } = this.#typed.get(step) ?? {};
    const lines = this.#ports.get(port)!;
    return line?.guess ? (...heard): void => lines.hear(line, ...heard) : undefined;
  }

  at(system: Harness<NodeMachine>, random?: Random): Move[] {
    const { openPorts, circuit } = system.device;
    return openPorts.flatMap(({ name, isPolled, hasListener }) => {
      if (isPolled) this.#polled.add(name);
      if (!hasListener && !this.#polled.has(name)) return [];
      // What comes to a part's port is that part's to say.
      if (circuit.parts.some(({ entry }) => entry.bus === name)) return [];
      if (!this.#ports.has(name)) this.#ports.set(name, new Lines());
      const { useful } = this.#ports.get(name)!;
      const moves = [...this.#whole(name, useful), ...this.#inPieces(name, useful, random)];
      const ms = !hasListener && system.glance();
      if (!ms) return moves;
      const wait = `wait ${Math.min(ms, LONGEST_WAIT_MS)}`;
      return moves.map((move) => ({ ...move, steps: [...move.steps, wait] }));
    });
  }

  /** Why a failure may not be the machine's fault. */
  excuse(
    failing: Path,
    failsAlike: (path: Path) => boolean,
    routeOf: (path: Path) => Route,
  ): string | undefined {
    const changed = ({ preamble, steps }: Path, at: number, step: string): Path => ({
      preamble,
      steps: steps.with(at, step),
    });
    let [path, tries] = [failing, MOST_TRIES];
    // The search keeps one path to each failure, and another may need fewer guesses.
    for (const [at, others] of this.#guessesIn(path)) {
      const real = others.filter(
        (step) => this.#typed.has(step) && !isGuess(this.#typed.get(step)!.line),
      );
      const step = real.find((it) => tries-- > 0 && failsAlike(changed(path, at, it)));
      if (step) path = changed(path, at, step);
    }
    const guesses = this.#guessesIn(path);
    if (!guesses.length) return undefined;
    const { states, calls } = routeOf(path);
    // A line that failed before it moved the machine may move it once it is cured.
    const reached = states.at(-1) === states.at(-2) ? states.slice(0, -1) : states;
    const isCure = (other: Path): boolean => {
      const route = routeOf(other);
      const isSameWay =
        reached.every((state, at) => state === route.states[at]) &&
        [...calls].every((site) => route.calls.has(site));
      return isSameWay && !failsAlike(other);
    };
    const others = guesses.flatMap(([at, steps]) => steps.map((it) => changed(path, at, it)));
    return others.slice(0, MOST_TRIES).some(isCure)
      ? 'this followed text that was made up, which the machine may never be sent, and it goes away with other text.'
      : undefined;
  }

  /** The places of the steps that type a guess, each with steps that would not. */
  #guessesIn({ steps }: Path): [at: number, others: string[]][] {
    const typing = [...steps.entries()].filter(([, step]) => step.startsWith('type '));
    return typing.flatMap(([at, step], nth): [number, string[]][] => {
      const typed = this.#typed.get(step);
      if (typed) return isGuess(typed.line) ? [[at, this.#othersFor(typed)]] : [];
      // Shrinking may have left one piece of a line without the other.
      const [before, after] = [typing[nth - 1]?.[1], typing[nth + 1]?.[1]];
      const rests = this.#pieces.get(step);
      const isRest = [...this.#pieces.values()].some((each) => each.has(step));
      const isPaired =
        this.#pieces.get(before)?.has(step) || (rests && (!after || rests.has(after)));
      if (isPaired || !(rests || isRest)) return [];
      const port = step.split(' ')[1];
      return [[at, this.#othersFor({ port, line: this.#ports.get(port)!.all.get(`${WORD}\n`)! })]];
    });
  }

  /** Another command would not cure a line's failure, so only what was made up is changed. */
  #othersFor({ port, line: { body, ending, guess = '' } }: Typed): string[] {
    const head = body.slice(0, body.indexOf(guess));
    const real = this.#ports
      .get(port)!
      .useful.filter((line) => line.guess === undefined && line.body.startsWith(head.trimEnd()))
      .map(textOf);
    const plain = [guess.replace(/./g, '1') || '1', '1', JSON_LINE].map((it) => head + it + ending);
    // Where all of it is made up, a throw that other nonsense does not cause is that nonsense's own.
    const nonsense = head ? [] : [WORD + ending];
    return [...new Set([...plain, ...nonsense, ...real])].map((text) => typeStep(port, text));
  }

  #whole(port: string, lines: Line[]): Move[] {
    return lines.map((line) => {
      const step = (line.step ??= typeStep(port, textOf(line)));
      if (!this.#typed.has(step)) this.#typed.set(step, { port, line });
      return { steps: [step], weight: WEIGHT.lines / lines.length };
    });
  }

  #inPieces(port: string, lines: Line[], random?: Random): Move[] {
    const named = lines.filter(({ guess, body }) => guess === undefined && body[1]);
    if (!named.length) return [];
    const line = random ? pick(named, random) : named[0];
    const [text, cut] = [textOf(line), line.body.length >> 1];
    const [first, rest] = [text.slice(0, cut), text.slice(cut)].map((it) => typeStep(port, it));
    this.#pieces.set(first, (this.#pieces.get(first) ?? new Set<string>()).add(rest));
    return [{ steps: [first, PAUSE, rest], weight: WEIGHT.pieces }];
  }
}
