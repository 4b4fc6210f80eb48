import type { HotCode } from '../../game-host.ts';

export const SNAKE_STEP: HotCode = {
  machineIds: ['tick', 'snakeActor'],
  functions: ['slither', 'draw'],
};
