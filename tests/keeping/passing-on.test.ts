import { randomBytes } from 'node:crypto';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { survey } from '../../src/app/backup/restore';
import { readAs, readGiven } from '../../src/app/opening/given-file';
import { resume } from '../../src/app/battle/resume';
import { routeOf, sharedAddressOf } from '../../src/app/route';
import { pack, unpack } from '../../src/app/sharing/link';
import { upTo } from '../../src/engine/restoration';
import { readBattle } from '../../src/library';
import { NO_CAPTION, NO_PLAY_NOTES, writeBattle } from '../../src/replay/battle-file';
import { verify } from '../../src/replay/verify';
import { MELEE, PATROL, refusal } from '../library/samples';
import { revisedRules } from '../replay/revised';
import { BATTLE, chosen, scenario } from './fixtures';
import { show } from './showing';

const { record, notes, caption } = BATTLE;
const saved = writeBattle(record, notes, caption);

describe('a battle file', () => {
  test('carries its name, notes and standing orders, and needs none', async () => {
    const { game, ...read } = await readBattle('raid.json', saved);
    expect(read).toEqual(BATTLE);
    expect(verify(game.rules, read.record)).toBeNull();
    expect(await readBattle('bare.json', writeBattle(record))).toMatchObject({
      notes: NO_PLAY_NOTES,
      caption: NO_CAPTION,
    });
  });

  test('opens alike once an editor has saved it, under any name', async () => {
    const text = `\uFEFF${JSON.stringify(JSON.parse(saved), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    const file = await readAs(chosen({ name: 'raid.txt', text }), 'scenario', 'battle');
    const { game, ...read } = await readBattle(file.name, file.text);
    expect(read).toEqual(BATTLE);
  });

  test('from rules with other figures and commands is watched the same, but not played', async () => {
    const file = JSON.parse(saved);
    delete file.setup.catalogue.units.drone.figures.hp;
    file.steps[2].command = { type: 'jig' };
    expect(await refusal(readBattle('old.json', JSON.stringify(file)))).toContain('damaged');
    file.revision--;
    const old = await readBattle('old.json', JSON.stringify(file));
    const { log, end } = show({ ...BATTLE, game: scenario.game });
    expect(show(old)).toMatchObject({ log, end });
    expect(verify(old.game.rules, old.record)).toContain('can be watched');
  });
});

describe('a link', () => {
  const linkTo = (text: string) => `~1${deflateSync(text).toString('base64url')}`;

  test('gives its battle and its moment', async () => {
    const { id, moment } = routeOf(sharedAddressOf((await pack('battle', saved))!, 12))!;
    expect([(await unpack('battle', id)).text, moment]).toEqual([saved, 12]);
  });

  test('is not made if it would be too long, or could not be opened', async () => {
    // Random bytes do not pack: 49,000 of them need over 65,000 characters.
    expect(await pack('battle', randomBytes(49_000).toString('base64'))).toBeNull();
    expect(await pack('army', '#'.repeat(256 * 1024 + 1))).toBeNull();
    expect((await unpack('army', (await pack('army', '#'.repeat(256 * 1024)))!)).text).toHaveLength(
      256 * 1024,
    );
  });

  test.each([
    ['cut off', linkTo(saved).slice(0, -8), 'cut off'],
    ['cut off before it begins', routeOf('#/shared/1')!.id, 'cut off'],
    ['from a newer version', '~2AAAA', 'newer Hivefront'],
    ['too long', `~1${'A'.repeat(64_000)}`, 'holds more than'],
    ['too large once unpacked', linkTo(' '.repeat(40 * 1024 * 1024)), 'holds more than'],
  ])('that is %s is refused', async (_, link, cause) => {
    expect(await refusal(unpack('battle', link))).toContain(cause);
  });
});

describe('a file that is given', () => {
  const HEADER = '{"format":"hivefront-backup","version":1,"madeAt":0}\n';

  test.each([
    ['army', 'a.yaml', PATROL],
    ['army', 'a.json', '{"faction":"human"}'],
    ['scenario', 'a.yaml', `name: 'Of "hivefront-battle" fame'${MELEE}`],
    ['rules', 'a.json', '{"rulings":{"running":false}}'],
    ['battle', 'a.yaml', saved],
    ['battle', 'cut.json', saved.slice(0, 7)],
    ['backup', 'renamed.gz', gzipSync(HEADER)],
  ])('is known as %s, in %s', async (kind, name, content) => {
    expect((await readGiven(new File([content], name))).kind).toBe(kind);
  });

  test.each([
    [saved, 'This is a battle, which is opened from Replays.'],
    [gzipSync(HEADER), 'This is a backup'],
    [MELEE, 'This is a scenario'],
    [HEADER, 'has been unpacked'],
    [show({ ...BATTLE, game: scenario.game }).report, 'a report or a picture'],
  ])('in place of an army is refused for what it is (%#)', async (content, cause) => {
    expect(await refusal(readAs(new File([content], 'army.yaml'), 'army'))).toContain(cause);
  });

  test.each([
    ['cut off', gzipSync(HEADER).subarray(0, -3), 'cut off'],
    ['empty', '', 'cut off'],
    ['of another program', gzipSync('a,b\n1,2\n'), 'not a Hivefront backup'],
    ['from a newer version', gzipSync(`${HEADER.replace('1', '2')}{"kind":"campaign"}\n`), 'newer Hivefront'],
  ])('as a backup is refused if it is %s', async (_, content, cause) => {
    expect(await refusal(survey(new File([content], 'b.hivefront')))).toContain(cause);
  });
});

test('a battle saved in mid-turn goes on from that turn’s start once the rules are revised, and says so', () => {
  const { steps } = record.positions[0]!;
  const battle = resume(
    { ...scenario.game, rules: revisedRules(scenario.game.rules) },
    upTo(record, record.positions[1]!.steps - 1),
  );
  expect(battle.record.steps).toHaveLength(steps + 1);
  expect(battle.record.steps[steps]!.events[0]).toMatchObject({
    text: expect.stringContaining('start of turn 1'),
  });
});
