import * as z from 'zod';
import { SIDES } from '../../core/side';
import { announce, changeGauge, finish, kill, logAttack } from '../../encounter/play/changes';
import type { Action, Rules } from '../../encounter/play/rules';
import { isPresent, lifeOf, NONE } from '../../encounter/play/state';
import { meanThrow, rollThrow } from '../../encounter/throws';
import type { State } from './state';

const bite: Action<State> = {
  id: 'bite',
  label: 'Bite',
  detail: 'Bites a bug that it touches.',
  aims: 'enemy',
  worth: ({ setup }) => meanThrow(setup.catalogue.powers.bite.figures.damage.value),
  perform({ setup: { catalogue } }, env, bug, target) {
    const [face, against] = [env.dice.roll(20), env.dice.roll(20)];
    const need = against + target.sheet.kill;
    const hit = face + bug.sheet.kill >= need;
    const roll = { sides: 20, face, need, modifiers: [{ label: 'Kill', value: bug.sheet.kill }] };
    logAttack(env, bug, target, { weapon: 'Bite', look: 'claw', roll, hit });
    if (!hit) return;
    const armor = catalogue.general.armor.value;
    const wound = Math.max(0, rollThrow(env.dice, catalogue.powers.bite.figures.damage.value) - armor);
    changeGauge(env, target, 0, -wound, 'hit', armor, bug);
    if (lifeOf(target) <= 0) kill(env, target, bug);
  },
};

export const rules: Rules<State> = {
  id: 'hibrid',
  revision: 1,
  measure: { symbol: ' m', scale: 0.1 },
  phases: ['Actions'],
  goalOf: () => 'Be the last side standing.',
  sheetsOf: ({ parties }) =>
    SIDES.flatMap((side) =>
      parties[side].members.flatMap((member) =>
        Array.from({ length: member.count }, () => ({
          name: member.name ?? member.species,
          art: member.species.toLowerCase(),
          side,
          member,
          radius: 50,
          height: 50,
          cost: 30,
          gauges: [{ label: 'STUN', value: 10, max: 10 }],
          knows: [],
          begins: member.lurks ? ('lurking' as const) : ('standing' as const),
          kill: member.str,
        })),
      ),
    ),
  own: {
    creature: () => ({ moved: false }),
    state: () => ({ queue: [] }),
    storedCreature: z.object({ moved: z.boolean() }),
    storedState: z.object({ queue: z.array(z.int()) }),
  },
  runOn(state, env) {
    const left = SIDES.filter((side) => state.creatures.some((bug) => bug.side === side && isPresent(bug)));
    if (left.length < 2) return finish(state, env, left[0] ?? null, 'One side has nobody left.');
    while (!state.creatures[state.actor] || !isPresent(state.creatures[state.actor]!)) {
      if (state.queue.length === 0) {
        if (state.round === state.setup.layout.rounds) return finish(state, env, null, 'Time is up.');
        state.round++;
        announce(state, env, 'Actions');
        state.queue = state.creatures.map(({ id }) => id);
      }
      state.actor = state.queue[0]!;
      state.queue = state.queue.slice(1);
    }
  },
  gaits: (_, bug) =>
    bug.moved ? [] : [{ id: 'crawl', label: 'Crawl', allowance: 1000, over: 'land', acts: true }],
  moved: (_state, _env, bug) => void (bug.moved = true),
  actions: () => [bite],
  endTurn(state, _, bug) {
    bug.moved = false;
    state.actor = NONE;
  },
};
