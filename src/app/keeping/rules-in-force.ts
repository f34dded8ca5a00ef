// A player's rules file, laid over every scenario of its game that is played from Home until it is put away.

import { computed } from '@preact/signals';
import { checkRules, FileError, loadScenario, type LoadedScenario, type TextFile } from '../../library';
import { keptIn, recordOf, SHELVES } from './shelf';

export const IN_FORCE = 'in-force';

/** As stored, whether or not it can be read. Every tab follows it, so none replaces rules that it has not shown. */
export const rulesRecord = computed(() => SHELVES.rules.find(IN_FORCE)?.record ?? null);

export const rulesInForce = computed((): TextFile | null => {
  const kept = rulesRecord.value === null ? null : keptIn(rulesRecord.value);
  return kept && { name: kept.name, text: kept.text };
});

/** Null goes back to the shipped rules. */
export async function putInForce(file: TextFile | null): Promise<void> {
  if (!file) return void SHELVES.rules.discard(IN_FORCE);
  await checkRules(file);
  if (SHELVES.rules.put(IN_FORCE, recordOf(file), rulesRecord.value) === 'overtaken')
    throw new FileError(
      file.name,
      null,
      'Another tab has just put other rules in force. Try again to replace them.',
    );
}

export const loadUnderRules = (given: string | TextFile): Promise<LoadedScenario> =>
  loadScenario(given, { inForce: rulesInForce.value });
