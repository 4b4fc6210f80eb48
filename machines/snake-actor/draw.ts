// What is dark on each of four beats says what a thing is, even in one colour.
import { matrix } from '../../drivers/hardware.ts';
import { BODY, EMPTY, ENEMY, FOOD, type World } from './world.ts';

// Bits of the beat's count. They are tested in place, since every step draws and a call is slow.
export const ODD_BEATS = 0b01;
const LAST_TWO_BEATS = 0b10;

/** Food flickers evenly. Enemies only wink, so that they are nearly always in sight. */
export function draw(world: World, beat: number): void {
  matrix.view(
    world,
    world.viewX,
    world.viewY,
    beat & ODD_BEATS ? FOOD : beat & LAST_TWO_BEATS ? ENEMY : EMPTY,
  );
  matrix.show();
}

/** For the odd beats: the head goes dark with the food on one, and the body on the other. */
export function drawPulsing(world: World, beat: number): void {
  // A view hides one colour, so the single cell is taken out for the moment.
  const { cells } = world;
  const cell = beat & LAST_TWO_BEATS ? world.food : world.head;
  const colour = cells[cell];
  cells[cell] = EMPTY;
  matrix.view(world, world.viewX, world.viewY, beat & LAST_TWO_BEATS ? BODY : FOOD);
  cells[cell] = colour;
  matrix.show();
}
