// Cuts programs that differ down to the part that does. A round is one build, for all of them.
import { compare, type Outcome, type Setting } from './compare.ts';
import { observe } from './observe.ts';
import { childrenOf, functionOf, isExpression, piecesOf } from './program.ts';
import type { Piece, Program } from './program.ts';

const ROUNDS = 6;
const TRIES_A_ROUND = 16;

const sizeOf = (program: Program): number => functionOf({ ...program, isTyped: false }).length;

function hasItsVariables({ body }: Program): boolean {
  const pieces = piecesOf(body);
  const declared = pieces.flatMap((it) => it.declares ?? []);
  return pieces.every((it) => !it.variable || it.given || declared.includes(it.variable));
}

function rewritten(piece: Piece, change: (piece: Piece) => Piece | undefined): Piece {
  const parts = piece.parts.map((it) =>
    typeof it === 'string' ? it : (change(it) ?? rewritten(it, change)),
  );
  return { ...piece, parts };
}

const NOTHING: Piece = { kind: 'Z', parts: [] };

/** Single steps with the values that they had on Node, then the program with a part taken out. */
function smaller(program: Program): Program[] {
  const { body } = program;
  const { values } = observe(program)!;
  const pieces = piecesOf(body).slice(1);
  let names = pieces.length + sizeOf(program) * 100;
  const asGiven = (it: Piece): Piece | undefined =>
    values.has(it) && !it.given && (it.variable || childrenOf(it).length)
      ? { ...it, parts: [], variable: `g${(names++).toString(36)}`, given: values.get(it) }
      : undefined;
  const alone = (it: Piece): Piece => ({
    kind: 'Z',
    parts: [isExpression(it) ? { kind: 'z', parts: ['show(', it, ');'] } : it],
  });
  const steps = pieces
    .filter((it) => childrenOf(it).length && it.kind !== 'Z' && !'MEDFPQ'.includes(it.kind))
    .filter((it) => it.parts[0] !== 'show(')
    .map((it) => alone(rewritten(it, asGiven)));
  const without = (cut: Piece, put?: Piece) =>
    rewritten(body, (it) => (it === cut ? put : undefined));
  const statements = childrenOf(body);
  const cuts = [
    ...statements.map(alone),
    ...statements.map((_, at) => ({ ...body, parts: statements.slice(0, at) })),
    ...pieces.map((it) => without(it, it.kind === 'z' ? NOTHING : asGiven(it))),
  ];
  const usable = (bodies: Piece[]): Program[] =>
    bodies
      .map((it) => ({ ...program, body: it }))
      .filter((it) => sizeOf(it) < sizeOf(program) && hasItsVariables(it))
      .filter((it) => observe(it)?.shown.length);
  const all = [...usable(steps), ...usable(cuts).sort((a, b) => sizeOf(a) - sizeOf(b))];
  return [...new Map(all.map((it) => [functionOf(it), it])).values()];
}

export async function shrink(outcomes: Outcome[], setting: Setting, most): Promise<Outcome[]> {
  const states = outcomes.map((best) => ({ best, untried: smaller(best.program) }));
  for (let round = 0; round < ROUNDS; round++) {
    const tries = states.flatMap((it) => it.untried.splice(0, TRIES_A_ROUND));
    const results: Outcome[] = [];
    while (tries.length) results.push(...(await compare(tries.splice(0, most), setting)));
    for (const state of states) {
      const [best] = results
        .filter((it) => it.verdict === 'differed' && it.program.seed === state.best.program.seed)
        .sort((a, b) => sizeOf(a.program) - sizeOf(b.program));
      if (best) Object.assign(state, { best, untried: smaller(best.program) });
    }
  }
  return states.map((it) => it.best);
}
