import type { Battle } from '../../engine/battle';
import { saveBattle } from '../storage';

/** Saves after every command. Commands sent in one go, as a volley is, make one save. */
export function keepSaved(id: string, battle: Battle): void {
  let due: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    clearTimeout(due);
    due = undefined;
    removeEventListener('pagehide', save);
    void saveBattle(id, battle.record);
  }
  battle.bus.on('step', () => {
    due ??= setTimeout(save);
    addEventListener('pagehide', save);
  });
}
