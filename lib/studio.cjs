// Made from tools/chart/studio/index.ts by `npm run generate`.
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// tools/chart/studio/index.ts
var index_exports = {};
__export(index_exports, {
  fromStudio: () => fromStudio
});
module.exports = __toCommonJS(index_exports);
var xstate = __toESM(require("xstate"), 1);

// tools/chart/studio/data.ts
var isFields = (value) => Object.prototype.toString.call(value) === "[object Object]";
var isPlain = (value) => isFields(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {});
var listOf = (value) => [value ?? []].flat();
var DEEPEST = 100;
var CODE = /^\{\{.*\}\}$/s;
function isData(value, depth = 0) {
  if (depth > DEEPEST) return false;
  const isPartData = (part) => isData(part, depth + 1);
  if (Array.isArray(value)) return value.every(isPartData);
  if (isPlain(value)) return Object.values(value).every((v) => v === void 0 || isPartData(v));
  if (typeof value === "string") return !CODE.test(value);
  return value === null || typeof value === "boolean" || Number.isFinite(value);
}
var isBlank = (value) => value === void 0 || isPlain(value) && !Object.keys(value).length;
var withoutUnset = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== void 0));
var Deferred = class {
};
function sampleOf(value, seen = /* @__PURE__ */ new Set()) {
  if (value instanceof Deferred) return typeof value.sample === "symbol" ? value : value.sample;
  if (!isPlain(value) && !Array.isArray(value)) return value;
  if (seen.has(value)) return value;
  seen.add(value);
  if (Array.isArray(value)) return value.map((part) => sampleOf(part, seen));
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, sampleOf(v, seen)]));
}
function isAlike(a, b, depth = 0) {
  if (Object.is(a, b)) return true;
  if (a instanceof Deferred && b instanceof Deferred) return a.name === b.name;
  const areOpen = isPlain(a) && isPlain(b) || Array.isArray(a) && Array.isArray(b);
  if (!areOpen || depth > DEEPEST) return false;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => isAlike(a[key], b[key], depth + 1));
}

// tools/chart/studio/built-in.ts
var eventOf = (event) => typeof event === "string" ? { type: event } : event;
var isEvent = (event) => typeof Object(eventOf(event)).type === "string";
function builtInAction(api, type, params) {
  if (!isFields(params) || !isData(params)) return void 0;
  const { assign, raise, sendTo, log, stopChild } = api;
  const { assignment, event, to, expr, id, delay } = params;
  const isTimed = delay === void 0 || typeof delay === "number";
  if (type === "xstate.assign" && isFields(assignment)) return assign(assignment);
  if (type === "xstate.raise" && isEvent(event) && isTimed)
    return raise(eventOf(event), { id, delay });
  if (type === "xstate.sendTo" && isEvent(event) && isTimed && typeof to === "string")
    return sendTo(to, eventOf(event), { id, delay });
  if (type === "xstate.log" && typeof expr === "string") return log(expr);
  if (/^xstate\.stop(Child)?$/.test(type) && typeof id === "string") return stopChild(id);
  return void 0;
}

// tools/errors/printable.ts
var escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
var printable = (text) => text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) => char.split("").map(escapeUnit).join(""));

// tools/errors/user-error.ts
var UserError = class extends Error {
};

// tools/chart/studio/mistakes.ts
var named = (name) => printable(JSON.stringify(name));
var ChartError = class extends UserError {
  constructor(chart, mistakes, advice = []) {
    const lines = mistakes.map(
      ({ path, problem }) => `${printable(["chart", ...path].join("."))}: ${problem}`
    );
    super([...lines, ...advice].join("\n"));
    this.chart = chart;
    this.mistakes = mistakes;
    this.advice = advice;
  }
  chart;
  mistakes;
  advice;
};

