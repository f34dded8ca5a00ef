// A legal rabbit by the dice: a calling, then whatever else its points will buy.

import { pick, type Dice } from '../../../core/dice';
import { AVERAGE, baseOf, skillsOf, trainedIn } from '../army/character';
import { MOST, RABBIT, type Member } from '../army/party';
import { problemsOf } from '../army/problems';
import { firstLevel } from '../army/tables';
import { ATTRIBUTES } from '../catalogue/creatures';
import type { Judged } from '../catalogue/standard';
import { withPart } from './fields';

const NAMES = (
  'Barley Bracken Burdock Catkin Chicory Comfrey Fennel Furze Harebell Juniper Madder Mallow Medlar Nettle Parsnip ' +
  'Quince Rowan Rush Sedge Sloe Sorrel Tansy Teasel Vetch Woad Yarrow'
).split(' ');

const CALLINGS: readonly Partial<Member>[] = [
  { st: 12, dx: 12, ht: 11, skills: { brawling: 14 } },
  { st: 11, dx: 13, traits: ['owsla'], skills: { brawling: 14, acrobatics: 13, 'bunny-lash': 13 } },
  { dx: 13, ht: 11, smell: 2, stones: 3, skills: { brawling: 13, throwing: 14, stealth: 13, tracking: 10 } },
  { st: 9, iq: 13, powers: { esp: 5 }, skills: { foresight: 13 } },
  { iq: 12, traits: ['empathy'], powers: { healing: 5 }, skills: { healing: 13 } },
  { iq: 13, smell: 3, skills: { botany: 12, herbary: 15 } },
  { iq: 13, dx: 11, skills: { bard: 16, 'fast-talk': 13 } },
];

const TRIES = 24;

function whim(member: Member, { catalogue }: Judged, dice: Dice): Member {
  const choice = dice.roll(6);
  if (choice <= 2) {
    const key = pick(dice, ATTRIBUTES);
    return { ...member, [key]: (member[key] ?? AVERAGE) + 1 };
  }
  if (choice === 3) {
    const trait = pick(dice, [
      'combat-reflexes',
      'toughness',
      'colorblindness',
      'berserk-at-rabbits',
      'animal-empathy',
    ]);
    return { ...member, traits: [...new Set([...(member.traits ?? []), trait])] };
  }
  const known = skillsOf(member).map(([id]) => id);
  const id = pick(dice, choice === 4 || known.length === 0 ? Object.keys(catalogue.skills) : known);
  const skill = catalogue.skills[id]!;
  const level = Math.max(1, trainedIn(member, id), firstLevel(skill, baseOf(member, skill, catalogue))) + 1;
  return withPart(member, 'skills', id, Math.min(MOST.level, level));
}

export const blank = (): Member => ({ count: 1, species: RABBIT });

export function rolled(rules: Judged, dice: Dice): Member {
  const isLegal = (member: Member) => problemsOf(member, rules).length === 0;
  const plain = { name: pick(dice, NAMES), ...blank() };
  const called = { ...plain, ...pick(dice, CALLINGS) };
  let member: Member = isLegal(called) ? called : plain;
  for (let tries = 0; tries < TRIES; tries++) {
    const next = whim(member, rules, dice);
    if (isLegal(next)) member = next;
  }
  return member;
}
