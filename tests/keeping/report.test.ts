import fc from 'fast-check';
import { parsers } from 'prettier/plugins/markdown';
import { expect, test } from 'vitest';
import { matching } from '../../src/app/replays/search';
import { escaped, reportOf } from '../../src/app/sharing/report';
import { eventsOf } from '../../src/engine/record';
import { loadScenario, readBattle } from '../../src/library';
import { NO_CAPTION, NO_PLAY_NOTES } from '../../src/replay/battle-file';
import { file } from '../library/samples';
import { playedOut } from '../replay/played';
import { sample } from '../samples/sample';
import { forAllAsync } from '../support/property';

interface Node {
  readonly type: string;
  readonly value?: string;
  readonly children?: readonly Node[];
}

const nodesIn = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(nodesIn)];

/** As a Markdown parser that is not ours reads it. */
const parsed = async (markdown: string): Promise<Node> => parsers.markdown.parse(markdown, {} as never);

const textIn = (node: Node): string => nodesIn(node).reduce((text, { value = '' }) => text + value, '');

test('any text stays one paragraph of the same text', async () => {
  const bits = [
    ...'\\`*_[](){}<>#|~&$!=+-.:"\' a1🐜',
    '<b>',
    '&amp;',
    '1. ',
    '---',
    '](x)',
    'www.x.org',
    'https://x.org',
  ];
  const texts = fc
    .array(fc.constantFrom(...bits), { minLength: 1, maxLength: 8 })
    .map((some) => some.join(''));
  await forAllAsync(texts, 400, async (text) => {
    const tree = await parsed(escaped(text));
    expect(nodesIn(tree).filter(({ type }) => !['root', 'paragraph', 'text'].includes(type))).toEqual([]);
    expect(textIn(tree)).toBe(text.replace(/ +/g, ' ').trim());
  });
});

test('line ends and control characters become spaces', () => {
  expect(escaped('one\r\n\n    two\u001b\u202ethree')).toBe('one two three');
});

test('a report tells of each loss and each note, in order, with names as text', async () => {
  const name = '=<i>A|b</i> "*x*" 🐜';
  const army = {
    name,
    faction: 'human',
    squads: [{ name, models: [{ unit: 'trooper', count: 3, gear: ['blaster'] }] }],
  };
  const scenario = await loadScenario(
    file(
      JSON.stringify({
        name,
        briefing: name,
        limits: false,
        table: { width: 24, depth: 24 },
        sides: [{ army }, { army }],
      }),
    ),
  );
  const { record } = playedOut(scenario, 1);
  const remarks = [
    { moment: 0, text: `# First ${name}` },
    { moment: 99_999, text: 'Last' },
  ];
  const tree = await parsed(
    reportOf({ record, notes: NO_PLAY_NOTES, caption: { name, remarks } }, scenario.game),
  );
  const all = (type: string) => nodesIn(tree).filter((node) => node.type === type);

  expect(textIn(all('heading')[0]!)).toBe(name);
  expect(['html', 'emphasis', 'link'].map((type) => all(type).length)).toEqual([1, 0, 0]);
  expect(all('tableRow').map(({ children }) => children!.length)).toEqual([5, 5, 5, 5]);
  const fallen = eventsOf(record).filter(({ type }) => type === 'fall').length;
  expect(fallen).toBeGreaterThan(0);
  expect(all('listItem').filter((item) => /fires at .* is destroyed/.test(textIn(item)))).toHaveLength(
    fallen,
  );
  expect(all('blockquote').map(textIn)).toEqual([
    expect.stringContaining(`# First ${name}`),
    'The end. Last',
  ]);
});

test('a search wants every word, in any case and with or without accents', () => {
  const summary = {
    title: 'Convoy',
    armies: ['Brood', 'Patrol'],
    players: ['person', 'quick'],
    standing: 'A draw',
    finished: true,
    seed: 7,
    steps: 1,
    savedAt: 0,
  } as const;
  const battles = [
    { id: 'plain', summary, caption: NO_CAPTION },
    { id: 'named', summary, caption: { name: 'Débâcle', remarks: [{ moment: 1, text: 'the (bridge)' }] } },
    { id: 'damaged', summary: null, caption: NO_CAPTION },
  ] as Parameters<typeof matching>[0];
  const found = (query: string) =>
    matching(battles, query)
      .map(({ id }) => id)
      .join();
  expect([' ', 'PATROL draw', 'debacle (bri', 'convoy wins'].map(found)).toEqual([
    'plain,named,damaged',
    'plain,named',
    'named',
    '',
  ]);
});

test('a report of characters gives each one’s fate, and every wound and cure', async () => {
  const battle = await readBattle('sample', sample('bunnies-battle.json').text);
  const report = reportOf(battle, battle.game);
  const wounds = eventsOf(battle.record).filter(
    (event) => event.type === 'gauge' && event.gauge === 'HP' && event.change !== 0,
  );
  expect(report).toContain('Played by the quick bot.');
  expect(report).toMatch(/\| Fox \|.*\| Left the table \|/);
  expect(report).toContain('- Fox leaves the field.');
  expect(wounds.length).toBeGreaterThan(0);
  expect(report.match(/^- .* HP/gm)).toHaveLength(wounds.length);
});
