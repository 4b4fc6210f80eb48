// Writes a chart with parallel or history states: a tree of nodes, each with its own functions,
// for the runtime to walk. What a transition leaves and enters is still worked out here if it can be.
import type { StateValue } from 'xstate';
import type { Node, Transition } from '../read/model.ts';
import { isBelow, lineage } from '../read/nodes.ts';
import type { Move } from '../runtime/tree.ts';
import { runActions } from './actions.ts';
import { idsOf } from './asked-state.ts';
import type { Chart } from './chart.ts';
import { dispatch, firstEnabled, type Choice } from './dispatch.ts';
import { enterState, exitState } from './doors.ts';
import { mentions } from './facts.ts';
import { machineOutput, raiseDone } from './finals.ts';
import { Functions } from './functions.ts';
import { statement } from './marking.ts';
import type { Entry } from './moves.ts';
import { changesSnapshot, raisesIn, type Operation } from './operation.ts';
import { schedule } from './schedule.ts';
import { isAlone, pickerOf, pickFrom, type Locate } from './tree-pick.ts';
import { shortcut, type Doors } from './tree-shortcut.ts';
import { countChange, viewCode } from './view.ts';

export class TreeChart {
  readonly #functions = new Functions();
  readonly #hasEventless: boolean;
  /** The states whose entry may come before `start`; all of them, if microsteps may follow it. */
  readonly #initial: Entry[];
  readonly #doors = new Map<Node, Doors>();
  readonly #at: Locate = (node) => `$tree[${this.chart.moves.idOf(node)}]`;

  constructor(readonly chart: Chart) {
    this.#hasEventless = chart.nodes.some((node) => node.always?.length);
    this.#initial = chart.moves.initialEntries();
  }

