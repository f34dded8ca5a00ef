import { shelfOf } from '../../encounter/files/shelf';
import { aspectPoints, buildOf, problemsOf, stockIdOf, titleOf } from './army/build';
import { partySchema } from './army/party';
import { statsOf } from './army/stats';
import { SECTIONS } from './catalogue/bounds';
import { GENERAL_ROWS } from './catalogue/general';
import { CATALOGUE, RULINGS } from './catalogue/standard';
import { SENSES } from './catalogue/traits';
import { formatModifier } from './mechanics/task';
import { rules } from './rules';

export const files = shelfOf(rules, {
  catalogue: CATALOGUE,
  general: GENERAL_ROWS,
  sections: SECTIONS,
  rulings: RULINGS,
  tables: ['pond-edge', 'lily-pad-crossing'],
  party: partySchema,
  implied: (character, { catalogue }) =>
    [stockIdOf(character, catalogue) ?? [], buildOf(character, catalogue).powers.map(({ id }) => id)].flat(),
  problemsOf: (character, { catalogue }) => problemsOf(character, catalogue),
  describe(character, { catalogue }) {
    const build = buildOf(character, catalogue);
    const { stun, armv, skills } = statsOf(build, catalogue);
    return {
      kind: build.species,
      cost: aspectPoints(build),
      parts: [
        `STUN ${stun}, ARMV ${armv}, ${formatModifier(skills.kill)}`,
        SENSES[build.sense].name,
        build.powers.map(titleOf).join(', ') || 'No powers',
      ],
    };
  },
});
