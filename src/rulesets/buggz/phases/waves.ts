// The end of an encounter, and the start of the next if the beaten side has another wave.

import { otherSide, SIDES, type Side } from '../../../core/side';
import { finish, leave, setBadge } from '../../../encounter/play/changes';
import { bringOn, placeOf } from '../../../encounter/play/muster';
import { isPresent, NONE, waveOf } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { lapse, rest } from '../mechanics/boons';
import { dismount, emerge } from '../mechanics/footing';
import { MEASURE, type Bug, type State } from '../state/state';

function nextWave({ creatures }: State, side: Side): Bug[] {
  const waiting = creatures.filter((bug) => bug.side === side && bug.status === 'waiting');
  const wave = Math.min(...waiting.map(({ sheet }) => waveOf(sheet.member)));
  return waiting.filter(({ sheet }) => waveOf(sheet.member) === wave);
}

const entryOf = ({ setup }: State, { side, sheet }: Bug) =>
  setup.parties[side].waves?.[waveOf(sheet.member) - 1];

/** Since the last wave. One with nobody in it may still be listed, for its night. */
function nightsBefore({ setup }: State, { side, sheet }: Bug): number {
  const { members, waves = [] } = setup.parties[side];
  const wave = waveOf(sheet.member);
  const last = Math.max(0, ...members.map(waveOf).filter((other) => other < wave));
  return waves.slice(last, wave).filter((entry) => entry.rest).length;
}

function note({ setup }: State, env: Env, side: Side, what: string, detail = ''): void {
  env.log?.push({ type: 'note', what, who: setup.parties[side].name, side, detail });
}

export function nameFirstWaves(state: State, env: Env): void {
  for (const side of SIDES) {
    const first = state.creatures.find((bug) => bug.side === side && bug.status !== 'waiting');
    const name = first && entryOf(state, first)?.name;
    if (name) note(state, env, side, 'wave', name);
  }
}

/** The winners gather where they began, with those of them who ran. Wounds, wear and venom stay with them. */
function regroup(state: State, env: Env, bug: Bug): void {
  if (bug.status !== 'lurking' && !bringOn(state, env, bug, placeOf(bug.sheet, MEASURE)) && bug.fled) return;
  bug.fled = bug.joined = bug.moved = false;
  bug.gone = 0;
  dismount(state, env, bug);
  emerge(env, bug);
  for (const badge of ['fleeing', 'scurrying', 'carrying']) setBadge(env, bug, badge, false);
  lapse(state, env, bug, (boon) => boon !== 'water-walk');
}

function arrive(state: State, env: Env, wave: readonly Bug[]): void {
  const [first] = wave as [Bug];
  note(state, env, first.side, 'wave', entryOf(state, first)?.name ?? `Wave ${waveOf(first.sheet.member)}`);
  // Lurkers last, so that nobody's place depends on theirs.
  for (const bug of wave.toSorted(
    (a, b) => Number(!!a.sheet.member.lurks) - Number(!!b.sheet.member.lurks),
  )) {
    const { sheet } = bug;
    if (!bringOn(state, env, bug, placeOf(sheet, MEASURE), sheet.member.lurks ? 'lurking' : 'standing'))
      bug.status = 'gone';
  }
}

function reasonFor({ creatures, setup }: State, side: Side): string {
  const bugs = creatures.filter((bug) => bug.side === side);
  const { name } = setup.parties[side];
  if (bugs.some(isPresent)) return `All who are left of ${name} have taken cover.`;
  return `Every bug of ${name} is dead${bugs.some(({ status }) => status === 'gone') ? ' or has fled' : ''}.`;
}

export function endEncounter(state: State, env: Env, beaten: readonly Side[]): void {
  const waves = beaten.map((side) => nextWave(state, side));
  const [loser, second] = beaten.filter((_side, place) => waves[place]!.length === 0);
  if (second !== undefined) return finish(state, env, null, 'Neither side has anyone left to fight.');
  if (loser !== undefined) return finish(state, env, otherSide(loser), reasonFor(state, loser));
  for (const side of beaten) note(state, env, side, 'beaten');
  for (const bug of state.creatures.filter(({ side }) => beaten.includes(side))) {
    if (isPresent(bug)) leave(env, bug);
    bug.fled = false;
  }
  for (const bug of state.creatures) if (isPresent(bug) || bug.fled) regroup(state, env, bug);
  const nights = Math.max(...waves.map(([first]) => nightsBefore(state, first!)));
  if (nights === 0) note(state, env, otherSide(beaten[0]!), 'no-rest');
  for (let night = 0; night < nights; night++) {
    note(state, env, otherSide(beaten[0]!), 'night');
    for (const bug of state.creatures.filter(isPresent)) rest(state, env, bug);
  }
  for (const wave of waves) arrive(state, env, wave);
  Object.assign(state, {
    actor: NONE,
    early: [],
    queue: [],
    declared: [],
    stirred: state.round,
    began: state.round + 1,
  });
}