// tools/chart/combined-guard.ts
function operatorOf({ check }) {
  if (check({}, {}, { guards: [() => false] })) return "not";
  return check({}, {}, { guards: [] }) ? "and" : "or";
}
var pathsIn = (value = {}) => typeof value === "string" ? [value] : Object.entries(value).flatMap(([key, inner]) => {
  const paths = pathsIn(inner);
  return paths.length ? paths.map((path) => `${key}.${path}`) : key;
});
var quotedIfNeeded = (name) => /[,()]/.test(name) ? JSON.stringify(name) : name;
function paramsOf(params) {
  if (params === void 0 || typeof params === "function") return "";
  try {
    return `(${JSON.stringify(params)})`;
  } catch {
    return "(\u2026)";
  }
}
function partName(guard) {
  const { type, name, params } = Object(guard);
  const title = typeof guard === "string" ? guard : type ?? (name || "inline");
  return combinedGuardName(guard) ?? quotedIfNeeded(title) + paramsOf(params);
}
function combinedGuardName(guard) {
  const builtIn = guard;
  if (typeof guard !== "function" || !builtIn.check) return void 0;
  const { guards, stateValue } = builtIn;
  if (guards) return `${operatorOf(builtIn)}(${guards.map(partName).join(", ")})`;
  if (stateValue === void 0) return void 0;
  return `stateIn(${pathsIn(stateValue).map(quotedIfNeeded).join(", ")})`;
}

// tools/chart/studio/uses.ts
var mapFields = (fields, map) => fields && Object.fromEntries(Object.entries(fields).map(([k, value]) => [k, map(value, k)]));
var mapEach = (value, map) => Array.isArray(value) ? value.filter(Boolean).map(map) : (value ?? void 0) && map(value);
function mapUses(config, visit, finish, path = []) {
  const at = (what) => [...path, what].join(".");
  const actions = (value, place) => mapEach(value, (action) => visit("action", action, place));
  const transitions = (value, event) => mapEach(value, (given) => {
    const branch = isFields(given) ? given : { target: given };
    const isFork = listOf(value).length > 1 && branch.target;
    const place = at(event) + (isFork ? `>${String(branch.target)}` : "");
    const mapped = withoutUnset({
      ...branch,
      guard: branch.guard ? visit("guard", branch.guard, place) : void 0,
      actions: actions(branch.actions, place)
    });
    const finished = finish?.(mapped, path);
    return finished === mapped && !isFields(given) ? given : finished;
  });
  const invoke = (value) => {
    const invocation = visit("actor", value, at("invoke"));
    return withoutUnset({
      ...invocation,
      onDone: transitions(invocation.onDone, "invoke.done"),
      onError: transitions(invocation.onError, "invoke.error")
    });
  };
  const state = visit("state", config, path.join("."));
  return withoutUnset({
    ...state,
    entry: actions(state.entry, at("entry")),
    exit: actions(state.exit, at("exit")),
    invoke: mapEach(state.invoke, invoke),
    // `undefined` forbids an event, as an empty transition does.
    on: mapFields(state.on, (value, event) => transitions(value, event) ?? {}),
    after: mapFields(state.after, (value, delay) => transitions(value, `after.${delay}`)),
    always: transitions(state.always, "always"),
    onDone: transitions(state.onDone, "done"),
    states: mapFields(
      state.states,
      (child, key) => mapUses(child, visit, finish, [...path, key])
    )
  });
}

