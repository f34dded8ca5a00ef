// All that never changes about a bug or a swarm in an encounter.

import type { Side } from '../../../core/side';
import { fullGauge, sheetsFor } from '../../../encounter/play/sheets';
import { NONE } from '../../../encounter/play/state';
import { recordOf } from '../../../encounter/records';
import { attacksOf } from '../army/attacks';
import { aspectPoints, buildOf, owns, powersOf, titleOf, type Bought } from '../army/build';
import { artOf } from '../army/likeness';
import type { Member } from '../army/party';
import { gradeOf, statsOf } from '../army/stats';
import { ATTRIBUTES, SKILL_IDS } from '../catalogue/traits';
import type { Setup, Sheet } from './state';

export function sheetOf(member: Member, side: Side, { catalogue, rulings }: Setup): Sheet {
  const build = buildOf(member, catalogue);
  const stats = statsOf(build, catalogue);
  return {
    ...build,
    ...stats,
    name: member.name ?? build.species,
    art: artOf(build.species),
    side,
    member,
    radius: 50,
    height: 50,
    cost: Math.max(1, aspectPoints(build)),
    gauges: [fullGauge('STUN', stats.stun), fullGauge('PHYS', stats.phys)],
    knows: build.powers.map(titleOf),
    begins: (member.lurks ?? owns(build, 'camouflage')) ? 'lurking' : 'standing',
    attacks: attacksOf(build, stats.skills.kill, catalogue),
    averages: rulings['average-damage'] || member.damage === 'average',
    swarm: NONE,
  };
}

/** Its numbers are rolled when it is called. It makes every roll at its caller's grade. */
function swarmOf(caller: Sheet, call: Bought, { catalogue }: Setup): Sheet {
  const build = { ...caller, attributes: recordOf(ATTRIBUTES, () => 0), powers: [] };
  const bonus = gradeOf(call);
  const damage = { throws: [call.figures.damage!.value] };
  return {
    ...build,
    ...statsOf(build, catalogue),
    name: `${caller.name}’s swarm`,
    species: 'Swarm',
    sense: 'compound-eye',
    art: 'swarm',
    member: null,
    radius: 80,
    cost: 0,
    armv: 0,
    gauges: [fullGauge('Bugs', 1)],
    knows: [],
    begins: 'waiting',
    skills: recordOf(SKILL_IDS, () => bonus),
    attacks: [{ id: 'engulf', label: 'Engulf', look: 'bite', bonus, damage }],
  };
}

export function sheetsOf(setup: Setup): Sheet[] {
  const bugs = sheetsFor(setup.parties, (member, side) => sheetOf(member, side, setup));
  const swarms: Sheet[] = [];
  const callers = bugs.map((sheet) => {
    const [call] = powersOf(sheet, 'call-swarm');
    if (!call) return sheet;
    swarms.push(swarmOf(sheet, call, setup));
    return { ...sheet, swarm: bugs.length + swarms.length - 1 };
  });
  return [...callers, ...swarms];
}
