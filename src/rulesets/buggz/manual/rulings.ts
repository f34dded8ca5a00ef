import { HOUSE, INFERRED, PRINTED, switchTable } from '../../../encounter/manual';
import { heading, list, text, type Chapter } from '../../../engine/manual';
import { RULINGS } from '../catalogue/standard';

const REASONS: Readonly<Record<keyof typeof RULINGS, string>> = {
  d20: 'The author gives both systems, and made the game for the d30.',
  'equal-passes': 'Both systems ask for a roll below the target, though no example has a tie.',
  'heavy-ram':
    'The Rhino Beetle’s 3d6 is called an increase on 2d10, and is less. It may be a slip for 3d10.',
};

export const rulings: Chapter = {
  title: 'Rulings',
  blocks: [
    ...switchTable(RULINGS, REASONS),
    heading('Checks and Armor'),
    list(
      text`The d20 takes no difficulties${PRINTED}. Its section mentions them, but neither of its examples uses one.`,
      text`Wear on the d20 adds up${PRINTED}, as its example shows. Each piercing after the third costs as much as the third${INFERRED}.`,
      text`Wear on the d30 stops at Defies Physics${INFERRED}, since there is no harder step. A 1 still saves.`,
      text`The Armor check alone decides whether a blow wounds${INFERRED}. The rules also speak of damage exceeding Armor, but the review that the author reprints has only the check.`,
      text`Criticals and Magic Strike cause no wear${INFERRED}, because they pass Armor by. On the Armor check itself, a 1 and a fumble only hold and fail.`,
    ),
    heading('Fighting'),
    list(
      text`One Reflex check hits, with no defence${INFERRED}. No roll to hit is printed, but Melee is a Reflex skill. The grab that Pincers and Hands need is that same check, and is not a lasting hold.`,
      text`Initiative is rolled every round${INFERRED}, since one adventure speaks of losing it several times in a fight.`,
      text`Venom, its damage and death at 0 Life are ours${HOUSE}. The rules point to a section on venom that is not there, and say only that sleep cures it. A second dose adds nothing.`,
      text`A fumble hits a friend${HOUSE}, which is the only example given. A fumbled Magic Strike does the same; any other check just fails.`,
      text`Distances, ten-second rounds, riding, fleeing and taking cover are ours${HOUSE}, as the game has no table. Reflex and Flight are its only speeds.`,
      text`Scurry is rolled each round, and guards until the next turn${INFERRED}. It stops Magic Strike too, since only criticals are let through.`,
      text`Silk is a weapon like any other${HOUSE}: it needs Melee, and has no figure of its own.`,
      text`Sticky Feet put a bug out of reach of any that cannot fly, jump or cling${HOUSE}, so that the skill and the spell have a use in a fight. Striking a blow brings it down; casting does not.`,
      text`Heal works once for each caster and patient between rests, Earth Meld has castings of its own, and Magical Exoskeleton does not stack or undo wear${INFERRED}. These are the narrowest readings of the limits printed.`,
    ),
    heading('Dispositions'),
    list(
      text`A loyal bug stays its hand, but does not change sides${HOUSE}. With no other species to side against, it fights its own freely, as the ants in the author’s example do.`,
      text`Paranoia is rolled again each turn${HOUSE}, or a Gnat would sit out two fights in three.`,
      text`Only Intimidate and a friend’s fumble count as provocation, with one check each, and the punch provokes nobody${HOUSE}. A bug that is attacked is fighting already.`,
    ),
    heading('Species'),
    list(
      text`Flies and Mosquitoes must take Reflexive Intuition${INFERRED}, since every fly is said to roll it.`,
      text`Magic Use and each spell fill a place, and places may be left empty${INFERRED}: some lists are shorter than the roll.`,
      text`The Cockroach’s undefined “Family” is Loyalty${INFERRED}, as the author uses that word of the ants’.`,
      text`The Millipede and Rhino Beetle are said to lose Pincers, which neither parent has. The first loses its stinger, and the second only gains Horn${INFERRED}.`,
      text`The Bee and Millipede may take Magic Use${INFERRED}, or their Manna would do nothing.`,
      text`The Termite and Junebug have Fly 5${INFERRED}; each is printed with only half of that.`,
      text`Arachnids may take Camouflage, Scurry and Sticky Feet${HOUSE}. The adventure leaves their skills to the game master.`,
    ),
  ],
};
