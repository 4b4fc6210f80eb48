// Statecade ships as TypeScript, which tsx loads.
import { register } from 'tsx/esm/api';

// The tsconfig.json in the working folder is the user's, and says nothing about this source.
register({ tsconfig: false });
