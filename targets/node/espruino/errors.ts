/** What Espruino throws when its hardware does not answer in time. */
export class InternalError extends Error {
  override name = 'InternalError';
}
