// A bug's ways of striking, each as an action.

import { formatChance } from '../../../core/odds';
import { sumBy } from '../../../core/sums';
import { has } from '../../../encounter/play/state';
import { bestThrow, formatThrow, meanThrow, type Throw } from '../../../encounter/throws';
import type { Character } from '../army/character';
import type { Book } from '../catalogue/standard';
import { SKILLS, WEAPONS, type Skill, type Weapon } from '../catalogue/traits';
import { oddsLine, sidesOf } from '../catalogue/trials';
import { armorOf, holdChance } from '../mechanics/armor';
import { bystandersOf, hornTrial, punchOf, strike, type Blow } from '../mechanics/blows';
import { provoke } from '../mechanics/dispositions';
import { hostile, toHit, type Ability } from './hostile';
import { harmWorth, keepsBack } from './judgement';

export interface Attack extends Blow {
  readonly id: string;
}

/** All its ways of striking, the heaviest first. */
export function attacksOf(
  book: Book,
  { species, skills }: Character,
  weapon: Weapon | null,
  isHornless = false,
): Attack[] {
  const { general } = book.catalogue;
  const natural = (
    skill: Skill,
    look: string,
    damage: { value: Throw },
    more: Partial<Attack> = {},
  ): Attack[] =>
    skills.includes(skill)
      ? [{ id: skill, name: SKILLS[skill].name, look, dice: [damage.value], ...more }]
      : [];
  const hornedRam = book.rulings['heavy-ram'] ? general.heavyRam : general.hornedRam;
  const isHorned = species.skills.includes('horn') && !isHornless;
  const armed = [general.brawl.value, general.weapon.value];
  const attacks: Attack[] = [
    ...natural('pincers', 'bite', species.figures.pincers ?? general.pincers),
    ...natural('hands', 'grab', general.hands),
    ...natural('kick', 'kick', general.kick),
    ...natural('ram', 'ram', isHorned ? hornedRam : general.ram, { risksHorn: isHorned }),
    ...(isHornless ? [] : natural('horn', 'ram', general.horn)),
    ...natural('fangs', 'bite', general.sting, { venom: true }),
    ...natural('stinger-use', 'sting', general.sting, { name: 'Stinger', venom: true }),
    ...natural('tail-use', 'sting', general.sting, { id: 'tail-sting', name: 'Tail Sting', venom: true }),
    ...natural('tail-use', 'ram', general.brawl, { id: 'tail-bash', name: 'Tail Bash' }),
    ...(weapon ? [{ id: 'weapon', name: WEAPONS[weapon], look: 'blade', dice: armed }] : []),
    { id: 'brawl', ...punchOf(book) },
  ];
  return attacks.sort((a, b) => sumBy(b.dice, meanThrow) - sumBy(a.dice, meanThrow));
}

export const damageIn = ({ stats }: Character, { dice, venom }: Blow): string =>
  `${[stats.braun, ...dice.map(formatThrow)].join(' + ')}${venom ? ', and venom' : ''}`;

/** What a bot reckons venom and a piercing to be worth, in Life. */
const [VENOM_WORTH, WEAR_WORTH] = [3, 2];

/** `isOutdone` says that it has a better blow in every case. */
function abilityOf(book: Book, character: Character, attack: Attack, isOutdone: boolean): Ability {
  const mean = character.stats.braun + sumBy(attack.dice, meanThrow);
  const best = character.stats.braun + sumBy(attack.dice, bestThrow);
  const critical = 1 / sidesOf(book);
  return hostile({
    id: attack.id,
    label: attack.name,
    detail: `Damage ${damageIn(character, attack)}, unless the target’s Armor holds.`,
    roll: 'Hits',
    trial: toHit,
    lines(state, bug, target) {
      const armor = armorOf(book, target);
      return [
        `Damage ${damageIn(character, attack)}; a 1 does ${best} and ignores Armor`,
        armor ? oddsLine('Armor holds', armor) : 'Its Armor is worn away',
        ...(attack.risksHorn ? [oddsLine('A hit breaks the horn', hornTrial(book))] : []),
        ...(bystandersOf(state, bug).length > 0
          ? [`A fumble, ${formatChance(critical)}, hits a friend`]
          : []),
      ];
    },
    worth(state, bug, target, chance) {
      if (isOutdone || keepsBack(state, bug, target)) return 0;
      const venom = attack.venom && !has(target, 'poisoned') ? VENOM_WORTH : 0;
      const pierces = (chance - critical) * (1 - holdChance(book, target));
      return (
        critical * harmWorth(target, best + venom) + pierces * harmWorth(target, mean + venom + WEAR_WORTH)
      );
    },
    perform(state, env, bug, target) {
      const friend = strike(state, env, bug, target, attack);
      if (friend) provoke(state, env, friend, bug);
    },
  });
}

export const attackAbilities = (book: Book, character: Character, attacks: readonly Attack[]): Ability[] =>
  attacks.map((attack, place) =>
    abilityOf(
      book,
      character,
      attack,
      attacks.slice(0, place).some(({ venom }) => venom || !attack.venom),
    ),
  );
