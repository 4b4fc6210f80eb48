// A chart is built on import, so line coverage says that every test reaches all of it. These
// name its parts alike in the source and at run time, to find the tests that really use one.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const eventOf = (type) => /^xstate\.(after|done)/.exec(type)?.[1] ?? (type || 'always');

/** The state, transition, action or guard in whose source `offset` lies, if any. */
export function partAt(source, offset) {
  const ts = require('typescript');
  const machine = /createMachine\(\{\s*id: '(\w+)'/.exec(source.text)?.[1];
  const keys = [];
  const descend = (node) => {
    if (offset < node.getStart(source) || offset >= node.end) return;
    if (ts.isPropertyAssignment(node)) keys.push(node.name.text);
    ts.forEachChild(node, descend);
  };
  descend(source);

  if (['actions', 'guards'].includes(keys[0])) return `${machine} uses ${keys[1]}`;
  const at = keys.lastIndexOf('states');
  if (at < 0) return undefined;
  const [state, ...rest] = keys.slice(at + 1);
  const event = rest.includes('onDone')
    ? 'done'
    : { on: rest[1], after: 'after', always: 'always' }[rest[0]];
  return `${machine} ${state}${event ? ` ${event}` : ''}`;
}

/** Until the returned function is called, new machines tell `note` of each part that they use. */
export function watchParts(note) {
  const { StateNode } = require('xstate');
  const { _initialize } = StateNode.prototype;
  StateNode.prototype._initialize = function () {
    _initialize.call(this);
    const { id } = this.machine;
    const watch = (owner, field, ...parts) => {
      const value = owner[field];
      const uses = [value ?? []].flat().map((used) => `${id} uses ${used.type ?? used}`);
      const all = [...parts, ...uses];
      Object.defineProperty(owner, field, { get: () => (note(...all), value) });
    };
    watch(this, 'entry', `${id} ${this.key}`);
    watch(this, 'exit');
    for (const transition of [...this.transitions.values(), this.always ?? []].flat()) {
      watch(transition, 'actions', `${id} ${this.key} ${eventOf(transition.eventType)}`);
      watch(transition, 'guard');
    }
  };
  return () => Object.assign(StateNode.prototype, { _initialize });
}