// tools/chart/studio/names.ts
var isPlacedName = (name) => /.@/.test(name);
var KEYS = ["actions", "entry", "exit", "guard"];
var computed = (value) => isData(sampleOf(value)) ? void 0 : value;
function readReference(kind, value, machine) {
  if (typeof value === "function") {
    const sort = value.type?.replace(/^xstate\./, "");
    const own = sort || KEYS.includes(value.name) ? "" : value.name;
    const label = combinedGuardName(value) ?? (own || void 0);
    return { kind, label, sort, implementation: value, kept: {} };
  }
  const { type, params } = isFields(value) ? value : { type: value, params: void 0 };
  return {
    kind,
    label: String(type),
    implementation: machine.implementations[`${kind}s`][String(type)],
    kept: withoutUnset({ params: computed(params) }),
    hasValue: !isBlank(params)
  };
}
function readInvocation(invocation, machine) {
  const { src, id, input, systemId, onSnapshot } = invocation;
  const isNamed = typeof src === "string";
  return {
    kind: "actor",
    label: isNamed ? src : src.config?.id ?? id,
    implementation: isNamed ? machine.implementations.actors[src] : src,
    kept: withoutUnset({ input, systemId, onSnapshot }),
    hasValue: !isBlank(input)
  };
}
function readState({ output, target, meta, initial }) {
  const initialActions = isFields(initial) ? initial.actions : void 0;
  const kept = withoutUnset({ output, target, meta: computed(meta), initialActions });
  return { kind: "state", sort: "source", implementation: void 0, kept };
}
function read(kind, value, machine) {
  if (kind === "state") return readState(value);
  if (kind === "actor") return readInvocation(value, machine);
  return readReference(kind, value, machine);
}
function essenceOf(implementation) {
  const label = combinedGuardName(implementation);
  return label ? [label, listOf(implementation.guards).map(essenceOf)] : implementation;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items)
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return [...groups.values()];
}
function shorten(uses, machine) {
  const { kind, label } = uses[0];
  if (kind === "state" || label === void 0) return;
  const all = machine.implementations[`${kind}s`];
  const provided = Object.hasOwn(all, label) ? all[label] : void 0;
  const meaningOf = (use) => [essenceOf(use.implementation), sampleOf(use.kept)];
  const agree = uses.every((use) => isAlike(meaningOf(use), meaningOf(uses[0]))) && (!provided || provided === uses[0].implementation);
  const isBare = (use) => use.implementation === provided && !Object.keys(use.kept).length;
  for (const use of uses) if (agree || isBare(use)) use.name = label;
}
function usesIn(machine) {
  const uses = [];
  mapUses(machine.config, (kind, value, place) => {
    const { sort = kind, ...found } = read(kind, value, machine);
    uses.push({ ...found, name: "", placedName: `${found.label ?? sort}@${place}` });
    return value;
  });
  for (const group of groupBy(uses, ({ kind, placedName }) => `${kind} ${placedName}`)) {
    for (const [index, use] of group.entries()) {
      if (group.length > 1) use.placedName += `#${index + 1}of${group.length}`;
      use.name = use.placedName;
    }
  }
  for (const group of groupBy(uses, ({ kind, label }) => JSON.stringify([kind, label])))
    shorten(group, machine);
  return uses;
}
var isSourceTag = (tag) => String(tag).startsWith("source@");
function guardNamed(name) {
  const [, type, params] = /^(.+?)\((.+)\)$/s.exec(name) ?? [];
  try {
    return { type, params: JSON.parse(params) };
  } catch {
    return void 0;
  }
}

