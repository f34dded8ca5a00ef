// A player's rules file, laid over every scenario that is played from Home until it is put away.

import { signal } from '@preact/signals';
import { checkRules, loadScenario, type LoadedScenario, type TextFile } from '../library';

const KEY = 'hivefront-rules-1';

function recall(): TextFile | null {
  try {
    const { name, text } = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<TextFile>;
    return typeof name === 'string' && typeof text === 'string' ? { name, text } : null;
  } catch {
    return null;
  }
}

export const rulesInForce = signal(recall());

/** Null goes back to the shipped rules. */
export async function putInForce(file: TextFile | null): Promise<void> {
  if (file) await checkRules(file);
  rulesInForce.value = file;
  try {
    localStorage.removeItem(KEY);
    if (file) localStorage.setItem(KEY, JSON.stringify(file));
  } catch {
    // It then holds until the tab closes, and the notice always shows whether it does.
  }
}

/** New costs would put most presets over their budgets, so the army limits give way to a rules file. */
export const loadUnderRules = (given: string | TextFile): Promise<LoadedScenario> =>
  loadScenario(given, rulesInForce.value ? { rules: rulesInForce.value, lenient: true } : {});
