import { codes, generalTable, keyTable, memberKeys, scenarioKeys } from '../../../encounter/manual';
import { code, heading, paragraph, text, type Chapter } from '../../../engine/manual';
import { BOLTS, MOST } from '../army/party';
import { GENERAL_ROWS } from '../catalogue/general';
import { POWERS } from '../catalogue/skills';
import { DEGREES, PHOBIAS } from '../catalogue/traits';
import { MEASURE } from '../state/state';
import { shown } from './words';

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

export const files: Chapter = {
  title: 'Files',
  blocks: [
    paragraph`The scenarios are ${code('fox-at-dusk')}, ${code('garden-raid')}, ${code('hawk-over-the-stubble')} and ${code('owsla-trial')}. The parties are ${code('bramble-patrol')}, ${code('gorse-mavericks')} and ${code('lettuce-raiders')}.`,
    heading('A party'),
    { kind: 'code', language: 'yaml', source: PARTY },
    keyTable(
      ['aim', [...codes('fight flee hunt'), '. The first is the default. A bot plays to it.']],
      [
        'bolts',
        text`The percentage of its hit points at which a bot runs: ${String(BOLTS)} by default, and 0 for never.`,
      ],
      ['members', ['A line for each character or group, with the keys below.']],
    ),
    memberKeys(
      ['species', text`${code('rabbit')}, the default, or a creature.`],
      ['st dx iq ht', ['Average, if left out.']],
      ['strange', ['A beast never met before: a monster, if it is as large as a medium dog.']],
      [
        'points months smell',
        [
          'A rabbit’s points to spend, its age and its Acute Smell. These keys, and those below, are for rabbits only.',
        ],
      ],
      ['traits', ['A list.']],
      ['fears', [...codes(PHOBIAS.join(' ')), ', each one of ', ...codes(DEGREES.join(' ')), '.']],
      ['powers', [...codes(POWERS.join(' ')), ', each with its power.']],
      ['skills', ['Each with its level.']],
      [
        'load stones',
        text`What it carries in rabbit pounds, and up to ${String(MOST.stones)} stones to throw.`,
      ],
    ),
    heading('A scenario'),
    { kind: 'code', language: 'yaml', source: SCENARIO },
    scenarioKeys(MEASURE, 'yards', text`Only swimmers enter water, and a shelter is a burrow.`),
    heading('Figures'),
    paragraph`These are the sections of ${code('catalogue')}, and the keys of an entry in each. A new entry says which it is ${code('like')}.`,
    keyTable(
      [
        'creatures',
        codes(
          'st dx iq ht hp move pd dr dodge feet damage venom gun wound weapon travel poison claws freezes',
        ),
      ],
      ['skills', codes('base difficulty untrained')],
      ['traits', codes('cost dr hit barred detail')],
      ['herbs', codes('smell clarity part method effect')],
    ),
    ...generalTable(GENERAL_ROWS, shown),
  ],
};
