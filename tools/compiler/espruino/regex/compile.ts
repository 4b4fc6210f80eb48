// Turns a pattern into the steps that library/regex.ts follows.
import { Op, type Instruction } from '../library/regex.ts';
import { parsePattern, type Term } from './parse.ts';

const EDGES = ['^', '$', '\\b', '\\B'];

/** The first and last byte of each run that `source` matches. The host's own matcher says which. */
function rangesOf(source: string, flags: string): string {
  const set = new RegExp(source, flags.replace(/[gm]/g, ''));
  const has = (code: number): boolean =>
    code >= 0 && code < 256 && set.test(String.fromCharCode(code));
  const codes = Array.from({ length: 256 }, (_, code) => code).filter(has);
  const ends = codes.flatMap((code) => [-1, 1].filter((by) => !has(code + by)).map(() => code));
  return String.fromCharCode(...ends);
}

function groupsIn(term: Term): number[] {
  if (term.type === 'repeat') return groupsIn(term.term);
  if (!('choices' in term)) return [];
  const inner = term.choices.flat().flatMap(groupsIn);
  return term.type === 'group' && term.group ? [term.group, ...inner] : inner;
}

/** Jumps are relative, so that a term's steps can be repeated as they are. */
export function compilePattern(pattern: string, flags: string): [groups: number, Instruction[]] {
  const whole: Term = { type: 'group', choices: parsePattern(pattern) };
  const groups = groupsIn(whole).length + 1;
  let slots = groups * 2;

  function either([first, ...others]: Term[][]): Instruction[] {
    const steps = first.flatMap(stepsOf);
    if (!others.length) return steps;
    const rest = either(others);
    return [[Op.FORK, steps.length + 1], ...steps, [Op.JUMP, rest.length], ...rest];
  }

  function repeat({ term, min, max, isLazy }: Term & { type: 'repeat' }): Instruction[] {
    const forget = groupsIn(term).map((group): Instruction => [Op.FORGET, group * 2 + 1]);
    const once = [...forget, ...stepsOf(term)];
    // A further turn has to match something.
    const start = term.type === 'set' ? undefined : slots++;
    const turn: Instruction[] = start ? [[Op.SAVE, start], ...once, [Op.MOVED, start]] : once;
    const optional = (steps: Instruction[]): Instruction[] =>
      isLazy
        ? [[Op.FORK, 1], [Op.JUMP, steps.length], ...steps]
        : [[Op.FORK, steps.length], ...steps];
    let more: Instruction[] = [];
    if (max === Infinity) more = optional([...turn, [Op.JUMP, -turn.length - (isLazy ? 3 : 2)]]);
    else for (let left = max - min; left; left--) more = optional([...turn, ...more]);
    return [...Array.from({ length: min }, () => once).flat(), ...more];
  }

  function stepsOf(term: Term): Instruction[] {
    switch (term.type) {
      case 'set':
        return [rangesOf(term.source, flags)];
      case 'edge':
        return [[Op.EDGE, EDGES.indexOf(term.source)]];
      case 'reference':
        return [[Op.AGAIN, term.group * 2]];
      case 'ahead':
        return [[term.isWanted ? Op.AHEAD : Op.NOT_AHEAD, either(term.choices)]];
      case 'repeat':
        return repeat(term);
      case 'group': {
        const steps = either(term.choices);
        const { group } = term;
        return group ? [[Op.SAVE, group * 2], ...steps, [Op.SAVE, group * 2 + 1]] : steps;
      }
    }
  }
  return [groups, stepsOf(whole)];
}
