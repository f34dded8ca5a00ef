import { removeIfDead, wound } from '../../../mechanics/damage';
import type { Power } from '../../../state/power';
import type { Model, State } from '../../../state/state';
import { getsThrough } from '../immunity';
import type { Mechanism } from '../mechanism';
import { armorAgainstPowers } from './zap';

export const psychicsOn = ({ models }: State): Model[] =>
  models.filter(
    ({ status, profile, powers }) =>
      status === 'standing' && (profile.powerRolls !== null || powers.length > 0),
  );

export const armageddonDamage = ({ damage, mystoidDamage }: Power, psychic: Model): number =>
  psychic.profile.faction === 'insectoid' ? damage + mystoidDamage : damage;

export const armageddon: Mechanism = {
  targeting: { at: 'nothing' },
  intent: 'harm',
  describe: ({ damage, mystoidDamage }) =>
    `Every psychic on the table, the caster too, loses ${damage} HP, and every Mystoid ${mystoidDamage} more.`,
  objection: ({ muster }, { caster }) =>
    muster.rules.psychicLimits && caster.armageddonSpent
      ? `${caster.name} has cast Armageddon once already.`
      : null,
  resolve(state, env, casting) {
    casting.caster.armageddonSpent = true;
    const struck = psychicsOn(state).filter((psychic) => getsThrough(state, env, casting, psychic));
    for (const psychic of struck) {
      wound(
        state,
        env,
        psychic,
        armageddonDamage(casting.power, psychic),
        armorAgainstPowers(state, psychic),
        'power',
      );
    }
    for (const psychic of struck) removeIfDead(state, env, psychic);
  },
};
