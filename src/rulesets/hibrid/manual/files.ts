import { generalTable, memberKeys, scenarioKeys, switchTable } from '../../../encounter/manual';
import { code, heading, paragraph, text, type Chapter } from '../../../engine/manual';
import { HIGHEST } from '../catalogue/bounds';
import { GENERAL_ROWS } from '../catalogue/general';
import { RULINGS } from '../catalogue/standard';
import { METRES } from '../state/state';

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

export const FILES: Chapter = {
  title: 'Files',
  blocks: [
    heading('A party'),
    { kind: 'code', language: 'yaml', source: PARTY },
    paragraph`Each of its ${code('members')} needs only a ${code('species')}. One with neither ${code('attributes')} nor ${code('powers')} is the ready-made bug of that name, or of its last word. ${code('hivefront army')} checks a party.`,
    memberKeys(
      ['description home', text`Your own words.`],
      ['sense', text`By default, ${code('compound-eye')}.`],
      ['attributes powers', text`Scores and grades, from 0 to ${String(HIGHEST)}; any left out is 0.`],
      ['ranks', text`All five skills; by default, as a ready-made bug has them.`],
      ['damage', text`${code('rolled')}, the default, or ${code('average')}.`],
    ),
    heading('A scenario'),
    { kind: 'code', language: 'yaml', source: SCENARIO },
    paragraph`Three scenarios come with the game: ${code('pond-edge')}, ${code('lily-pad-crossing')} and ${code('willow-roots')}.`,
    scenarioKeys(METRES, 'metres', text`Water stops walkers, and the rest is scenery.`),
    heading('Figures and switches'),
    paragraph`Under ${code('powers')}, change a ${code('cost')}, ${code('gain')} (what a grade gives), ${code('damage')} or ${code('helpers')}. Under ${code('bugs')}, change an attribute, a power’s grade or the ${code('sense')}. In either, ${code('like')} makes a new entry.`,
    ...generalTable(GENERAL_ROWS),
    ...switchTable(RULINGS),
  ],
};
