// What ELK is to place. Its work grows with the rows that arrows pass, and faster still with the
// arrows that cross between two rows. So where there are too many to follow, some are only written.
import type { AnyStateMachine } from 'xstate';
import { statesOf } from '../model.ts';
import { coursesOf, type Course, type Flow } from './flow.ts';
import { arrowsOf, stateOf, writeInStates, type Arrow, type Columns, type State } from './model.ts';

export interface Sketch {
  root: State;
  arrows: Arrow[];
  /** Those that lead back to an earlier state. */
  back: Set<Arrow>;
  /** It has to be scrolled however it is laid out, so speed matters more than room. */
  isLarge: boolean;
}

/** In states, arrows and the rows that those pass, all counted together. */
const LARGE = 200;
/** Arrows may pass this many rows in all, and one more for each state and arrow. */
const FREE_PASSES = 1000;
/** Beyond that, an arrow is drawn only if it passes this many or fewer. */
const NEAR = 2;
/** If more arrows than this end in one row, each state there keeps only one. */
const MOST_IN_ROW = 200;

const passesOf = (courses: Course[]): number => courses.reduce((sum, it) => sum + it.passes, 0);

function withoutFar(courses: Course[], states: number): Course[] {
  const isThicket = passesOf(courses) > FREE_PASSES + states + courses.length;
  return isThicket ? courses.filter(({ passes }) => passes <= NEAR) : courses;
}

function withoutCrowds(courses: Course[]): Course[] {
  const counts = new Map<string, number>();
  const kept = new Map<State, Course>();
  for (const course of courses) {
    const { row, lower, isBack } = course;
    counts.set(row, (counts.get(row) ?? 0) + 1);
    if (!isBack || !kept.has(lower)) kept.set(lower, course);
  }
  return courses.filter((it) => counts.get(it.row)! <= MOST_IN_ROW || kept.get(it.lower) === it);
}

export function sketchOf(machine: AnyStateMachine, columns: Columns, flow: Flow): Sketch {
  const root = stateOf(machine.root, columns);
  const states = statesOf(machine.root);
  const all = states.flatMap((node) => arrowsOf(node, columns));
  const courses = withoutCrowds(withoutFar(coursesOf(root, all, flow), states.length));
  const drawn = new Set(courses.map(({ arrow }) => arrow));
  const written = all.filter((arrow) => !drawn.has(arrow));
  writeInStates(root, written, columns);
  return {
    root,
    arrows: [...drawn],
    back: new Set(courses.filter(({ isBack }) => isBack).map(({ arrow }) => arrow)),
    isLarge: states.length + courses.length + passesOf(courses) > LARGE,
  };
}
