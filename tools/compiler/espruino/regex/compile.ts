// Turns a pattern into the steps that library/regex.ts follows.
import { visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { Op, type Instruction } from '../library/regex.ts';
import { isSet, parsePattern } from './parse.ts';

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

function groupsIn(root: AST.Node): AST.Node[] {
  const groups: AST.Node[] = [];
  visitRegExpAST(root, { onCapturingGroupEnter: (group) => groups.push(group) });
  return groups;
}

/** Jumps are relative, so that a term's steps can be repeated as they are. */
export function compilePattern(pattern: string, flags: string): [groups: number, Instruction[]] {
  const whole = parsePattern(pattern);
  const groups = [whole, ...groupsIn(whole)];
  const slotOf = (group: AST.Node): number => groups.indexOf(group) * 2;
  let slots = groups.length * 2;

  function either([first, ...others]: AST.Alternative[]): Instruction[] {
    const steps = first.elements.flatMap(stepsOf);
    if (!others.length) return steps;
    const rest = either(others);
    return [[Op.FORK, steps.length + 1], ...steps, [Op.JUMP, rest.length], ...rest];
  }

  function repeat({ element, min, max, greedy }: AST.Quantifier): Instruction[] {
    const forget = groupsIn(element).map((group): Instruction => [Op.FORGET, slotOf(group) + 1]);
    const once = [...forget, ...stepsOf(element)];
    // A further turn has to match something.
    const start = isSet(element) ? undefined : slots++;
    const turn: Instruction[] = start ? [[Op.SAVE, start], ...once, [Op.MOVED, start]] : once;
    const optional = (steps: Instruction[]): Instruction[] =>
      greedy
        ? [[Op.FORK, steps.length], ...steps]
        : [[Op.FORK, 1], [Op.JUMP, steps.length], ...steps];
    let more: Instruction[] = [];
    if (max === Infinity) more = optional([...turn, [Op.JUMP, -turn.length - (greedy ? 2 : 3)]]);
    else for (let left = max - min; left; left--) more = optional([...turn, ...more]);
    return [...Array.from({ length: min }, () => once).flat(), ...more];
  }

  function stepsOf(term: AST.Element): Instruction[] {
    switch (term.type) {
      case 'Assertion':
        return term.kind === 'lookahead'
          ? [[term.negate ? Op.NOT_AHEAD : Op.AHEAD, either(term.alternatives)]]
          : [[Op.EDGE, EDGES.indexOf(term.raw)]];
      case 'Backreference':
        return [[Op.AGAIN, Number(term.ref) * 2]];
      case 'Quantifier':
        return repeat(term);
      case 'Group':
        return either(term.alternatives);
      case 'CapturingGroup':
        return [[Op.SAVE, slotOf(term)], ...either(term.alternatives), [Op.SAVE, slotOf(term) + 1]];
      default:
        return [rangesOf(term.raw, flags)];
    }
  }
  return [groups.length, either(whole.alternatives)];
}
