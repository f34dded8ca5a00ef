// How we read the supplement where it is unclear or silent. Figures stay out, so that these never go stale.

import type { Origin } from '../../../engine/figure';

export type Ruling = readonly [origin: Origin, rule: string, reason: string];

export const READINGS: Readonly<Record<string, readonly Ruling[]>> = {
  'Dice and the turn': [
    [
      'inferred',
      'To hit is rolled high, on the hesitation die.',
      'No die is named, but targeting bonuses apply to both rolls, and on a six-sided die cover would make printed attacks impossible.',
    ],
    [
      'inferred',
      'Powers come between movement and fire, close combat comes last, and sides alternate units in every phase.',
      'That gives the promised count of phases, and shooting is the one phase described in full.',
    ],
    [
      'house',
      'Initiative ties are rolled again, and the winner cannot choose to go second.',
      'Neither a tie nor a choice is mentioned.',
    ],
    [
      'inferred',
      'Rules for “men” cover every foot model, except that only Humans hesitate.',
      'Bugs play by the same turn, but are not fooled by their own disguise.',
    ],
  ],
  Fighting: [
    [
      'house',
      'A burst passes its spare damage to the target’s nearest friends.',
      'The text says that it carries over, and leaves how to a lost book.',
    ],
    [
      'house',
      'Point blank needs a target that cannot dodge, and not one that merely stood still.',
      'The term is undefined, and a standing man can duck.',
    ],
    ['inferred', 'Cover hinders only shots.', 'It is given only against enemy fire.'],
    [
      'inferred',
      'A printed close attack counts as a hand weapon.',
      'Otherwise giants, Juicers and swarms could never use theirs.',
    ],
    [
      'house',
      'Blasts are measured from base to base, and ignore walls.',
      'They are said to reach every object, and one measure serves for all.',
    ],
  ],
  'Specialists and droids': [
    [
      'inferred',
      'Specialists and droids do not count toward their own limits, and one Techoid serves for both SquadDroids and a BioGiant.',
      'Otherwise specialists would unlock each other; and the two limits are stated apart.',
    ],
    [
      'inferred',
      'A Juicer heals Bugs and corrodes enemies; the syringe and bay help only the healing.',
      'Their bonus is to the roll for success, and not to the attack.',
    ],
    [
      'house',
      'A SquadDroid keeps the same distance as any squadmate, and is free once its squad is dead.',
      'No distance is given.',
    ],
    [
      'inferred',
      'A ManDroid wakes without sight of the enemy, dashes at its ordinary Move, and can choose to detonate only once awake.',
      'Its Move equals its waking range, and the text has it wake, rush and explode in that order.',
    ],
    [
      'inferred',
      'Each shooter rolls for hesitation once a turn.',
      'The text speaks of one man and of this turn.',
    ],
    [
      'house',
      'Nobody hesitates to bomb or to ram a ManDroid.',
      'The printed roll is for one who takes aim and fires, and neither is a shot.',
    ],
  ],
  Psychics: [
    [
      'house',
      'All powers are equally likely, and a repeated name is rolled again.',
      'The table is lost, and no common die fits the list.',
    ],
    [
      'inferred',
      'Negate, Nullify, Mystik Extinguish and Eraser are one power; so are Steel Skin and Hardened Carapace.',
      'The entries refer to each other, by names from the Human list.',
    ],
    [
      'inferred',
      'A psychic casts once a turn, and an answer is that cast.',
      'Silencing assumes one cast, and a Negate could not be interfered with unless casts can be answered.',
    ],
    [
      'printed',
      'Playful Slap has no limit of range, though that makes it better than Black Flagg.',
      'It is printed so, and powers are rolled and not bought.',
    ],
    [
      'inferred',
      'Push, DDT and the Wave last until next turn’s powers, and a shroud until its caster next acts in that phase.',
      'Ending with the turn, they would never cost a move, and a late shroud would be useless.',
    ],
    [
      'inferred',
      'The Wave is one roll for the whole line, and stops vehicles, emplacements and droids.',
      'Only Push asks for a roll for each target.',
    ],
    [
      'house',
      'A line catches every base that it touches, and stops at a building. DDT takes any one target in sight.',
      'No width is given for the one, and no range for the other.',
    ],
    [
      'inferred',
      'Hive Mind Protection moves with its target, and covers enemies too.',
      'The text puts it round a target, and not on the ground.',
    ],
    [
      'inferred',
      'Mind Control ends when either model dies, or when it is negated.',
      'It is a power kept up, and not a physical result.',
    ],
    [
      'inferred',
      'Summoned creatures stay until killed, may strike at once, and move from the next turn.',
      'The text treats them as physical, and they arrive after movement.',
    ],
    [
      'house',
      'Armageddon hurts every psychic on the table.',
      'Only the Mystoids’ extra damage is printed, and this is the least that it could be added to.',
    ],
    ['inferred', 'Hive Intrusions by both sides cancel out.', 'Both cannot win the initiative.'],
  ],
  Machines: [
    [
      'inferred',
      'Collision damage grows with the inches moved, and is the same for every man in one ram.',
      'There is one worked example and no formula; ours gives all of its figures.',
    ],
    [
      'house',
      'A flyer that hits anything is destroyed, and a crew dies with its vehicle.',
      'A flyer is said always to crash, but not what a crash does.',
    ],
    ['inferred', 'A failed leap costs no attack.', 'The cost is attached only to success.'],
    [
      'inferred',
      'Any Insectoid vehicle may have Razor Wings; a pair is one weapon, and grazes once a turn.',
      'They are open to every class, and offered in place of a ram.',
    ],
    ['inferred', 'Pincers do their damage once, on the grab.', 'Holding on is said not to be an attack.'],
    [
      'house',
      'An E-CiMP protects only its own vehicle.',
      'No range is given, and one pod should not jam the whole table.',
    ],
  ],
};