// tools/chart/studio/implementations.ts
var TABLES = ["actions", "guards", "actors", "delays"];
var Implementations = class {
  constructor(sources, api, mistakes) {
    this.sources = sources;
    this.api = api;
    this.mistakes = mistakes;
    const { machine } = sources;
    const tables = TABLES.map((key) => [
      key,
      { ...machine?.implementations[key], ...sources[key] }
    ]);
    this.tables = Object.fromEntries(tables);
    const uses = machine ? usesIn(machine) : [];
    this.#root = uses[0];
    for (const use of uses) {
      for (const name of /* @__PURE__ */ new Set([use.name, use.placedName, use.label]))
        if (name !== void 0) this.#usesOf(use.kind, name).push(use);
    }
  }
  sources;
  api;
  mistakes;
  tables;
  lacks = [];
  #uses = /* @__PURE__ */ new Map();
  #root;
  /** The names that a chart could have meant. */
  known(kind) {
    const uses = [...this.#uses.values()].flat().filter((use) => use.kind === kind);
    return [...Object.keys(this.tables[`${kind}s`]), ...uses.map(({ name }) => name)];
  }
  action(reference, path) {
    const builtIn = builtInAction(this.api, reference.type, reference.params);
    return builtIn ?? this.#reference("action", reference, path);
  }
  /** `within` is XState 4's `in`. */
  guard(reference, within, path) {
    const name = String(reference?.type);
    const isWhole = Object.hasOwn(this.tables.guards, name) || this.#usesOf("guard", name).length;
    const meant = isWhole ? reference : guardNamed(name) ?? reference;
    const guard = meant && this.#reference("guard", meant, path);
    const inState = within && this.api.stateIn(within);
    return guard && inState ? this.api.and([guard, inState]) : guard ?? inState;
  }
  delay(name, path) {
    if (Number.isNaN(+name)) this.#find("delay", name, path);
  }
  invocation(own, path) {
    const { kept } = this.#find("actor", own.src, [...path, "src"]) ?? {};
    const input = this.#value(own.input, kept?.input, [...path, "input"]);
    if (isBlank(input)) this.#missValue("actor", own.src, path);
    return { ...kept, ...withoutUnset(own), input };
  }
  state(own, path) {
    const tag = listOf(own.tags).find(isSourceTag);
    const use = path.length ? tag && this.#usesOf("state", tag)[0] : this.#root;
    const kept = use ? use.kept : void 0;
    if (tag && isBlank(kept) && this.sources.machine) {
      const problem = `The tag ${named(tag)} names a state of the source that is gone, or has nothing to give. Correct it, or remove it.`;
      this.mistakes.push({ path: [...path, "tags"], problem });
    } else if (tag && isBlank(kept) && isBlank(own.output) && !own.target)
      this.lacks.push({ kind: "value", name: tag, path: [...path, "tags"] });
    return {
      ...kept,
      target: own.target ?? kept?.target,
      output: this.#value(own.output, kept?.output, [...path, "output"]),
      meta: isBlank(own.meta) ? kept?.meta : own.meta
    };
  }
  /** What only the root has. */
  root({ context, ...own }) {
    const { version, options } = this.sources.machine?.config ?? {};
    return { version, options, ...withoutUnset(own), context: this.#context(context) };
  }
  #context(own) {
    if (this.sources.context) return this.sources.context;
    const source = this.sources.machine?.config.context;
    if (!isFields(own) || isBlank(own)) return this.#value(own, source, ["context"]);
    const fields = isPlain(source) ? source : sampleOf(source ?? {});
    if (!isPlain(fields)) {
      const problem = "The source computes its context, so these fields would be lost. Add them there, and remove them here.";
      return void this.mistakes.push({ path: ["context"], problem });
    }
    const merged = Object.entries(own).map(([key, value]) => [
      key,
      isData(value) ? value : this.#value(value, fields[key], ["context", key])
    ]);
    return { ...fields, ...Object.fromEntries(merged) };
  }
  /** The chart's own value if it has one, and otherwise the source's. */
  #value(own, kept, path) {
    if (isBlank(own)) return kept === void 0 ? own : kept;
    if (isData(own)) return own;
    if (kept === void 0) this.lacks.push({ kind: "value", name: String(path.at(-1)), path });
    return kept;
  }
  #reference(kind, reference, path) {
    const type = reference.type;
    const use = this.#find(kind, type, path);
    if (type.startsWith("xstate.")) return type;
    const params = this.#value(reference.params, use?.kept.params, [...path, "params"]);
    if (isBlank(params)) this.#missValue(kind, type, path);
    return params === void 0 ? type : { type, params };
  }
  /** Code that is always given a value would fail without one, or go wrong without a word. */
  #missValue(kind, name, path) {
    const uses = this.#usesOf(kind, name);
    if (!uses.length || !uses.every(({ hasValue }) => hasValue) || this.#isGiven(kind, name))
      return;
    const field = kind === "actor" ? "input" : "params";
    const choices = uses.map((use) => use.name).filter((other) => other !== name);
    const others = choices.length ? `, or call it ${choices.map(named).join(" or ")}` : "";
    const problem = `The ${kind} ${named(name)} always has ${field} in the source, and has none here. Give it "${field}"${others}.`;
    this.mistakes.push({ path, problem });
  }
  #usesOf(kind, name) {
    const key = `${kind} ${name}`;
    return this.#uses.get(key) ?? this.#uses.set(key, []).get(key);
  }
  #isGiven(kind, name) {
    return Object.hasOwn(this.sources[`${kind}s`] ?? {}, name);
  }
  /** Sees to it that `name` is implemented, or is noted as lacking. */
  #find(kind, name, path) {
    const table = this.tables[`${kind}s`];
    const use = this.#usesOf(kind, name).find((it) => it.name === name || it.placedName === name);
    if (use?.implementation && !this.#isGiven(kind, name)) table[name] = use.implementation;
    if (!Object.hasOwn(table, name) || table[name] === void 0)
      this.lacks.push({ kind, name, path });
    return use;
  }
};

