import { fromInches } from '../../../core/inches';
import { SIDES, type Side } from '../../../core/side';
import { waveOf } from '../../../encounter/play/state';
import { characterOf, costOf, namesOf, type Character } from '../army/character';
import type { Member } from '../army/party';
import type { Book } from '../catalogue/standard';
import { STATS, type Stat } from '../catalogue/traits';
import { trialOf, type Difficulty } from '../catalogue/trials';
import type { Setup, Sheet } from '../state/state';
import { armorTrial, gaugeOf } from './armor';

export const artOf = ({ species: { kind } }: Character): string =>
  kind === 'arachnid-queen' ? 'arachnid' : kind;

export const statTrial = (book: Book, { stats }: Character, stat: Stat, difficulty?: Difficulty) =>
  trialOf(book, [{ label: STATS[stat], value: stats[stat] }], difficulty);

function sheetOf(setup: Setup, member: Member, side: Side, isFirst: boolean): Sheet {
  const character = characterOf(member, setup);
  const trial = (stat: Stat) => statTrial(setup, character, stat);
  const radius = fromInches(character.species.figures.size.value / 2);
  const life = setup.catalogue.general.life.value;
  const armor = gaugeOf(armorTrial(setup, character.stats.armor));
  return {
    ...character,
    name: member.name ?? character.species.name,
    art: artOf(character),
    side,
    member,
    radius,
    height: Math.max(60, radius),
    cost: costOf(character),
    gauges: [
      { label: 'Life', value: life, max: life },
      { label: 'Armor target', value: armor, max: Math.max(1, armor) },
    ],
    knows: namesOf(character),
    begins: !isFirst ? 'waiting' : member.lurks ? 'lurking' : 'standing',
    trials: {
      brains: trial('brains'),
      braun: trial('braun'),
      armor: trial('armor'),
      reflex: trial('reflex'),
      manna: trial('manna'),
    },
  };
}

export const sheetsOf = (setup: Setup): Sheet[] =>
  SIDES.flatMap((side) => {
    const { members } = setup.parties[side];
    const first = Math.min(...members.map(waveOf));
    return members.flatMap((member) =>
      Array.from({ length: member.count }, () => sheetOf(setup, member, side, waveOf(member) === first)),
    );
  });
