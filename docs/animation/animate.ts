// SMIL, because it runs inside an <img>, where scripts do not.
import { SHOT_MS, type Shot } from './record.ts';

/** Loops an attribute of the parent element through the film. Only its changes are written. */
export function animate(
  film: Shot[],
  attribute: 'opacity' | 'x' | 'y',
  valueAt: (shot: Shot) => number,
): string {
  const changes = film
    .map((shot, index) => ({ value: valueAt(shot), time: +(index / film.length).toFixed(4) }))
    .filter(({ value }, index, all) => value !== all[index - 1]?.value);
  return (
    `<animate attributeName="${attribute}" calcMode="discrete" dur="${film.length * SHOT_MS}ms"` +
    ` repeatCount="indefinite" values="${changes.map(({ value }) => value).join(';')}"` +
    ` keyTimes="${changes.map(({ time }) => time).join(';')}"/>`
  );
}

/** Shows `content` during some shots. A viewer that cannot animate shows the first shot. */
export function showWhen(film: Shot[], isShown: (shot: Shot) => boolean, content: string): string {
  if (!film.some(isShown)) return '';
  const opacityAt = (shot: Shot): number => Number(isShown(shot));
  return `<g opacity="${opacityAt(film[0])}">${animate(film, 'opacity', opacityAt)}${content}</g>`;
}