// tools/chart/studio/lacks.ts
var GIVE_CODE = 'To give a chart its code, use fromStudio() of "statecade/studio".';
var isLostCode = (name) => /^(inline:|xstate\.)/.test(name) || isPlacedName(name);
var isEssential = ({ kind, name }) => kind !== "action" || isLostCode(name);
function mistakeOf({ kind, name, path }, known) {
  if (kind === "value") {
    const fix2 = known ? " Write a value, or use Studio's TypeScript export." : "";
    return { path, problem: `${named(name)} stands for code, which JSON does not hold.${fix2}` };
  }
  const problem = `The ${kind} ${named(name)} has no implementation.`;
  if (!known) return { path, problem };
  const fix = `Restore its name, or give it to fromStudio() in { ${kind}s }.`;
  return { path, problem: `${problem} ${fix}`, slip: [name, known] };
}
function standInFor({ kind, name }, api) {
  if (kind === "actor") return api.fromPromise(() => new Promise(() => {
  }));
  return () => {
    throw new UserError(`The ${kind} ${named(name)} has no implementation. ${GIVE_CODE}`);
  };
}
var lacking = /* @__PURE__ */ new WeakMap();
var noteLacks = ({ config }, lacks) => void lacking.set(config, lacks);

// tools/chart/studio/shape.ts
var isText = (value) => typeof value === "string";
var oneOf = (...choices) => [
  `one of ${choices.map(named).join(", ")}`,
  (value) => choices.includes(value)
];
var ANY = ["", () => true];
var TEXT = ["text", isText];
var TEXTS = ["text, or a list of texts", (value) => [value].flat().every(isText)];
var FLAG = ["true or false", (value) => typeof value === "boolean"];
var OBJECT = ["an object", isFields];
var TABLE = ["an object", (value) => typeof value === "object"];
var anyOf = (keys) => Object.fromEntries(keys.split(" ").map((key) => [key, ANY]));
var gone = (what) => [
  `nothing: XState 5 has no such thing, so ${what}`,
  (value) => value === false || Array.isArray(value) && !value.length
];
var STATE = {
  ...anyOf("entry exit invoke always onDone output meta onEntry onExit data key order"),
  id: TEXT,
  description: TEXT,
  initial: ["the name of a state", (value) => isText(isFields(value) ? value.target : value)],
  type: oneOf("atomic", "compound", "parallel", "final", "history"),
  history: oneOf("shallow", "deep", true, false),
  target: TEXTS,
  tags: TEXTS,
  states: OBJECT,
  on: TABLE,
  after: TABLE,
  activities: gone("invoke an actor")
};
var ROOT = {
  ...STATE,
  ...anyOf("types schemas schema tsTypes predictableActionArguments preserveActionOrder strict"),
  context: ["an object", (value) => isFields(value) || /^\{\{/.test(String(value))],
  version: TEXT,
  options: OBJECT
};
var TRANSITION = {
  ...anyOf("actions guard cond meta"),
  target: TEXTS,
  description: TEXT,
  reenter: FLAG,
  internal: FLAG,
  in: ["a state", (value) => isText(value) || isFields(value)]
};
var INVOCATION = {
  ...anyOf("src input data onDone onError onSnapshot meta description"),
  id: TEXT,
  systemId: TEXT,
  autoForward: gone("forward each event with an action")
};
function whatIs(value) {
  if (Array.isArray(value)) return "a list";
  return isFields(value) ? "an object" : named(value);
}
function checked(value, shape, path, mistakes) {
  const sound = Object.entries(value).filter(([key, part]) => {
    if (key.startsWith("$") || part === null || part === void 0) return false;
    const at = [...path, key];
    if (!Object.hasOwn(shape, key)) {
      const problem2 = `XState has no ${named(key)} here. Correct it, or remove it.`;
      return !mistakes.push({ path: at, problem: problem2, slip: [key, Object.keys(shape)] });
    }
    const [wanted, fits] = shape[key];
    const problem = () => `${named(key)} is ${whatIs(part)}. Give ${wanted}.`;
    return fits(part) || !mistakes.push({ path: at, problem: problem() });
  });
  return Object.fromEntries(sound);
}

// tools/chart/studio/targets.ts
var keysIn = (target) => (target.match(/(?:\\.|[^.])+/gs) ?? []).map((key) => key.replace(/\\(.)/gs, "$1"));
var isWithin = (state, outer) => !!state && (state === outer || isWithin(state.parent, outer));
var States = class {
  constructor(chart, mistakes) {
    this.mistakes = mistakes;
    this.root = this.#add({ id: "(machine)", ...chart }, []);
  }
  mistakes;
  root;
  #ids = /* @__PURE__ */ new Map();
  /** Notes a mistake if there is none. */
  find(target, source, path) {
    const [isId, isChild] = ["#", "."].map((mark) => target.startsWith(mark));
    const start = isChild ? source : source.parent;
    let [state, choices] = [start, isId ? this.#ids : start.children];
    for (const key of keysIn(isId ? target.slice(1) : target)) {
      if (!choices.has(key)) {
        const what = choices === this.#ids ? "has the id" : "there is called";
        const problem = `${named(target)} leads nowhere: no state ${what} ${named(key)}.`;
        return void this.mistakes.push({ path, problem, slip: [key, [...choices.keys()]] });
      }
      state = choices.get(key);
      choices = state.children;
    }
    return state;
  }
  #add(config, path, parent) {
    const state = { parent, children: /* @__PURE__ */ new Map() };
    const { id, states } = Object(config);
    if (typeof id === "string" && this.#ids.has(id)) {
      const problem = `Another state has the id ${named(id)}. Give each its own.`;
      this.mistakes.push({ path: [...path, "id"], problem });
    } else if (typeof id === "string") this.#ids.set(id, state);
    for (const [key, child] of Object.entries(isFields(states) ? states : {}))
      state.children.set(key, this.#add(child, [...path, "states", key], state));
    return state;
  }
};

// tools/chart/studio/version4.ts
var ROOT_KEYS = ["predictableActionArguments", "preserveActionOrder", "schema", "tsTypes"];
function hasOldKeys(state) {
  if (!isFields(state)) return false;
  const transitions = [
    ...Object.values(state.on ?? {}),
    ...Object.values(state.after ?? {}),
    ...[state, ...listOf(state.invoke)].filter(isFields).flatMap((it) => [it.onDone, it.onError]),
    state.always
  ].flat();
  return transitions.some(
    (it) => isFields(it) && ("cond" in it || "internal" in it && !("reenter" in it))
  ) || Object.values(state.states ?? {}).some(hasOldKeys);
}
var isVersion4 = (chart) => ROOT_KEYS.some((key) => key in chart) || hasOldKeys(chart);
var reentersInVersion4 = ({ internal, target }) => !(internal ?? listOf(target).some((each) => each.startsWith(".")));
var eventInVersion5 = (event) => event.replace(/^done\.invoke\./, "xstate.done.actor.").replace(/^error\.platform\./, "xstate.error.actor.").replace(/^done\.state\./, "xstate.done.state.");

// tools/chart/studio/read.ts
var itemsOf = ([value, path]) => Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : listOf(value).map((item) => [item, path]);
function fieldOf(fields, path, ...keys) {
  const key = keys.find((each) => each in fields) ?? keys[0];
  return [fields[key], [...path, key]];
}
var orNothing = (items) => items.length ? items : void 0;
var ChartReader = class {
  constructor(chart, code, mistakes) {
    this.chart = chart;
    this.code = code;
    this.mistakes = mistakes;
    this.#states = new States(chart, mistakes);
    this.#isVersion4 = isVersion4(chart);
  }
  chart;
  code;
  mistakes;
  #states;
  #isVersion4;
  read() {
    const { context, version, options } = checked(this.chart, ROOT, [], []);
    return withoutUnset({
      ...this.#state([this.chart, []], this.#states.root),
      ...this.code.root({ context, version, options })
    });
  }
  #fail(path, problem, slip) {
    return void this.mistakes.push({ path, problem, slip });
  }
  #fields([value, path], shape, what) {
    if (isFields(value)) return checked(value, shape, path, this.mistakes);
    return this.#fail(path, `This is ${whatIs(value)}. Give ${what}.`) ?? {};
  }
  #state(placed, state) {
    const [, path] = placed;
    const fields = this.#fields(placed, state.parent ? STATE : ROOT, "a state, in { }");
    const at = (...keys) => fieldOf(fields, path, ...keys);
    const { id, type, history, description, tags, meta } = fields;
    const { output, target, initialActions, ...rest } = this.code.state(
      { tags, meta, target: fields.target, output: at("output", "data")[0] },
      path
    );
    for (const each of state.parent ? listOf(target) : [])
      this.#states.find(each, state, [...path, "target"]);
    const events = this.#table(at("on"), "event");
    const eventless = events.flatMap(([event, each]) => event ? [] : [each]);
    const children = [...state.children].map(([key, child]) => [
      key,
      this.#state([fields.states[key], [...path, "states", key]], child)
    ]);
    const timers = this.#table(at("after"), "delay");
    for (const [delay, [, where]] of timers) this.code.delay(delay, where);
    return withoutUnset({
      ...{ id, type, description, tags, output, target, meta: rest.meta },
      history: history === true ? "shallow" : history,
      initial: this.#initial(at("initial"), state, type, initialActions),
      entry: this.#actions(at("entry", "onEntry")),
      exit: this.#actions(at("exit", "onExit")),
      invoke: orNothing(itemsOf(at("invoke")).map((each) => this.#invocation(each, state))),
      on: this.#byKey(
        events.flatMap(([event, each]) => event ? [[eventInVersion5(event), each]] : []),
        state
      ),
      after: this.#byKey(timers, state),
      always: orNothing(
        [at("always"), ...eventless].flatMap((it) => this.#transitions(it, state) ?? [])
      ),
      onDone: this.#transitions(at("onDone"), state),
      states: children.length ? Object.fromEntries(children) : void 0
    });
  }
  #initial([value, path], state, type, kept) {
    const keys = [...state.children.keys()];
    if (!keys.length || type === "parallel") return void 0;
    const { target, actions } = isFields(value) ? value : { target: value, actions: void 0 };
    if (target === void 0) {
      const problem = `This has states, but none to start in. Add "initial": ${named(keys[0])}.`;
      return type === "final" ? void 0 : this.#fail(path.slice(0, -1), problem);
    }
    if (!keys.includes(target)) {
      const problem = `The initial state ${named(target)} is not among the states here.`;
      return this.#fail(path, problem, [target, keys]);
    }
    const all = this.#actions([actions, [...path, "actions"]]) ?? kept;
    return all ? { target, actions: all } : target;
  }
  /** XState 4 also takes a list, in which each transition has its event or its delay as `key`. */
  #table([value, path], key) {
    if (!Array.isArray(value))
      return Object.entries(value ?? {}).map(([name, each]) => [name, [each, [...path, name]]]);
    return itemsOf([value, path]).flatMap(([item, at]) => {
      const { [key]: name, ...transition } = Object(item);
      if (typeof name === "string" || typeof name === "number")
        return [[String(name), [transition, at]]];
      return this.#fail(at, `This has no "${key}". Give it one.`) ?? [];
    });
  }
  #byKey(entries, state) {
    const table = /* @__PURE__ */ new Map();
    for (const [key, each] of entries)
      table.set(key, [...table.get(key) ?? [], ...this.#transitions(each, state) ?? [{}]]);
    return table.size ? Object.fromEntries(table) : void 0;
  }
  #transitions(placed, source) {
    return orNothing(itemsOf(placed).map((each) => this.#transition(each, source)));
  }
  #transition([value, path], source) {
    const isShort = typeof value === "string";
    const fields = isShort ? { target: value } : this.#fields([value, path], TRANSITION, "a state's name, or a transition in { }");
    const targets = listOf(fields.target).filter(Boolean).map((target) => source.parent || /^[#.]/.test(target) ? target : `.${target}`);
    const where = isShort ? path : [...path, "target"];
    const found = targets.map((target) => this.#states.find(target, source, where));
    const staysIn = found.length > 0 && found.every((state) => isWithin(state, source));
    const isOldReentry = this.#isVersion4 && staysIn && reentersInVersion4({ internal: fields.internal, target: targets });
    if ("guard" in fields && "cond" in fields)
      this.#fail([...path, "cond"], 'This has both "guard" and "cond". Keep one.');
    const [guard, guardPath] = fieldOf(fields, path, "guard", "cond");
    return withoutUnset({
      target: targets.length > 1 ? targets : targets[0],
      guard: this.code.guard(this.#reference([guard, guardPath], "guard"), fields.in, guardPath),
      actions: this.#actions(fieldOf(fields, path, "actions")),
      reenter: (fields.reenter ?? isOldReentry) || void 0,
      description: fields.description,
      meta: isBlank(fields.meta) ? void 0 : fields.meta
    });
  }
  /** XState 4 has the params beside the type. */
  #reference([value, path], kind) {
    if (value === void 0) return void 0;
    const { type, params, ...rest } = isFields(value) ? value : { type: value };
    if (typeof type === "string" && type)
      return { type, params: params ?? (isBlank(rest) ? void 0 : rest) };
    return this.#fail(path, `This ${kind} has no name. Give "NAME", or { "type": "NAME" }.`);
  }
  #actions(placed) {
    return orNothing(
      itemsOf(placed).flatMap((each) => {
        const reference = this.#reference(each, "action");
        return reference ? [this.code.action(reference, each[1])] : [];
      })
    );
  }
  #invocation(placed, state) {
    const [, path] = placed;
    const fields = this.#fields(placed, INVOCATION, "an invocation, in { }");
    const at = (...keys) => fieldOf(fields, path, ...keys);
    const src = this.#reference([fields.src ?? "", [...path, "src"]], "actor")?.type;
    const own = {
      ...{ src, id: fields.id, systemId: fields.systemId, input: at("input", "data")[0] },
      onSnapshot: this.#transitions(at("onSnapshot"), state)
    };
    return withoutUnset({
      ...src ? this.code.invocation(own, path) : {},
      onDone: this.#transitions(at("onDone"), state),
      onError: this.#transitions(at("onError"), state)
    });
  }
};

// tools/chart/studio/make.ts
var NO_CHART = 'This is not a machine from Stately Studio: it has no "states". Export the machine as JSON from its Code panel.';
var KEYS2 = ["context", ...TABLES];
function sourcesOf(given) {
  const isMachine = isFields(given[0]) && "root" in given[0];
  const [code = {}, ...rest] = given.slice(isMachine ? 1 : 0);
  const isSound = isFields(code) && !rest.length && !given.includes(void 0);
  const stray = isSound && Object.keys(code).find((key) => !KEYS2.includes(key));
  if (isSound && !stray) return { ...code, machine: isMachine ? given[0] : void 0 };
  throw new TypeError(
    `After the chart, fromStudio() takes a machine, { ${KEYS2.join(", ")} }, or both${stray ? `, and not ${named(stray)}` : ""}.`
  );
}
var firstOfEach = (lacks) => [...new Map(lacks.toReversed().map((it) => [`${it.kind} ${it.name}`, it])).values()].reverse();
function makeMachine(chart, given, api, forBoard = false) {
  if (!isFields(chart) || !["states", "on", "initial", "invoke"].some((key) => key in chart))
    throw new ChartError(chart, [{ path: [], problem: NO_CHART }]);
  const mistakes = [];
  const code = new Implementations(sourcesOf(given), api, mistakes);
  const config = new ChartReader(chart, code, mistakes).read();
  const lacks = firstOfEach(code.lacks);
  for (const lack of lacks) {
    const { kind, name } = lack;
    if (given.length) mistakes.push(mistakeOf(lack, kind === "value" ? [] : code.known(kind)));
    else if (forBoard) mistakes.push(...isEssential(lack) ? [mistakeOf(lack)] : []);
    else if (kind !== "value" && kind !== "action")
      code.tables[`${kind}s`][name] = standInFor(lack, api);
  }
  const needsCode = forBoard && !given.length && lacks.some(isEssential);
  if (mistakes.length) throw new ChartError(chart, mistakes, needsCode ? [GIVE_CODE] : []);
  const machine = api.createMachine(config, code.tables);
  noteLacks(machine, lacks);
  return machine;
}

// tools/chart/studio/index.ts
var fromStudio = (chart, ...code) => makeMachine(chart, code, xstate);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  fromStudio
});
