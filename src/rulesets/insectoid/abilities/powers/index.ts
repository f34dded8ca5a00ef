import type { MechanismId } from '../../catalogue/powers';
import type { Mechanism } from './mechanism';

const FILES = import.meta.glob<Record<string, Mechanism>>('./mechanisms/*.ts', { eager: true });

/** Each file there exports a mechanism under the file's own name. */
export const MECHANISMS = Object.fromEntries(
  Object.entries(FILES).map(([path, exports]) => {
    const id = path.slice('./mechanisms/'.length, -'.ts'.length);
    return [id, exports[id]];
  }),
) as Readonly<Record<MechanismId, Mechanism>>;
