// Whatever has happened to a battle file, a link or a backup, it is refused with a message or can be shown.

import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thingsIn, writeBackup, type Thing } from '../../src/app/backup/format';
import { readAs } from '../../src/app/opening/given-file';
import { keptIn, recordOf } from '../../src/app/keeping/shelf';
import { routeOf, sharedAddressOf } from '../../src/app/route';
import { pack, unpack } from '../../src/app/sharing/link';
import { readBattle } from '../../src/library';
import { writeBattle } from '../../src/replay/battle-file';
import { PATROL } from '../library/samples';
import { between, forAllAsync } from '../support/property';
import { BATTLE, unlessRefused } from './fixtures';
import { show } from './showing';

const { record, notes, caption } = BATTLE;
const saved = writeBattle(record, notes, caption);

const SCRAPS = [
  undefined,
  null,
  -1,
  0,
  1,
  77,
  1e9,
  0.5,
  '',
  'x',
  'constructor',
  '__proto__',
  'valueOf',
  [],
  {},
  true,
];

/** JSON with one value replaced or taken out. Each way down is as likely, so the small parts get their share. */
function withScrap(json: string, turns: readonly number[], scrap: unknown): string {
  const root = { top: JSON.parse(json) };
  let [holder, key]: [Record<string, unknown>, string] = [root, 'top'];
  for (const turn of turns) {
    const inner = holder[key];
    const keys = typeof inner === 'object' && inner !== null ? Object.keys(inner) : [];
    if (keys.length === 0) break;
    // Most of what is shown is in the steps.
    key =
      keys.includes('steps') && keys.includes('seed') && turn % 2
        ? 'steps'
        : keys[(turn >> 1) % keys.length]!;
    holder = inner as typeof holder;
  }
  if (scrap === undefined && Array.isArray(holder)) holder.splice(Number(key), 1);
  else holder[key] = scrap;
  return JSON.stringify(root.top);
}

const misspelt = (json: string) =>
  fc
    .tuple(
      between(1, 12).chain((depth) => fc.array(between(0, 9999), { minLength: depth, maxLength: depth })),
      fc.noBias(fc.constantFrom(...SCRAPS)),
    )
    .map(([turns, scrap]) => withScrap(json, turns, scrap));

/** Cut off, or with a byte changed, lost or put in. */
const worn = (bytes: Buffer) =>
  fc.tuple(between(0, bytes.length - 1), between(0, 3), between(32, 255)).map(([at, how, byte]) => {
    const put = Buffer.from(how === 1 || how === 2 ? [byte] : []);
    return Buffer.concat([
      bytes.subarray(0, at),
      put,
      bytes.subarray(how === 0 ? bytes.length : how === 1 ? at : at + 1),
    ]);
  });

/** Runs the property, and makes sure that its cases went both ways. */
async function eachIsShownOrRefused<T>(
  cases: fc.Arbitrary<T>,
  runs: number,
  open: (given: T) => Promise<unknown>,
) {
  const fates = new Set<boolean>();
  await forAllAsync(
    cases,
    runs,
    async (given) => void fates.add((await unlessRefused(open(given))) === null),
  );
  expect(fates.size).toBe(2);
}

test('a battle file', async () => {
  const cases = fc.oneof(
    { arbitrary: misspelt(saved), weight: 4 },
    { arbitrary: worn(Buffer.from(saved)), weight: 1 },
  );
  await eachIsShownOrRefused(cases, 300, async (content) => {
    const { name, text } = await readAs(new File([content], 'raid.json'), 'battle');
    return show(await readBattle(name, text));
  });
});

const follow = async (address: string) => (await unpack('battle', routeOf(address)!.id)).text;

test('a link that is worn is refused, or is the very same battle', async () => {
  const link = (await pack('battle', saved))!;
  await forAllAsync(worn(Buffer.from(link)), 150, async (bytes) => {
    const text = await unlessRefused(follow(sharedAddressOf(bytes.toString('latin1'), 3)));
    expect([null, saved]).toContain(text);
  });
});

test('a link to a damaged battle', async () => {
  await eachIsShownOrRefused(misspelt(saved), 40, async (text) =>
    show(
      await readBattle(
        'link',
        await follow(sharedAddressOf(`~1${deflateSync(text).toString('base64url')}`, 3)),
      ),
    ),
  );
});

const THINGS: Thing[] = [
  { kind: 'army', record: recordOf({ name: 'Patrol', text: PATROL }) },
  {
    kind: 'battle',
    savedAt: 1,
    name: caption.name,
    notes: caption.remarks,
    text: writeBattle(record, notes),
  },
];

async function thingsOf(bytes: BlobPart): Promise<Thing[]> {
  const things = [];
  for await (const thing of thingsIn(new File([bytes], 'backup.hivefront'))) things.push(thing);
  return things;
}

test('a backup that is worn is refused, or holds the very same things', async () => {
  const whole = Buffer.from(await (await writeBackup(THINGS, 5)).arrayBuffer());
  expect(await thingsOf(whole)).toEqual(THINGS);
  await forAllAsync(worn(whole), 150, async (bytes) => {
    expect([null, THINGS]).toContainEqual(await unlessRefused(thingsOf(bytes)));
  });
});

test('a backup whose lines are damaged', async () => {
  const lines = JSON.stringify([{ format: 'hivefront-backup', version: 1, madeAt: 5 }, ...THINGS]);
  await eachIsShownOrRefused(misspelt(lines), 60, async (json) => {
    const text = (JSON.parse(json) as unknown[]).map((line) => `${JSON.stringify(line)}\n`).join('');
    for (const thing of await thingsOf(gzipSync(text))) {
      if (thing.kind !== 'battle') keptIn(thing.record);
      else
        show({
          ...(await readBattle('backup', thing.text)),
          caption: { name: thing.name, remarks: thing.notes },
        });
    }
    return true;
  });
});
