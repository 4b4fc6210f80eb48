// Random machines, as source text, made from every feature that the compiler supports.
import fc from 'fast-check';
import { createRandom } from '../../../drivers/random.ts';
import { actorActions, ACTORS, LOGICS } from './random-actors.ts';
import { randomExpression } from './random-javascript.ts';

const EVENTS = ['a', 'b', 'k.x', 'k.y', 'k'];
const DESCRIPTORS = [...EVENTS, 'a', 'b', 'k.*', '*'];
const TAGS = ['t0', 't1'];
const STATES = ['s0', 's1', 's0.s1', { s1: 's0' }, { s0: { s0: 's1' } }];
/** What the driver gives the machine, and asks of each snapshot. */
export const PLAN = {
  input: 1,
  tags: TAGS,
  states: STATES,
  offers: [
    { type: 'a', n: 0 },
    { type: 'k.x', n: 1 },
  ],
};

/** A roll of 0 is always the plainest choice, so a machine shrinks with its count of rolls. */
function dice([seed, rolls]) {
  const random = createRandom(seed);
  const roll = (sides) => (rolls-- > 0 ? random(sides) : 0);
  const pick = (list) => list[roll(list.length)];
  const oneIn = (odds) => roll(odds) === odds - 1;
  const some = (most, make) => Array.from({ length: roll(most + 1) }, (_, index) => make(index));
  return { roll, pick, oneIn, some };
}

const lineage = (node) => (node ? [node, ...lineage(node.parent)] : []);
const everyNode = (node) => [node, ...node.children.flatMap(everyNode)];

function shape({ roll, pick, oneIn }, isTree, isCrowded, name) {
  let count = 0;
  const grow = (parent, key, depth) => {
    const node = {
      id: `${name}n${count++}`,
      key,
      parent,
      type: 'atomic',
      children: [],
      invokes: [],
    };
    const branches = depth ? oneIn(isCrowded ? 2 : 3) : !oneIn(12);
    if (depth < (isCrowded ? 4 : 3) && count < (isCrowded ? 14 : 9) && branches) {
      node.type = isTree && oneIn(2) ? 'parallel' : 'compound';
      for (let at = 0, size = isCrowded && oneIn(8) ? 1 : 2 + roll(2); at < size; at++)
        node.children.push(grow(node, `s${at}`, depth + 1));
      node.initial = pick(node.children);
      if (isTree && oneIn(2)) {
        const target = oneIn(3)
          ? pick(
              everyNode(node)
                .slice(1)
                .filter(({ type }) => type !== 'history'),
            )
          : undefined;
        const history = {
          id: `${name}n${count++}`,
          key: 'h',
          parent: node,
          type: 'history',
          target,
          children: [],
          invokes: [],
        };
        node.children.push(history);
        if (target && oneIn(6)) node.initial = history;
      }
    } else if (depth && key !== 's0' && oneIn(depth === 1 ? 6 : 3)) node.type = 'final';
    return node;
  };
  return grow(undefined, '', 0);
}

/** Gives some leaves siblings with the same code but for its numbers and targets, as tables share. */
function addCopies({ some }, root) {
  for (const node of everyNode(root)) {
    if (node.type !== 'atomic' || !node.parent) continue;
    const copyAt = (at) => ({
      ...node,
      id: `${node.id}_${at}`,
      key: `${node.key}_${at}`,
      of: node,
    });
    node.parent.children.push(...some(3, copyAt));
  }
}

/**
 * Every loop through raised or eventless transitions, or between actors, burns fuel, so it ends.
 * A crowded machine has more regions and fewer actions, so that its transitions interleave in more ways.
 */
