import { code, heading, paragraph, table, text, type Chapter, type Text } from '../../../engine/manual';
import { GENERAL } from '../catalogue/general';
import { idsOf } from '../catalogue/traits';
import { figure } from './figures';

const keys = (...rows: [names: string, meaning: Text][]) =>
  table(
    ['Key', 'Meaning'],
    rows.map(([names, meaning]) => [
      names.split(' ').flatMap((name, place) => [place ? ', ' : '', code(name)]),
      meaning,
    ]),
  );

const PARTY = `ruleset: buggz
name: Two Friends
members:
  - { name: Burr, species: ant, braun: 12, reflex: 15, skills: [pincers, melee, dig], weapon: needle }
  - { name: Mallow, species: moth, manna: 21, skills: [magic-use], spells: [magic-strike, heal] }`;

const SCENARIO = `ruleset: buggz
name: Under the Flowerpot
rulings: { d20: true }
catalogue:
  general: { venom: 2 }
  species:
    earwig: { like: ant, armor: 2d6, fly: 5, dispositions: [social-stigma], skills: [pincers, scurry] }
table: { width: 24, depth: 20 }
terrain:
  - { kind: water, x: 0, y: 8, width: 6, depth: 4 }
sides:
  - army: hedge-friends
  - army:
      name: Night Visitors
      waves: [{ name: Earwigs }, { name: The spider, rest: true }]
      members:
        - { species: earwig, count: 3, flees: 8 }
        - { species: spider, wave: 2, lurks: true }`;

export const files: Chapter = {
  title: 'Parties and scenarios',
  blocks: [
    paragraph`A party file has a ${code('name')} and a list of ${code('members')}. The character maker writes one, and ${code('hivefront army')} checks it.`,
    { kind: 'code', language: 'yaml', source: PARTY },
    keys(
      ['species', text`Its id in the tables above. Nothing else is needed.`],
      ['name count', text`What it is called, and how many there are.`],
      [
        'brains braun armor reflex manna',
        text`As rolled. One left out is the average of its dice, rounded up.`,
      ],
      ['extra', text`The roll for further skills. Left out, the best roll is allowed.`],
      [
        'skills spells',
        text`Lists of ids. Without ${code('skills')}, it learns an average number, those for fighting first.`,
      ],
      ['weapon', text`${code('needle')}, ${code('lance')} or ${code('silk')}, for a bug with Melee.`],
      ['at', text`Where it starts, as ${code('[x, y]')}; otherwise somewhere in its side’s zone.`],
      ['lurks', text`It starts hidden from the other side, until it moves or acts.`],
      ['flees', text`A bot runs when its Life is down to this.`],
      ['wave', text`The encounter that it comes in, from 1.`],
    ),
    paragraph`The party’s own ${code('waves')} lists its encounters in order. Each may have a ${code('name')}, and ${code('rest: true')} if a night passes before it.`,
    heading('Scenarios'),
    { kind: 'code', language: 'yaml', source: SCENARIO },
    keys(
      ['name briefing', text`Its title and its story.`],
      [
        'table turns',
        text`Its ${code('width')} and ${code('depth')} in centimetres, and the limit of rounds for all its encounters together.`,
      ],
      [
        'terrain',
        text`Rectangles. A ${code('rock')}, ${code('log')} or ${code('stump')} stands up and has a ${code('height')}; ${code('water')}, ${code('plants')}, ${code('earth')} and ${code('shelter')} lie flat. The melds need plants or earth within ${figure('nearby')} cm.`,
      ],
      [
        'sides',
        text`Two, each with an ${code('army')} (a party, its file or a preset’s name) and perhaps a ${code('zone')}.`,
      ],
      ['limits', text`${code('false')} allows bugs that the rules do not.`],
      ['catalogue rulings', text`Changes to the figures and the switches.`],
    ),
    paragraph`Hivefront comes with ${code('garden-path')}, a single fight, and one scenario for each of the author’s adventure ideas: ${code('long-hard-winter')}, ${code('lost')}, ${code('the-great-tree')} and ${code('dream-big-dreams')}.`,
    heading('New species and other figures'),
    paragraph`Under ${code('catalogue.species')}, change a species by its id, or make one ${code('like')} another. It takes the five stats as dice, and ${code('name')}, ${code('fly')}, ${code('jump')}, ${code('pincers')}, ${code('riders')}, ${code('size')} (across its base), ${code('dispositions')}, ${code('skills')} and ${code('diet')}. A 0 takes away Manna or Flight. The author’s advice is to pair 1d6 with 3d8 and 2d6 with 3d6, to give a weak bug Manna, and to keep 3d10 for what defines it.`,
    paragraph`These go under ${code('catalogue.general')}.`,
    table(
      ['Key', 'Figure', 'Standard'],
      idsOf(GENERAL).map((id) => [[code(id)], [GENERAL[id].label], [figure(id)]]),
    ),
  ],
};
