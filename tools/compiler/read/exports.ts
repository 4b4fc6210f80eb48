// The exports of XState that the device has. The runtime's `$xName` stands in for `name`.

export const LOGIC_CREATORS = ['fromCallback', 'fromPromise', 'fromTransition'];

/** They describe something, and do nothing until a machine uses what they give. */
export const CREATORS = [
  ...LOGIC_CREATORS,
  ...['assign', 'cancel', 'emit', 'enqueueActions', 'forwardTo', 'log', 'raise'],
  ...['sendParent', 'sendTo', 'spawnChild', 'stopChild'],
  ...['and', 'not', 'or', 'stateIn'],
];

export const HELPERS = ['assertEvent', 'createActor', 'toPromise', 'waitFor'];

export const isOnDevice = (name: string): boolean =>
  CREATORS.includes(name) || HELPERS.includes(name);

export const runtimeName = (name: string): string => `$x${name[0].toUpperCase()}${name.slice(1)}`;
