import type { BattleRecord } from '../engine/record';
import { writeBattle } from '../replay/battle-file';

const LONGEST_TITLE = 40;

/** Letters, digits and hyphens only, whatever a thing calls itself; empty if it has none. */
export function slugOf(title: string): string {
  const words = [...title.toLowerCase()]
    .slice(0, LONGEST_TITLE)
    .join('')
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

export const fileNameOf = (title: string, seed: number): string =>
  `${slugOf(title) || 'battle'}-${seed}.json`;

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export const downloadText = (name: string, text: string, type: string): void =>
  download(name, new Blob([text], { type }));

export const downloadBattle = (record: BattleRecord): void =>
  downloadText(fileNameOf(record.scene.title, record.seed), writeBattle(record), 'application/json');
