// The attacks that a rabbit or a beast has, with the skill and damage of each.

import { bestOf } from '../../../encounter/records';
import { bestThrow, meanThrow, type Throw } from '../../../encounter/throws';
import type { Modifier } from '../../../table/events';
import type { Species, Wound } from '../catalogue/creatures';
import type { Catalogue } from '../catalogue/standard';
import { levelOf, scoreOf, trainedIn } from './character';
import { chanceOf } from './odds';
import type { Member } from './party';
import { swing, thrust } from './tables';

export const BLOW_KINDS = [
  'bite',
  'hold',
  'claw',
  'vitals',
  'nose',
  'kick',
  'rip',
  'cuff',
  'stone',
  'shot',
] as const;

export type BlowKind = (typeof BLOW_KINDS)[number];

export interface Blow {
  readonly kind: BlowKind;
  readonly name: string;
  readonly look: string;
  readonly skill: Modifier;
  /** For the kind of blow, or the spot aimed at. */
  readonly penalty: number;
  readonly damage: Throw;
  /** To a target no larger than a medium dog, and to a larger one. */
  readonly wounds: readonly [Wound, Wound];
}

export interface Training extends Modifier {
  /** To the damage of a claw, kick or rip rolled with it. */
  readonly bonus: number;
}

/** DX, then each fighting skill that it has. */
export function trainingsOf(member: Member, catalogue: Catalogue): Training[] {
  const [brawling, lash] = [trainedIn(member, 'brawling'), trainedIn(member, 'bunny-lash')];
  return [
    { label: 'DX', value: scoreOf(member, 'dx', catalogue), bonus: 0 },
    { label: 'Brawling', value: brawling, bonus: Math.floor(brawling / 10) },
    { label: 'Bunny-lash', value: lash, bonus: Math.floor(lash / 5) },
  ].filter(({ value }) => value > 0);
}

export const highest = (scores: readonly Modifier[]): Modifier => {
  const { label, value } = bestOf(scores, (score) => score.value);
  return { label, value };
};

const blow = (
  kind: BlowKind,
  name: string,
  look: string,
  { label, value }: Modifier,
  damage: Throw,
  wound: Wound,
  onLarger = wound,
  penalty = 0,
): Blow => ({ kind, name, look, skill: { label, value }, penalty, damage, wounds: [wound, onLarger] });

export function rabbitBlows(member: Member, catalogue: Catalogue): Blow[] {
  const { general } = catalogue;
  const st = scoreOf(member, 'st', catalogue);
  const trainings = trainingsOf(member, catalogue);
  /** Only the skill rolled gives its bonus, so it takes the one that does most harm on average. */
  function pawed(
    kind: BlowKind,
    name: string,
    plus: number,
    wound: Wound,
    onLarger: Wound,
    penalty = 0,
  ): Blow {
    const skill = bestOf(
      trainings,
      ({ value, bonus }) =>
        chanceOf(value - penalty) * Math.max(1, meanThrow(thrust(st, plus + bonus))) + bonus / 1000,
    );
    const look = kind === 'kick' || kind === 'rip' ? 'kick' : 'claw';
    return blow(kind, name, look, skill, thrust(st, plus + skill.bonus), wound, onLarger, penalty);
  }
  const bite = blow('bite', 'Bite', 'bite', highest(trainings), swing(st, -2), 'cutting', 'crushing');
  const throwing = { label: 'Throwing', value: levelOf(member, 'throwing', catalogue)! };
  return [
    bite,
    { ...bite, kind: 'hold', name: 'Bite and hold' },
    pawed('claw', 'Claw', -2, 'impaling', 'crushing'),
    ...(trainedIn(member, 'bunny-lash')
      ? [pawed('vitals', 'Claw the vitals', -2, 'impaling', 'impaling', general.vitals.value)]
      : []),
    pawed('nose', 'Claw the nose', -2, 'cutting', 'cutting', general.nose.value),
    pawed('kick', 'Kick', 0, 'cutting', 'cutting', general.kick.value),
    pawed('rip', 'Rip', 0, 'cutting', 'cutting'),
    blow('cuff', 'Cuff', 'claw', trainings[0]!, general.cuff.value, 'crushing'),
    ...(member.stones
      ? [blow('stone', 'Thrown stone', 'stone', throwing, thrust(st, -general.stone.value), 'crushing')]
      : []),
  ];
}

const WEAPON_WORDS = {
  bite: ['Bite', 'bite'],
  talons: ['Talons', 'claw'],
  peck: ['Peck', 'bite'],
  sting: ['Sting', 'sting'],
  blow: ['Blow', 'kick'],
} as const;

export function beastBlows(species: Species, dx: number, { general }: Catalogue): Blow[] {
  const { weapon, wound, poison, claws, travel, figures } = species;
  const { damage, venom, gun } = figures;
  if (poison !== 'none' && venom && bestThrow(venom.value) === 0) return [];
  const skill = { label: 'DX', value: dx };
  const [name, look] = WEAPON_WORDS[weapon];
  const blows = [blow('bite', name, look, skill, damage.value, wound)];
  if (weapon === 'bite' && poison === 'none' && travel !== 'flies')
    blows.push(blow('hold', 'Bite and hold', look, skill, damage.value, wound));
  if (claws) blows.push(blow('claw', 'Claw', 'claw', skill, damage.value, 'cutting'));
  if (gun) {
    const shot = { ...gun.value, sides: gun.value.count ? gun.value.sides : 6, count: gun.value.count + 1 };
    blows.push(
      blow('shot', 'Shoot', 'stone', { label: 'Guns', value: general.gunSkill.value }, shot, 'crushing'),
    );
  }
  return blows;
}
