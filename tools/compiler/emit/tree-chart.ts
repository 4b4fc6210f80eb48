// Writes a chart with parallel or history states: a tree of nodes, each with its own functions,
// for the runtime to walk. What a transition leaves and enters is still worked out here if it can be.
import type { StateValue } from 'xstate';
import {
  $addEntries,
  $BY_DEFAULT,
  $domainOf,
  $ENTER,
  type EntrySet,
} from '../runtime/entry-set.ts';
import { $link, type Move, type TreeNode } from '../runtime/tree.ts';
import { enterState, exitState, runActions, type Operation } from './actions.ts';
import type { Chart, Node, Transition } from './chart.ts';
import { dispatch, firstEnabled, type Choice } from './dispatch.ts';
import { machineOutput, raiseDone } from './finals.ts';
import { Functions } from './functions.ts';
import { schedule } from './schedule.ts';
import { isAlone, pickerOf, pickFrom, type Locate } from './tree-pick.ts';
import { checkTargets, initialNodes, shapeOf } from './tree-shape.ts';
import { shortcut, type Doors } from './tree-shortcut.ts';
import { inState } from '../check/unsupported.ts';

const listOf = (entries: EntrySet): number[] =>
  entries.flatMap((flags, id) => (flags & $ENTER ? [2 * id + (flags & $BY_DEFAULT)] : []));

export class TreeChart {
  readonly #functions = new Functions();
  readonly #tree: TreeNode[];
  readonly #hasEventless: boolean;
  /** The states whose entry may come before `start`; all of them, if microsteps may follow it. */
  readonly #initial: EntrySet = [];
  readonly #doors = new Map<Node, Doors>();
  readonly #at: Locate = (node) => `$tree[${this.#idOf(node)}]`;

  /** `raised` may start empty: it grows as the chart is written, and the caller then writes again. */
  constructor(
    readonly chart: Chart,
    readonly withSnapshots: boolean,
    readonly raised: Set<string | undefined>,
  ) {
    this.#tree = $link(chart.nodes.map((node) => shapeOf(chart, node) as TreeNode));
    this.#hasEventless = chart.nodes.some((node) => node.always?.length);
  }

