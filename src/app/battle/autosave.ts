import { signal, type ReadonlySignal } from '@preact/signals';
import type { Ledger } from '../flow/ledger';
import { saveBattle, type SavedBattle } from '../keeping/saving';

/**
 * Saves after every change; commands sent in one go, as a volley is, make one save.
 * Returns whether another tab has opened the battle since, so that this one no longer saves.
 */
export function keepSaved({ id, lease }: SavedBattle, ledger: Ledger): ReadonlySignal<boolean> {
  const overtaken = signal(false);
  let due: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    clearTimeout(due);
    due = undefined;
    removeEventListener('pagehide', save);
    void saveBattle(id, ledger.battle.record, ledger.notes, { lease }).then((fate) => {
      if (fate === 'overtaken') overtaken.value = true;
    });
  }
  ledger.edition.subscribe((edition) => {
    if (edition === 0 || overtaken.value) return;
    due ??= setTimeout(save);
    addEventListener('pagehide', save);
  });
  return overtaken;
}
