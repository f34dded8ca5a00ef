import { code, heading, paragraph, table, text, type Chapter, type Text } from '../../../engine/manual';
import { BOLTS, MOST } from '../army/party';
import { GENERAL_ROWS } from '../catalogue/general';
import { POWERS } from '../catalogue/skills';
import { DEGREES, PHOBIAS } from '../catalogue/traits';
import { cell } from './words';

const PARTY = `ruleset: bunnies
name: Two Friends
members:
  - name: Rowan
    st: 12
    dx: 13
    traits: [combat-reflexes]
    fears: { monsters: inborn }
    skills: { brawling: 15, throwing: 13 }
    stones: 2
  - name: Yarrow
    iq: 13
    traits: [empathy]
    powers: { healing: 6 }
    skills: { healing: 14 }`;

const SCENARIO = `ruleset: bunnies
name: Stoats at the Door
table: { width: 20, depth: 20 }
terrain:
  - { kind: shelter, name: Burrow, x: 9, y: 0, width: 2, depth: 2 }
catalogue:
  creatures:
    stoat: { like: weasel, st: 16, damage: 1d }
  traits:
    berserk: { barred: true }
  general: { retreat: 2 }
rulings: { fright-checks: false }
sides:
  - army: bramble-patrol
  - army: { name: Stoats, aim: hunt, members: [{ species: stoat, count: 3 }] }`;

const keys = (names: string | readonly string[]): Text =>
  (typeof names === 'string' ? names.split(' ') : names).flatMap((name, at) =>
    at === 0 ? [code(name)] : [', ', code(name)],
  );

const rows = (...pairs: (readonly [string, Text])[]) =>
  pairs.map(([names, meaning]) => [keys(names), meaning]);

export const files: Chapter = {
  title: 'Files',
  blocks: [
    paragraph`The scenarios are ${code('fox-at-dusk')}, ${code('garden-raid')}, ${code('hawk-over-the-stubble')} and ${code('owsla-trial')}. The parties are ${code('bramble-patrol')}, ${code('gorse-mavericks')} and ${code('lettuce-raiders')}.`,
    heading('A party'),
    { kind: 'code', language: 'yaml', source: PARTY },
    table(
      ['Key', 'Meaning'],
      rows(
        ['aim', [...keys('fight flee hunt'), '. The first is the default. A bot plays to it.']],
        [
          'bolts',
          text`The percentage of its hit points at which a bot runs: ${String(BOLTS)} by default, and 0 for never.`,
        ],
        ['members', ['A line for each character or group, with the keys below.']],
        ['name count at', ['Its name, how many, and where it starts, in yards.']],
        ['species', text`${code('rabbit')}, the default, or a creature.`],
        ['st dx iq ht', ['Average, if left out.']],
        ['lurks', ['It begins hidden.']],
        ['strange', ['A beast never met before: a monster, if it is as large as a medium dog.']],
        [
          'points months smell',
          ['A rabbit’s points to spend, its age and its Acute Smell. The keys below are for rabbits too.'],
        ],
        ['traits', ['A list.']],
        ['fears', [...keys(PHOBIAS), ', each one of ', ...keys(DEGREES), '.']],
        ['powers', [...keys(POWERS), ', each with its power.']],
        ['skills', ['Each with its level.']],
        [
          'load stones',
          text`What it carries in rabbit pounds, and up to ${String(MOST.stones)} stones to throw.`,
        ],
      ),
    ),
    heading('A scenario'),
    { kind: 'code', language: 'yaml', source: SCENARIO },
    table(
      ['Key', 'Meaning'],
      rows(
        ['name briefing turns', ['Its title, its story and its limit of rounds, 60 by default.']],
        ['table', [...keys('width depth'), ' in yards.']],
        [
          'terrain',
          [
            'Rectangles. ',
            ...keys('rock log stump'),
            ' have a height; ',
            ...keys('water plants earth shelter'),
            ' lie flat. Only swimmers enter water, and a shelter is a burrow.',
          ],
        ],
        ['sides', text`Two, each an ${code('army')} and perhaps a ${code('zone')} to start in.`],
        ['limits', text`${code('false')} allows illegal characters.`],
        ['catalogue', text`Changes to the sections below. A new entry says which it is ${code('like')}.`],
        [
          'creatures',
          keys(
            'st dx iq ht hp move pd dr dodge feet damage venom gun wound weapon travel poison claws freezes',
          ),
        ],
        ['skills', keys('base difficulty untrained')],
        ['traits', keys('cost dr hit barred detail')],
        ['herbs', keys('smell clarity part method effect')],
        ['general', ['Any figure in the next table.']],
      ),
    ),
    table(
      ['Figure', 'Meaning', 'Standard'],
      Object.entries(GENERAL_ROWS).map(([key, [figure, label]]) => [[code(key)], [label], cell(figure)]),
    ),
  ],
};
