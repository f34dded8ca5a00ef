import { bearing, FINE_TURNS } from '../../../../../core/compass';
import { formatHandful, rollHandful } from '../../../../../core/dice';
import type { Point } from '../../../../../core/geometry';
import { formatLength, INCH } from '../../../../../core/inches';
import { FULL, isClearFor, isFull, logPlace, newUnit, setDown } from '../../../mechanics/roster';
import { newModel } from '../../../state/new-state';
import type { Model, State } from '../../../state/state';
import type { Casting, Mechanism } from '../mechanism';

const RING_STEP = INCH / 4;

/** The clear spot on the ring nearest to where the caster pointed; failing that, on ever smaller rings. */
function spotFor(state: State, { caster, power, at }: Casting, creature: Model): Point | null {
  for (let away = power.range; away >= 0; away -= RING_STEP) {
    for (const turn of FINE_TURNS) {
      const spot = bearing(caster, at!, caster.radius + creature.radius + away, turn);
      if (isClearFor(state, creature, spot.x, spot.y)) return spot;
    }
  }
  return null;
}

export const summon: Mechanism = {
  targeting: { at: 'direction' },
  describe: ({ summons, range }) =>
    `Summons ${formatHandful(summons!.creatures)} ${summons!.profile.name}, ${formatLength(range)} from the caster; each fights until killed, and moves from next turn.`,
  objection(state, { caster }) {
    if (isFull(state)) return FULL;
    return state.muster.rules.psychicLimits &&
      state.models.some(({ summoner, status }) => summoner === caster.id && status === 'standing')
      ? `${caster.name} cannot summon while his last summons lives.`
      : null;
  },
  resolve(state, env, casting) {
    const { caster, power } = casting;
    const { profile, creatures } = power.summons!;
    const { side } = caster;
    for (let left = rollHandful(env.dice, creatures); left > 0; left--) {
      const name = `${profile.name} ${state.models.filter((model) => model.profile.name === profile.name).length + 1}`;
      const recruit = { name, profile, owner: side, unit: state.units.length };
      const creature = newModel(
        recruit,
        state.models.length,
        { x: caster.faceX, y: caster.faceY },
        caster.id,
      );
      const spot = isFull(state) ? null : spotFor(state, casting, creature);
      if (!spot) {
        env.log?.push({ type: 'note', what: 'no-room', who: profile.name, side });
        return;
      }
      state.models.push(creature);
      newUnit(state, name, side).members = [creature];
      setDown(state, creature, spot);
      logPlace(state, env, 'summon', creature);
    }
  },
};
