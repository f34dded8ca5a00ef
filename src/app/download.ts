import type { BattleRecord } from '../engine/record';
import { writeBattle } from '../replay/battle-file';

const LONGEST_TITLE = 40;

/** Letters, digits and hyphens only, whatever the scenario calls itself. */
export function fileNameOf(title: string, seed: number): string {
  const words = [...title.toLowerCase()]
    .slice(0, LONGEST_TITLE)
    .join('')
    .match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-') ?? 'battle'}-${seed}.json`;
}

export function downloadBattle(record: BattleRecord): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeBattle(record)], { type: 'application/json' }));
  link.download = fileNameOf(record.scene.title, record.seed);
  link.click();
  URL.revokeObjectURL(link.href);
}