  write(): string {
    const { chart } = this;
    const targets = initialNodes(chart.machine.root).map((node) => this.#idOf(node));
    const start: Move = { $source: 0, $targets: targets, $reenter: true };
    $addEntries(this.#tree, start, this.#initial);
    // Any event may lead in or out, XState's own included.
    chart.underOwnEvent = true;
    for (const node of chart.nodes)
      this.#doors.set(node, { enter: this.#enter(node), exit: this.#exit(node) });
    const nodes = chart.nodes.map((node) => this.#node(node)).join(',\n');
    const entries = listOf(this.#initial);
    const recheck = this.#hasEventless ? '$tryEventless($run);\n' : '';
    const escalate = chart.needs.eventNames
      ? "if (!$picked && $e.type.startsWith('xstate.error.actor')) $escalate($a, $e.error);\n"
      : '';
    const handle = `const $picked = ${pickFrom(chart.machine.root, this.#at)};
      if ($picked && $picked !== true) $take($run, [].concat($picked), $e);\n${escalate}`;
    return this.#functions.render(
      `const $tree = $link([\n${nodes}]);
      const $run = { $actor: $a, $tree, $microstep: 0, $leaves: [] };
      $a.$state = ($e) => {\n${handle}${recheck}};
      ${this.withSnapshots ? this.#view() : ''}
      $take($run, [{ $entries: [${entries.join(', ')}] }], $e);\n${recheck}`,
    );
  }

  #idOf(node: Node): number {
    return this.chart.nodes.indexOf(node);
  }

  #node(node: Node): string {
    const { chart } = this;
    const choice: Choice = {
      isIn: (value) => this.#isIn(value),
      take: (transition) => this.#take(transition),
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
          `${name}: ($e${body.includes('$byDefault') ? ', $byDefault' : ''}) => {\n${body}}`,
      );
    const shape = Object.entries(shapeOf(chart, node)).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}`,
    );
    return `{ ${[...(on ? [`$on: ${on}`] : []), ...shape, ...functions].join(', ')} }`;
  }

  #statements(operations: Operation[], isInitial = false): string {
    for (const operation of operations)
      if (operation.kind === 'raise') this.raised.add(operation.type);
    const changes = operations.some(({ kind }) => kind === 'assign' || kind === 'child');
    const early = isInitial || this.#hasEventless || this.raised.size > 0;
    return schedule(operations, this.#hasEventless && changes ? ['$run.$changed = true'] : [], {
      queued: true,
      early,
    });
  }

  #everyChild(): Set<string> {
    return new Set(this.chart.childIds);
  }

  #enter(node: Node): string {
    if (node.type === 'history') return '';
    const isInitial = this.#idOf(node) in this.#initial;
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
      return `$a.$status = 'done';\n$a.$result = ${machineOutput(this.chart, completed)};\n`;
    if (above.type !== 'parallel') return '';
    const raise = above.parent ? this.#statements([raiseDone(this.chart, above)]) : '';
    return `if ($completes(${this.#at(above)}, $run.$microstep)) {\n${raise}${this.#completion(above.parent, above)}}\n`;
  }

  #exit(node: Node): string {
    const operations = exitState(this.chart, node, this.#everyChild());
    const stops = operations.splice(operations.length - node.invoke.length);
    // When the machine is done, its children are stopped together after every exit.
    const mayStartDone = this.chart.nodes.some(
      ({ type }, id) => type === 'final' && id in this.#initial,
    );
    return (
      this.#statements(operations, mayStartDone) +
      (stops.length ? `if (!$a.$status) {\n${this.#statements(stops)}}\n` : '')
    );
  }

  /** The statements that take a transition at once if they can, or else give it to the runtime. */
  #take(transition: Transition): string {
    const { source, reenter, target: targets = [] } = transition;
    const move: Move = { $source: this.#idOf(source) };
    if (source.always?.includes(transition)) move.$index = source.always.indexOf(transition);
    if (targets.length) {
      inState(source, () => checkTargets(transition));
      const open = {
        ...move,
        $targets: targets.map((target) => this.#idOf(target)),
        $reenter: reenter,
      };
      Object.assign(move, this.#needsHistory(open) ? open : this.#workOut(open));
    }
    const actions = this.#statements(
      runActions(this.chart, transition.actions, {
        node: source,
        hasChild: (id) => this.chart.childIds.includes(id),
      }),
    );
    if (!this.#hasEventless && isAlone(transition)) {
      const code = shortcut(move, actions, {
        nodes: this.chart.nodes,
        doors: this.#doors,
        at: this.#at,
      });
      if (code !== undefined) return `${code}return true;\n`;
    }
    const fields = Object.entries(move).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    if (actions) fields.push(`$actions: ($e) => {\n${actions}}`);
    return `return { ${fields.join(', ')} };\n`;
  }

  #needsHistory(move: Move): boolean {
    const startsInHistory = (node: Node): boolean => node.initial.target[0]?.type === 'history';
    return (
      this.chart.nodes.some(startsInHistory) ||
      move.$targets!.some((id) => this.chart.nodes[id].type === 'history')
    );
  }

  #workOut(move: Move): Partial<Move> {
    const entries: EntrySet = [];
    $addEntries(this.#tree, move, entries);
    return {
      $domain: $domainOf(this.#tree, move),
      $entries: listOf(entries),
    };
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

  #view(): string {
    const { nodes } = this.chart;
    const tagged = nodes.filter(({ tags }) => tags.length);
    const tags = tagged.map(
      (node) => `${this.#at(node)}.$active ? ${JSON.stringify(node.tags)} : []`,
    );
    const keys = JSON.stringify(nodes.map(({ key }) => key));
    return `$a.$view = () => $snapshot($a, $c, [$a.$status === 'error' ? undefined : $valueOf($tree[0], ${keys}), [].concat(${tags.join(', ')})]);\n`;
  }
}