function machineSource(die, name, childMachines, isChild, { isPlain, hasCopies, isCrowded }) {
  const { roll, pick, oneIn, some } = die;
  const root = shape(die, !hasCopies && (isCrowded || oneIn(2)), isCrowded, name);
  if (hasCopies) addCopies(die, root);
  const nodes = everyNode(root);
  const seesTypes = oneIn(3);
  const isLively = !oneIn(3);
  const hasActors = isLively && !isPlain;
  let labels = 0;
  const label = () => `'${name}${labels++}'`;
  const event = () => `{ type: '${pick(EVENTS)}', n: ${roll(3)} }`;
  const anyEvent = () =>
    oneIn(3) ? `({ context }) => ({ type: '${pick(EVENTS)}', n: context.x })` : event();
  const delay = () => pick(['10', '20', "'named'", '({ context }) => 5 + context.y']);
  const options = () => `{ delay: ${delay()}${oneIn(2) ? `, id: 'id${roll(2)}'` : ''} }`;

  for (const node of nodes.filter(({ type, of }) => type !== 'history' && !of)) {
    while (node.invokes.length < 2 && oneIn(isCrowded ? 30 : 7))
      node.invokes.push(`${node.id}c${node.invokes.length}`);
  }

  const hasChildren = nodes.some(({ invokes }) => invokes.length);

  const named = childMachines.map((child) => `'${child}'`);
  const src = () =>
    pick([
      "'echo'",
      ...named,
      ...named,
      oneIn(4) ? "'bomb'" : "'echo'",
      ...(isPlain ? [] : LOGICS.map((logic) => `'${logic}'`)),
    ]);
  const expression = () =>
    randomExpression(() => roll(1000) / 1000, ['context.x', 'context.y', '(event.n ?? 0)']);

  const stateTest = () =>
    `stateIn(${JSON.stringify(oneIn(2) ? `#${pick(nodes).id}` : pick(STATES))})`;

  const action = (node) => {
    const children = lineage(node).flatMap(({ invokes }) => invokes);
    const plain = [
      () => `({ context }) => log(${label()}, context.x, context.y)`,
      () =>
        `({ event }) => log(${label()}, ${seesTypes ? 'event.type' : '0'}, event.n, event.output)`,
      () =>
        `{ type: 'say', params: ${pick([label(), '({ context }) => context.x', '({ event }) => event.n'])} }`,
      () => `'count'`,
      () => `assign({ x: ({ context }) => context.y, y: ({ context }) => (context.x + 1) % 5 })`,
      () => `assign(({ context, event }) => ({ y: (context.y + (event.n ?? 1)) % 5 }))`,
      () => (oneIn(3) ? `({ context, event }) => log(${label()}, ${expression()})` : `'count'`),
      () => (oneIn(3) ? `assign({ y: ({ context, event }) => ${expression()} & 3 })` : `'count'`),
      () => `{ type: 'setX', params: { to: ${roll(4)} } }`,
      () =>
        oneIn(4) ? `({ context }) => { kept.push(context); log(kept[0].x); }` : `'unimplemented'`,
    ];
    const lively = [
      () => `raise(${anyEvent()})`,
      () => `raise(${anyEvent()}, ${options()})`,
      () => `cancel(${pick(["'id0'", "'id1'", "({ context }) => 'id' + context.x"])})`,
      () => (isChild ? `sendParent(${anyEvent()}${oneIn(4) ? `, ${options()}` : ''})` : `'count'`),
      () =>
        children.length
          ? `sendTo('${pick(children)}', ${anyEvent()}${oneIn(4) ? `, ${options()}` : ''})`
          : `'count'`,
      () =>
        oneIn(12)
          ? `({ context }) => { if (context.x === 2) throw new Error('oops'); }`
          : `'count'`,
    ];
    const parts = { name, label, event, anyEvent, options, src, children, isChild, stateTest };
    if (hasActors && oneIn(3)) return pick(actorActions(die, parts))();
    return pick(isLively ? [...plain, ...lively] : plain)();
  };
  const isBare = () => isCrowded && !oneIn(3);
  const actions = (node) => `[${some(isBare() ? 0 : 2, () => action(node)).join(', ')}]`;

  const guard = (depth = 0) =>
    pick([
      () => `'isEven'`,
      () => `({ event }) => event.n !== 1`,
      () => `{ type: 'isBelow', params: ${pick(['2', '({ context }) => context.y'])} }`,
      stateTest,
      () => (depth < 2 ? `not(${guard(depth + 1)})` : `'isEven'`),
      () =>
        depth < 2
          ? `${pick(['and', 'or'])}([${guard(depth + 1)}, ${guard(depth + 1)}])`
          : `'isEven'`,
    ])();

  const targets = (source) => {
    const siblings = source.parent?.children ?? nodes;
    if (isCrowded && source.parent?.type === 'compound' && oneIn(2)) return [pick(siblings)];
    const parallel = nodes.find(
      ({ type, children }) => type === 'parallel' && children[1]?.key === 's1',
    );
    if (parallel && oneIn(6))
      return parallel.children.slice(0, 2).map((region) => pick(everyNode(region)));
    return [pick(oneIn(2) ? nodes.slice(oneIn(8) ? 0 : nodes.length > 1) : siblings)];
  };
  const transition = (source) => {
    const target = oneIn(4)
      ? ''
      : `target: ${JSON.stringify(targets(source).map(({ id }) => `#${id}`))}, `;
    const test = oneIn(2) ? `and(['hasFuel', ${guard()}])` : `'hasFuel'`;
    // Only steps that come from outside may be unguarded.
    const isFree = !isLively && !hasChildren && source.isFree && oneIn(2);
    return `{ ${target}${isFree ? '' : `guard: ${test}, `}reenter: ${oneIn(4)}, actions: ${actions(source)} }`;
  };
  const transitions = (source, isFree = false) => {
    const make = () => transition(Object.assign(source, { isFree }));
    return `[${[make(), ...some(1, make)].join(', ')}]`;
  };

  const invoke = (node, id) => {
    const handlers = ['onDone', 'onError', ...(hasActors && oneIn(2) ? ['onSnapshot'] : [])]
      .filter(() => oneIn(2))
      .map((on) => `${on}: ${transitions(node)}`);
    if (hasActors && oneIn(4)) handlers.push(`systemId: '${name}s${roll(2)}'`);
    return `{ id: '${id}', src: ${src()}, input: ${pick(['1', '({ context }) => context.x'])}, ${handlers.join(', ')} }`;
  };

  const sources = new Map();
  const copied = (node) => {
    const alike = (id) => nodes.filter((one) => (one.of ?? one).id === id.split('_')[0]);
    return sources
      .get(node.of)
      .replace(node.of.id, node.id)
      .replace(/(?<=target: \["#)\w+/g, (id) => pick(alike(id)).id)
      .replace(/(?<=\b(n|to|params|input|delay): )\d/g, () => 1 + roll(2));
  };
  const state = (node) => {
    sources.set(node, node.of ? copied(node) : original(node));
    return sources.get(node);
  };
  const original = (node) => {
    const fields = [`id: '${node.id}'`];
    const add = (odds, make) => oneIn(odds) && fields.push(make());
    if (node.type === 'history') {
      fields.push(`type: 'history', history: '${pick(['shallow', 'deep'])}'`);
      return `{ ${fields.join(', ')}${node.target ? `, target: '#${node.target.id}'` : ''} }`;
    }
    if (node.type === 'parallel' || node.type === 'final') fields.push(`type: '${node.type}'`);
    if (node.type === 'compound')
      fields.push(`initial: { target: '${node.initial.key}', actions: ${actions(node)} }`);
    if (!isBare()) fields.push(`entry: [() => log('in ${node.id}'), ...${actions(node)}]`);
    if (!oneIn(3) && !isBare())
      fields.push(`exit: [() => log('out ${node.id}'), ...${actions(node)}]`);
    const descriptors = new Set(
      some(3, () => pick(isChild || seesTypes ? DESCRIPTORS : DESCRIPTORS.slice(0, -1))),
    );
    fields.push(
      `on: { ${[...descriptors].map((type) => `'${type}': ${transitions(node, !isChild && type !== '*')}`).join(', ')} }`,
    );
    add(4, () => `tags: '${pick(TAGS)}'`);
    add(
      4,
      () =>
        `after: { ${[...new Set([pick([10, 'named']), pick([10, 20, 'computed'])])].map((ms) => `${ms}: ${transitions(node, true)}`).join(', ')} }`,
    );
    if (isLively) add(6, () => `always: ${transitions(node)}`);
    if (node.parent && node.children.length) add(2, () => `onDone: ${transitions(node)}`);
    if (node.type === 'final') add(2, () => `output: ({ context }) => context.x`);
    if (!node.parent) {
      fields.push(`context: ({ input }) => ({ x: input, y: 0 })`);
      if (hasActors) add(5, () => `options: { maxIterations: ${3 + roll(8)} }`);
      add(2, () => `output: ({ context, event }) => [context.y, event.output]`);
    }
    if (node.invokes.length)
      fields.push(`invoke: [${node.invokes.map((id) => invoke(node, id)).join(', ')}]`);
    if (node.children.length)
      fields.push(
        `states: {\n${node.children.map((child) => `${child.key}: ${state(child)}`).join(',\n')} }`,
      );
    return `{ ${fields.join(', ')} }`;
  };
  const chart = state(root);
  const actors = childMachines.filter((child) => chart.includes(`'${child}'`));
  return (suffix) => {
    const provided = actors.map((child) => `${child}: ${child}${suffix}`).join(', ');
    return `const ${name}${suffix} = base.createMachine(${chart}).provide({ actors: { ${provided} } });\n`;
  };
}

const preludeFor = (isPlain) => `
const kept = [];
const base = setup({
  actions: {
    say: (_, word) => log(word),
    count: assign({ x: ({ context }) => (context.x + 1) % 4 }),
    setX: assign({ x: (_, { to }) => to }),
  },
  guards: {
    hasFuel: () => burn(),
    isEven: ({ context }) => context.x % 2 === 0,
    isBelow: ({ context }, limit) => context.x < limit,
  },
  delays: { named: 15, computed: ({ context }) => 10 + 5 * context.x },
  actors: {
    echo: fromCallback(({ input, sendBack, receive }) => {
      log('echo starts', input);
      if (input === 2) sendBack({ type: 'b' });
      receive((event) => burn() && sendBack(event));
      return () => log('echo ends');
    }),
    bomb: fromCallback(({ input, receive }) => {
      if (input === 3) throw new Error('early');
      receive(() => { throw new Error('late'); });
    }),${isPlain ? '' : ACTORS}
  },
});
`;

/** A machine is a seed, and how many choices are drawn before the rest are left plain. */
const choices = fc.tuple(fc.noShrink(fc.noBias(fc.nat())), fc.noBias(fc.nat(400)));

/** A plain program uses no more than `--lean` keeps, and is half the time compiled with it. */
export const machines = fc.tuple(choices, choices, choices).map(([own, child, grandchild]) => {
  const isPlain = own[0] % 3 === 0;
  const alwaysTable = own[0] % 7 < 2;
  const isCrowded = !alwaysTable && own[0] % 5 < 2;
  const style = { isPlain, hasCopies: alwaysTable };
  const sources = [
    machineSource(dice(grandchild), 'grandchild', [], true, style),
    machineSource(dice(child), 'child', ['grandchild'], true, style),
    machineSource(
      dice([own[0], own[1] * (isCrowded || alwaysTable ? 4 : 1)]),
      'machine',
      ['child', 'grandchild'],
      false,
      { ...style, isCrowded },
    ),
  ];
  // A machine that nothing starts would only make a failure harder to read.
  const isUsed = (index) =>
    index === 2 ||
    sources.some(
      (source, user) =>
        user > index && isUsed(user) && source('').includes(index ? "'child'" : "'grandchild'"),
    );
  const used = sources.filter((_, index) => isUsed(index));
  /** The suffix goes on each constant's name, so that several programs can share a module. */
  const definitions = (suffix) => used.map((source) => source(suffix)).join('');
  const prelude = preludeFor(isPlain);
  const source = prelude + definitions('');
  const options = { lean: own[0] % 6 === 0, alwaysTable };
  return { source, prelude, definitions, count: used.length, ...options };
});

export const steps = fc.array(
  fc.oneof(
    { weight: 30, arbitrary: fc.record({ type: fc.constantFrom(...EVENTS), n: fc.nat(2) }) },
    { weight: 10, arbitrary: fc.constantFrom(5, 10, 25) },
    { weight: 2, arbitrary: fc.constant(true) },
    { weight: 1, arbitrary: fc.constant(null) },
  ),
  { maxLength: 25, size: 'max' },
);
