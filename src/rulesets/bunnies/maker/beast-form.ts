// The form for a creature that is not a rabbit.

import type { Dice } from '../../../core/dice';
import { numberField, withKey } from '../../../encounter/forms';
import type { FormSection } from '../../../engine/maker';
import { scoreOf } from '../army/character';
import { MOST, type Member } from '../army/party';
import { ATTRIBUTES, printedRange, type Species } from '../catalogue/creatures';
import type { Catalogue } from '../catalogue/standard';
import { lurks, speciesField, tick } from './fields';

function rollWithinRanges(member: Member, { kind }: Species, dice: Dice) {
  const scores = ATTRIBUTES.map((key) => {
    const [least, most] = printedRange(kind, key);
    return [key, least - 1 + dice.roll(most - least + 1)] as const;
  });
  return {
    character: { ...member, ...Object.fromEntries(scores) },
    told: `${scores.map(([key, score]) => `${key.toUpperCase()} ${score}`).join(', ')}.`,
  };
}

export const beastForm = (member: Member, species: Species, catalogue: Catalogue): FormSection<Member> => ({
  title: species.name,
  fields: [
    speciesField(member, catalogue),
    ...ATTRIBUTES.map((key) => {
      const usual = `Usually ${[...new Set(printedRange(species.kind, key))].join(' to ')}`;
      return numberField(
        key.toUpperCase(),
        scoreOf(member, key, catalogue),
        [1, MOST.attribute],
        usual,
        (score) => withKey(member, key, score),
      );
    }),
    {
      kind: 'roll',
      label: 'Roll within the usual ranges',
      roll: (dice) => rollWithinRanges(member, species, dice),
    },
    lurks(member),
    tick(member, 'strange', 'Never met before', 'If as large as a medium dog, it is a monster to rabbits.'),
  ],
});
