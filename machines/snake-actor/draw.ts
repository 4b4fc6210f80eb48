// What is dark on each of four beats says what a thing is, even in one colour.
import { matrix } from '../../drivers/hardware.ts';
import { BODY, EMPTY, ENEMY, FOOD, type World } from './world.ts';

/** Food flickers evenly. Enemies only wink, so that they are nearly always in sight. */
export function draw(world: World, beat: number): void {
  matrix.view(world, world.viewX, world.viewY, beat & 1 ? FOOD : beat & 2 ? ENEMY : EMPTY);
  matrix.show();
}

/** The same, but the head goes dark with the food on one beat, and the body on the other. */
export function drawPulsing(world: World, beat: number): void {
  if (!(beat & 1)) return draw(world, beat);
  // A view hides one colour, so the single cell is taken out for the moment.
  const { cells } = world;
  const cell = beat & 2 ? world.food : world.head;
  const colour = cells[cell];
  cells[cell] = EMPTY;
  matrix.view(world, world.viewX, world.viewY, beat & 2 ? BODY : FOOD);
  cells[cell] = colour;
  matrix.show();
}
