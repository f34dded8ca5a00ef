import type { Dice } from '../../src/core/dice';
import type { Ruleset } from '../../src/engine/ruleset';

const upsideDown = (dice: Dice): Dice => ({ roll: (sides) => sides + 1 - dice.roll(sides) });

/** A later revision, under which the same seed and commands give another battle. */
export const revisedRules = (rules: Ruleset): Ruleset => ({
  ...rules,
  revision: rules.revision + 1,
  start: (setup, { dice, log }) => rules.start(setup, { dice: upsideDown(dice), log }),
  apply: (state, command, { dice, log }) => rules.apply(state, command, { dice: upsideDown(dice), log }),
});
