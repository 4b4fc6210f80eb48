// What calls do to objects, those of built-ins above all.
import { KINDS } from '../built-ins.ts';
import { Cell, type Graph } from './graph.ts';

export interface Call {
  /** Such as `Object.keys`, if a built-in is called by its own name. */
  builtIn?: string;
  method?: string;
  callees: Cell;
  self?: Cell;
  args: Cell[];
}

const LIST_METHODS = new Set([...KINDS.array.methods, 'then', 'catch']);
const STORES = /^(push|unshift|splice|fill)$/;
const LISTS_KEYS = /^Object\.(keys|entries|getOwnProperty(Names|Descriptors))$/;
/** These take functions, or keep what they are given. The others give numbers, text and the like. */
const HOLDS_OBJECTS = /^(Object|Array|Promise|process|E\.on|set(Timeout|Interval|Watch))\b/;

/** A built-in that may pass, store or give back anything that it is given, and what that holds. */
function mingle(graph: Graph, given: Cell[]): Cell {
  const all = graph.union(...given);
  const items = graph.read(all);
  const pool = graph.union(all, items, graph.read(items));
  graph.flow(graph.call(pool, pool, [], pool), pool);
  graph.flow(graph.list(pool), pool);
  graph.add(pool, graph.make(pool));
  return pool;
}

function callListMethod(graph: Graph, method: string, list: Cell, args: Cell[]): Cell {
  const given = graph.union(...args);
  if (STORES.test(method)) graph.each(list, (site) => site.isList && graph.flow(given, site.items));
  if (/^(indexOf|includes|join|push|unshift)$/.test(method)) return new Cell();
  const items = new Cell();
  const lists = method === 'concat' ? graph.union(list, given) : list;
  graph.each(
    lists,
    (site) => (site.isList || site === graph.foreign) && graph.flow(site.items, items),
  );
  const [first = new Cell(), second] = args;
  if (method === 'reduce') {
    const total = graph.union(second ?? items);
    graph.flow(graph.call(first, undefined, [total, items, new Cell(), list]), total);
    return total;
  }
  if (method === 'concat') return graph.list(graph.union(items, given));
  const visit = STORES.test(method) ? new Cell() : first;
  const results = graph.call(visit, second, [items, new Cell(), list]);
  if (method === 'map') return graph.list(results);
  if (/^(find|pop|shift)$/.test(method)) return items;
  return /^(fill|reverse)$/.test(method) ? list : graph.list(items);
}

function callBuiltIn(graph: Graph, name: string, args: Cell[]): Cell {
  const [first = new Cell(), ...others] = args;
  if (LISTS_KEYS.test(name)) graph.flow(first, graph.listed);
  if (name === 'JSON.stringify') graph.flow(first, graph.escaped);
  if (name === 'RegExp') return graph.cellOf(graph.native);
  if (name === 'JSON.parse') return graph.cellOf(graph.foreign);
  if (name === 'Object.keys' || name === 'Array.isArray') return graph.list(new Cell());
  if (name === 'Object.values') return graph.list(graph.read(first));
  if (name === 'Object.entries') return graph.list(graph.list(graph.read(first)));
  if (name === 'Object.getPrototypeOf') return graph.read(first, '__proto__');
  if (name === 'Object.assign' || name === 'Object.setPrototypeOf') {
    graph.write(first, '__proto__', graph.union(...others));
    return first;
  }
  if (/^set(Timeout|Interval|Watch)$/.test(name)) {
    graph.call(first, undefined, others.slice(1));
    return new Cell();
  }
  if (name === 'Array') return graph.list(graph.union(...args));
  const made = graph.make();
  if (name === 'Object.create') graph.flow(first, made.parents);
  if (name === 'Object.create' || !HOLDS_OBJECTS.test(name)) return graph.cellOf(made);
  const pool = mingle(graph, args);
  if (name.startsWith('Object.definePropert')) graph.write(first, undefined, pool);
  if (name === 'Object.defineProperties') graph.flow(others[0] ?? first, graph.listed);
  return pool;
}

function functionOf(graph: Graph, rest: Cell, result: Cell): Cell {
  const site = graph.make();
  site.signature = { params: [], rest, self: new Cell(), result };
  return graph.cellOf(site);
}

/** `fn.call(self, …)` and its kin. `borrowed` is the name under which `fn` was found. */
function callIndirectly(graph: Graph, call: Call, borrowed: Partial<Call>): Cell {
  const { method, self: callees = new Cell() } = call;
  const [self = new Cell(), ...given] = call.args;
  const all = method === 'call' ? undefined : graph.union(...given);
  const spread = all && method === 'apply' ? graph.read(all) : all;
  const args = spread ? [spread, spread] : given;
  const result = graph.union(graph.call(callees, self, spread ? [] : given, spread));
  if (borrowed.builtIn) graph.flow(callBuiltIn(graph, borrowed.builtIn, args), result);
  else if (LIST_METHODS.has(borrowed.method ?? '')) {
    graph.flow(callListMethod(graph, borrowed.method!, self, args), result);
  }
  return method === 'bind' ? functionOf(graph, spread!, result) : result;
}

export function resultOf(graph: Graph, call: Call, borrowed: Partial<Call> = {}): Cell {
  const { builtIn, method = '', callees, self, args } = call;
  if (builtIn) return callBuiltIn(graph, builtIn, args);
  // The program may have a method of its own by the same name.
  const own = graph.call(callees, self, args);
  if (/^(call|apply|bind)$/.test(method))
    return graph.union(own, callIndirectly(graph, call, borrowed));
  if (method === 'split') return graph.union(own, graph.list(new Cell()));
  if (method === 'match' || method === 'exec') return graph.union(own, graph.cellOf(graph.native));
  return LIST_METHODS.has(method)
    ? graph.union(own, callListMethod(graph, method, self!, args))
    : own;
}

/** A built-in that is passed around as a value. */
export function builtInValue(graph: Graph, name: string): Cell {
  const rest = new Cell();
  return functionOf(graph, rest, callBuiltIn(graph, name, [rest, rest]));
}
