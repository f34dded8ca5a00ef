// All that the rules do not allow in a character.

import { POWER_NAMES, PSIONIC } from '../catalogue/skills';
import type { Judged } from '../catalogue/standard';
import {
  hasTrait,
  isEmpath,
  isSeer,
  powerOf,
  scoreOf,
  skillsOf,
  speciesOf,
  trainedIn,
  traitsOf,
} from './character';
import type { Member } from './party';
import { budgetOf, purchasesOf, pointsOf } from './points';
import { encumbranceOf, ENCUMBRANCES, STRENGTHS } from './tables';

const RABBITS_ONLY = [
  'points',
  'months',
  'smell',
  'traits',
  'fears',
  'powers',
  'skills',
  'load',
  'stones',
] as const;

const EITHER_OR = [
  ['toughness', 'great-toughness'],
  ['berserk', 'berserk-at-rabbits'],
  ['one-eye', 'blind'],
  ['animal-empathy', 'greater-animal-empathy'],
] as const;

function* ofRabbit(member: Member, { catalogue, rulings }: Judged): Generator<string> {
  const { general, traits, skills } = catalogue;
  const has = (kind: string) => hasTrait(member, kind, catalogue);
  const st = scoreOf(member, 'st', catalogue);
  const purchases = purchasesOf(member, catalogue);
  const [spent, budget, counted] = [
    pointsOf(purchases),
    budgetOf(member, catalogue),
    pointsOf(purchases, 'counted'),
  ];
  if (spent > budget) yield `It costs ${spent} points, and has ${budget} to spend.`;
  if (counted > general.disadvantages.value)
    yield `Its disadvantages give ${counted} points, and the limit is ${general.disadvantages.value}.`;
  if (st < general.leastSt.value || st > STRENGTHS.most)
    yield `A rabbit’s ST is from ${general.leastSt.value} to ${STRENGTHS.most}.`;
  for (const { name, barred } of traitsOf(member, catalogue))
    if (barred) yield `${name} is barred to rabbits.`;
  for (const [one, other] of EITHER_OR)
    if (has(one) && has(other))
      yield `It may have ${traits[one]!.name} or ${traits[other]!.name}, but not both.`;
  if (has('no-smell') && member.smell) yield 'With No Smell it cannot have Acute Smell.';
  if (has('one-forepaw') && member.stones) yield 'With One Forepaw it cannot throw stones.';
  if (!['mild', 'severe', undefined].includes(member.fears?.crowds))
    yield 'Fear of crowds is never inborn: it is mild or severe.';
  if (encumbranceOf(member.load ?? 0, st) === ENCUMBRANCES.length - 1)
    yield `A load of ${member.load} rabbit pounds is too heavy for ST ${st}.`;

  if (isSeer(member) && st > general.seerSt.value) yield `A Seer’s ST is at most ${general.seerSt.value}.`;
  if (isSeer(member) && trainedIn(member, 'brawling') && !rulings['seers-may-brawl'])
    yield 'A Seer may not learn Brawling.';
  if (isEmpath(member) && !has('empathy')) yield 'Healing is for Empaths, and needs Empathy.';
  if (powerOf(member, 'healing') > general.mostHealing.value)
    yield `Healing power is at most ${general.mostHealing.value}.`;
  if (has('greater-animal-empathy') && !isEmpath(member)) yield 'Greater Animal Empathy is for Empaths.';

  for (const [id] of skillsOf(member)) {
    const { name, kind } = skills[id]!;
    const needs = PSIONIC[kind];
    if (needs?.every((power) => powerOf(member, power) === 0))
      yield `The ${name} skill needs the power of ${needs.map((power) => POWER_NAMES[power]).join(' or ')}.`;
  }
  if (trainedIn(member, 'herbary') && !trainedIn(member, 'botany')) yield 'Herbary needs Botany.';
  if (!trainedIn(member, 'bunny-lash')) return;
  if (Math.min(trainedIn(member, 'brawling'), trainedIn(member, 'acrobatics')) < general.lashNeeds.value)
    yield `Bunny-lash needs both Brawling and Acrobatics at ${general.lashNeeds.value} or more.`;
  if (rulings['lash-for-owsla'] && !has('owsla')) yield 'Only the Owsla may learn Bunny-lash.';
}

export function problemsOf(member: Member, rules: Judged): string[] {
  if (!speciesOf(member, rules.catalogue)) return [...ofRabbit(member, rules)];
  return RABBITS_ONLY.filter((key) => member[key] !== undefined).map(
    (key) => `Only a rabbit has \`${key}\`.`,
  );
}
