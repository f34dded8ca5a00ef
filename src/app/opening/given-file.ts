// What a chosen or dropped file is, going by what it holds and not by its name.

import { decodeFile, FileError, kindOf, type TextFile } from '../../library';
import { checkSize, LARGEST_BATTLE } from '../../library/text-file';
import { BATTLE_FORMAT } from '../../replay/battle-file';

export const BACKUP_FORMAT = 'hivefront-backup';

export const BACKUP_ENDING = '.hivefront';

/** A report's first line, which Markdown does not show. */
export const REPORT_MARK = '<!-- Hivefront battle report -->';

/** For a file chooser that takes all of ours. */
export const ANY_FILE = `.yaml,.yml,.json,.html,${BACKUP_ENDING}`;

/** Each kind of file, and the screen that opens it. */
const KINDS = {
  army: ['an army', 'Armies'],
  scenario: ['a scenario', 'Home'],
  rules: ['a rules file', 'Home'],
  battle: ['a battle', 'Replays'],
  backup: ['a backup', 'Replays'],
} as const;

export type Kind = keyof typeof KINDS;

export type TextKind = Exclude<Kind, 'backup'>;

export type Given =
  { readonly kind: 'backup'; readonly file: File } | { readonly kind: TextKind; readonly file: TextFile };

const GZIP = '\x1f\x8b';

/** How the files that are only to be looked at begin. */
const FOR_READING = new RegExp(`^(\x89PNG|${REPORT_MARK})`);

/** The file of the battle that an exported page plays. Parsing a page runs and loads none of it. */
function battleIn({ name, text }: TextFile): TextFile {
  const record = new DOMParser().parseFromString(text, 'text/html').getElementById('battle')?.textContent;
  if (!record) throw new FileError(name, null, 'This web page is cut off, or is not a Hivefront replay.');
  return { name, text: record };
}

/** Null for text that gives no sign. */
async function kindIn(file: TextFile): Promise<TextKind | null> {
  const { name, text } = file;
  if (new RegExp(`"format"\\s*:\\s*"${BATTLE_FORMAT}"`).test(text)) return 'battle';
  if (/\b(sides|faction|members|catalogue|rulings)["']?\s*:/i.test(text)) return kindOf(file);
  // A battle may be cut off before it says what it is.
  return /\.json$/i.test(name) && /^\s*\{\s*("f|$)/.test(text) ? 'battle' : null;
}

/** Text that gives no sign is taken for what is `wanted`, whose reader will say what it lacks. */
export async function readGiven(given: File, wanted: TextKind = 'scenario'): Promise<Given> {
  const refusal = (reason: string) => new FileError(given.name, null, reason);
  const head = String.fromCharCode(...new Uint8Array(await given.slice(0, 40).arrayBuffer()));
  if (head.includes(`"${BACKUP_FORMAT}"`))
    throw refusal('This backup has been unpacked. Choose the file as Hivefront saved it.');
  if (head.startsWith(GZIP) || given.name.endsWith(BACKUP_ENDING)) return { kind: 'backup', file: given };
  if (FOR_READING.test(head))
    throw refusal('This is a report or a picture, which holds no battle. Open the battle’s own file.');
  checkSize(given.name, given.size, LARGEST_BATTLE);
  const file = decodeFile(given.name, await given.arrayBuffer());
  if (/^\s*<!doctype html/i.test(file.text)) return { kind: 'battle', file: battleIn(file) };
  return { kind: (await kindIn(file)) ?? wanted, file };
}

export const misplaced = ({ kind, file }: Given): FileError =>
  new FileError(file.name, null, `This is ${KINDS[kind][0]}, which is opened from ${KINDS[kind][1]}.`);

export type Kinds = readonly [TextKind, ...TextKind[]];

/** Refuses a file of any other kind, saying where it is opened. */
export function textOfKind(given: Given, kinds: Kinds): TextFile {
  if (given.kind === 'backup' || !kinds.includes(given.kind)) throw misplaced(given);
  return given.file;
}

export const readAs = async (file: File, ...kinds: Kinds): Promise<TextFile> =>
  textOfKind(await readGiven(file, kinds[0]), kinds);
