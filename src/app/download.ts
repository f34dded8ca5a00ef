import type { TextFile } from '../library/text-file';
import { titleOf, writeBattle, type BattleFile } from '../replay/battle-file';

const LONGEST_TITLE = 40;

/** Letters, digits and hyphens only, whatever a thing calls itself; empty if it has none. */
export function slugOf(title: string): string {
  const words = [...title.toLowerCase()]
    .slice(0, LONGEST_TITLE)
    .join('')
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

export const yamlNameOf = (title: string, untitled: string): string => `${slugOf(title) || untitled}.yaml`;

export const fileNameOf = (title: string, seed: number, ending = 'json'): string =>
  `${slugOf(title) || 'battle'}-${seed}.${ending}`;

/** Some browsers read a download only after the click, or after asking the player. In milliseconds. */
const KEPT_FOR = 120_000;

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

export const downloadText = (name: string, text: string, type: string): void =>
  download(name, new Blob([text], { type }));

export const downloadYaml = ({ name, text }: TextFile): void => downloadText(name, text, 'application/yaml');

export const downloadBattle = ({ record, notes, caption }: BattleFile): void =>
  downloadText(
    fileNameOf(titleOf({ record, caption }), record.seed),
    writeBattle(record, notes, caption),
    'application/json',
  );
