import { generalTable, memberKeys, scenarioKeys } from '../../../encounter/manual';
import { code, heading, paragraph, text, type Chapter } from '../../../engine/manual';
import { GENERAL_ROWS } from '../catalogue/general';
import { MEASURE } from '../state/state';
import { figure } from './figures';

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
    memberKeys(
      ['species', text`Its id in the tables above. Nothing else is needed.`],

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

      ['flees', text`A bot runs when its Life is down to this.`],
      ['wave', text`The encounter that it comes in, from 1.`],
    ),
    paragraph`The party’s own ${code('waves')} lists its encounters in order. Each may have a ${code('name')}, and ${code('rest: true')} if a night passes before it.`,
    heading('Scenarios'),
    { kind: 'code', language: 'yaml', source: SCENARIO },
    scenarioKeys(MEASURE, 'centimetres', text`The melds need plants or earth within ${figure('nearby')} cm.`),
    paragraph`Hivefront comes with ${code('garden-path')}, a single fight, and one scenario for each of the author’s adventure ideas: ${code('long-hard-winter')}, ${code('lost')}, ${code('the-great-tree')} and ${code('dream-big-dreams')}.`,
    heading('New species and other figures'),
    paragraph`Under ${code('catalogue.species')}, change a species by its id, or make one ${code('like')} another. It takes the five stats as dice, and ${code('name')}, ${code('fly')}, ${code('jump')}, ${code('pincers')}, ${code('riders')}, ${code('size')} (across its base), ${code('dispositions')}, ${code('skills')} and ${code('diet')}. A 0 takes away Manna or Flight. The author’s advice is to pair 1d6 with 3d8 and 2d6 with 3d6, to give a weak bug Manna, and to keep 3d10 for what defines it.`,
    ...generalTable(GENERAL_ROWS),
  ],
};