  write(): string {
    const { chart } = this;
    // Any event may lead in or out, XState's own included.
    chart.underOwnEvent = true;
    for (const node of chart.nodes)
      this.#doors.set(node, { enter: this.#enter(node), exit: this.#exit(node) });
    const nodes = chart.nodes.map((node) => this.#node(node)).join(',\n');
    const entries = chart.moves.encode(this.#initial);
    const recheck = this.#hasEventless ? '$tryEventless($run);\n' : '';
    const escalate = chart.hearsErrors
      ? "if (!$picked && $e.type.startsWith('xstate.error.actor')) $escalate($a, $e.error);\n"
      : '';
    const handle = `const $picked = ${pickFrom(chart.machine.root, this.#at)};
      if ($picked && $picked !== true) $take($run, [].concat($picked), $e);\n${escalate}`;
    return this.#functions.render(
      `const $tree = $link([\n${nodes}]);
      const $run = { $actor: $a, $tree, $microstep: 0, $leaves: [] };
      ${chart.isAskedState ? this.#note() : ''}$a.$state = ($e) => {\n${handle}${recheck}};
      ${this.#view()}
      $take($run, [{ $entries: [${entries.join(', ')}] }], $e);\n${recheck}`,
    );
  }

  #node(node: Node): string {
    const { chart } = this;
    const choice: Choice = {
      isIn: (value) => this.#isIn(value),
      take: (transition) => (chart.isAskedState ? '$note();\n' : '') + this.#take(transition),
    };
    const on = pickerOf(node, dispatch(chart, node, choice), this.#at);
    chart.underOwnEvent = true;
    const always = firstEnabled(chart, node.always ?? [], choice).code;
    chart.underOwnEvent = false;
    const { enter, exit } = this.#doors.get(node)!;

    const functions = Object.entries({ $always: always, $enter: enter, $exit: exit })
      .filter(([, body]) => body)
      .map(
        ([name, body]) =>
          `${name}: ($e${mentions(body, '$byDefault') ? ', $byDefault' : ''}) => {\n${body}}`,
      );
    const shape = Object.entries(chart.moves.shapeOf(node)).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}`,
    );
    return `{ ${[...(on ? [`$on: ${on}`] : []), ...shape, ...functions].join(', ')} }`;
  }

  #statements(operations: Operation[], isInitial = false): string {
    const { chart } = this;
    raisesIn(operations).forEach((type) => chart.needs.raised.add(type));
    const isCounted =
      (this.#hasEventless || chart.features.snapshots) && changesSnapshot(operations);
    const early = isInitial || this.#hasEventless || chart.needs.raised.size > 0;
    const count = isCounted ? statement('$a.$changes++') : '';
    return count + schedule(chart, operations, [], { queued: true, early });
  }

  #everyChild(): Set<string> {
    return new Set(this.chart.childIds);
  }

  #enter(node: Node): string {
    if (node.type === 'history') return '';
    const isInitial = this.#initial.some((entry) => entry.node === node);
    const [plain, byDefault] = [false, true].map((isDefault) =>
      this.#statements(enterState(this.chart, node, isDefault, this.#everyChild()), isInitial),
    );
    const entry =
      plain === byDefault ? plain : `if ($byDefault) {\n${byDefault}} else {\n${plain}}\n`;
    if (node.type !== 'final') return entry;
    const { parent } = node;
    if (parent?.type === 'parallel') return entry + this.#completion(parent, node);
    const raise = parent?.parent ? this.#statements([raiseDone(this.chart, parent, node)]) : '';
    return entry + raise + this.#completion(parent?.parent, node);
  }

  /** What happens above `completed`, once it is complete. */
  #completion(above: Node | undefined, completed: Node): string {
    if (!above)
      return `$a.$status = 'done';\n$a.$output = ${machineOutput(this.chart, completed)};\n`;
    if (above.type !== 'parallel') return '';
    const raise = above.parent ? this.#statements([raiseDone(this.chart, above)]) : '';
    return `if ($completes(${this.#at(above)}, $run.$microstep)) {\n${raise}${this.#completion(above.parent, above)}}\n`;
  }

  #exit(node: Node): string {
    const operations = exitState(this.chart, node, this.#everyChild());
    const stops = operations.splice(operations.length - node.invoke.length);
    // When the machine is done, its children are stopped together after every exit.
    const mayStartDone = this.#initial.some((entry) => entry.node.type === 'final');
    return (
      this.#statements(operations, mayStartDone) +
      (stops.length ? `if (!$a.$status) {\n${this.#statements(stops)}}\n` : '')
    );
  }

  /** The statements that take a transition at once if they can, or else give it to the runtime. */
  #take(transition: Transition): string {
    const { chart } = this;
    const { source, target: targets = [] } = transition;
    const actions = this.#statements(
      runActions(chart, transition.actions, {
        node: source,
        hasChild: (id) => chart.childIds.includes(id),
      }),
    );
    const isOpen = targets.length > 0 && this.#needsHistory(targets);
    const route = targets.length && !isOpen ? chart.moves.routeOf(transition) : undefined;
    const fork = lineage(source).find((node) => node !== source && node.type === 'parallel');
    const staysInRegion = !targets.length || (fork && route?.domain && isBelow(route.domain, fork));
    if (this.#hasEventless || !(staysInRegion || isAlone(transition))) chart.mayConflict = true;
    const start = (hasMoved: boolean): string =>
      countChange(chart, transition, hasMoved).map(statement).join('');
    if (!this.#hasEventless && !isOpen && isAlone(transition)) {
      const surroundings = { doors: this.#doors, at: this.#at, start };
      const code = route ? shortcut(source, route, actions, surroundings) : start(false) + actions;
      if (code !== undefined) return `${code}return true;\n`;
    }

    const move: Move = isOpen
      ? chart.moves.open(transition)
      : { $source: chart.moves.idOf(source) };
    if (source.always?.includes(transition)) move.$index = source.always.indexOf(transition);
    if (route) {
      move.$domain = route.domain ? chart.moves.idOf(route.domain) : -1;
      move.$entries = chart.moves.encode(route.entries);
    }
    const fields = Object.entries(move).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    // `can` counts even an action that has no implementation.
    if (actions || (!targets.length && start(false)))
      fields.push(`$actions: ($e) => {\n${actions}}`);
    return `return { ${fields.join(', ')} };\n`;
  }

  #needsHistory(targets: readonly Node[]): boolean {
    const startsInHistory = (node: Node): boolean => node.initial.target[0]?.type === 'history';
    return this.chart.nodes.some(startsInHistory) || targets.some(({ type }) => type === 'history');
  }

  #isIn(value: StateValue, node: Node = this.chart.machine.root): string {
    const isActive = (state?: Node): string => (state ? `${this.#at(state)}.$active` : 'false');
    if (typeof value === 'string') {
      if (!node.parent && value.startsWith('#'))
        return isActive(this.chart.machine.getStateNodeById(value));
      const [key, ...rest] = value.split('.');
      return rest.length ? this.#isIn({ [key]: rest.join('.') }, node) : isActive(node.states[key]);
    }
    const tests = Object.entries(value).map(([key, inner]) => {
      const child = node.states[key] as Node | undefined;
      return child ? `${isActive(child)} && ${this.#isIn(inner!, child)}` : 'false';
    });
    return `(${tests.join(' && ') || 'true'})`;
  }

  #keys(): string[] {
    return this.chart.nodes.map(({ key, parent }) => (parent ? key : ''));
  }

  #note(): string {
    const lists = [this.#keys(), this.chart.nodes.map(idsOf)].map((list) => JSON.stringify(list));
    return `const $note = () => $noteStates($run, ${lists.join(', ')});\n`;
  }

  #view(): string {
    const { nodes } = this.chart;
    const histories = nodes.filter(({ type }) => type === 'history');
    const isRecorded = (node: Node): boolean =>
      histories.some(({ parent }) => isBelow(node, parent!));
    const lists = [this.#keys()];
    if (histories.length) lists.push(nodes.map((node) => (isRecorded(node) ? node.id : '')));
    return viewCode(
      this.chart,
      '$showTree($run',
      lists.map((list) => JSON.stringify(list)),
    );
  }
}
