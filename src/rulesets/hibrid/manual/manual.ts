import { formatThrow } from '../../../encounter/throws';
import { ORIGIN_MEANINGS } from '../../../engine/figure';
import {
  code,
  heading,
  list,
  paragraph,
  table,
  text,
  type Chapter,
  type Manual,
} from '../../../engine/manual';
import { GENERAL, HIGHEST } from '../catalogue/bounds';
import { CATALOGUE, RULINGS } from '../catalogue/standard';
import { MAKING } from './bugs';
import { FIGHTING, ROLLING } from './fighting';

const PARTY = `ruleset: hibrid
name: Ditch Patrol
members:
  - name: Spike
    species: Assassin Bug
    sense: sonic
    attributes: { str: 4, rsil: 3, rflx: 3 }
    ranks: { kill: 5, eat: 4, resist: 3, mate: 2, poo: 1 }
    powers: { armor: 5, bite: 1, sting: 1, acid: 2 }
  - { species: ant, count: 3, lurks: true }`;

const SCENARIO = `ruleset: hibrid
name: The Puddle
table: { width: 3, depth: 2.4 }
terrain:
  - { kind: water, name: Puddle, x: 1, y: 0.9, width: 0.8, depth: 0.6 }
  - { kind: rock, x: 2.2, y: 1, width: 0.3, depth: 0.3, height: 0.2 }
catalogue:
  general: { unopposed: 10 }
  powers:
    mandibles: { like: bite, cost: 10, damage: 3d10 }
  bugs:
    hornet: { like: wasp, rsil: 4 }
rulings: { average-damage: true }
sides:
  - army: reed-bed-four
  - army:
      name: Hornets
      members:
        - { species: hornet, count: 3 }
        - { species: Stag Beetle, attributes: { str: 5, rsil: 5 }, powers: { mandibles: 1 } }`;

const keys = (...rows: (readonly [string, string])[]) =>
  table(
    ['Key', 'Meaning'],
    rows.map(([key, meaning]) => [[code(key)], [meaning]]),
  );

const FILES: Chapter = {
  title: 'Files',
  blocks: [
    heading('A party'),
    { kind: 'code', language: 'yaml', source: PARTY },
    paragraph`Each of up to 200 ${code('members')} needs only a ${code('species')}. One with neither ${code('attributes')} nor ${code('powers')} is the ready-made bug of that name, or of its last word. ${code('hivefront army')} checks a party.`,
    keys(
      ['name, description, home', 'Your own words'],
      ['count', 'How many alike'],
      ['sense', 'By default, compound-eye'],
      ['attributes, powers', `Scores and grades, from 0 to ${HIGHEST}; any left out is 0`],
      ['ranks', 'All five skills; by default, as a ready-made bug has them'],
      ['damage', 'rolled (the default) or average'],
      ['lurks', 'Whether it starts hidden'],
      ['at', 'Where it starts, as [x, y]; by default, somewhere in its side’s zone'],
    ),
    heading('A scenario'),
    { kind: 'code', language: 'yaml', source: SCENARIO },
    paragraph`Lengths are in metres, and ${code('x')} and ${code('y')} are a rectangle’s corner nearest the origin. Three scenarios come with the game: ${code('pond-edge')}, ${code('lily-pad-crossing')} and ${code('willow-roots')}.`,
    keys(
      ['name, briefing', 'Your own words'],
      ['table', 'Its width and depth, up to 24 m; by default 3.6 m'],
      [
        'terrain',
        'A rock, log or stump has height. Water stops walkers. Plants, earth and shelter are scenery',
      ],
      ['sides', 'Two, each with an army (a party, its file or a preset) and perhaps a zone'],
      ['turns', 'The most rounds, up to 200; by default 60'],
      ['limits', 'false lets illegal bugs fight'],
      ['catalogue, rulings', 'Changes to the figures, which a rules file can make too'],
    ),
    heading('Figures and switches'),
    paragraph`Under ${code('powers')}, change a ${code('cost')}, ${code('gain')} (what a grade gives), ${code('damage')} or ${code('helpers')}. Under ${code('bugs')}, change an attribute, a power’s grade or the ${code('sense')}. In either, ${code('like')} makes a new entry. These go under ${code('general')}:`,
    table(
      ['Figure', 'Meaning', 'Value'],
      Object.entries(CATALOGUE.general).map(([id, { value, origin }]) => [
        [code(id)],
        [GENERAL[id as keyof typeof GENERAL].label],
        [{ origin, value: typeof value === 'number' ? String(value) : formatThrow(value) }],
      ]),
    ),
    ...Object.entries(RULINGS).map(
      ([id, { label, standard }]) =>
        paragraph`${label} if the ruling ${code(id)} is true. It is ${String(standard)} by default.`,
    ),
  ],
};

export const manual: Manual = {
  title: 'HiBRiD Insect World',
  preface: [
    paragraph`Life-sized insects live and die round a pond, with no magic and very few rules. The game is by the author of the HiBRiD role-playing system, who published it on the HiBRiD blog as “HiBRiD Things For Your Game #3”. Hivefront is unofficial, and is not endorsed by the author. This page says in our own words how it is played here.`,
    list(
      ...(['printed', 'inferred', 'house'] as const).map(
        (mark) => text`${{ mark }} ${ORIGIN_MEANINGS[mark]}`,
      ),
    ),
  ],
  chapters: [MAKING, ROLLING, FIGHTING, FILES],
};
