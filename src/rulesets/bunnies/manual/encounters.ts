// Fighting, and what there is to fight.

import { HOUSE, INFERRED, named } from '../../../encounter/manual';
import { heading, list, paragraph, table, term, text, type Chapter, type Text } from '../../../engine/manual';
import { ATTRIBUTES, CREATURES, printedRange, type Species } from '../catalogue/creatures';
import { GENERAL as g } from '../catalogue/general';
import { cell, shown } from './words';

export const encounters: Chapter = {
  title: 'Encounters',
  blocks: [
    paragraph`The table is measured in yards. In each one-second round everyone takes a turn, the highest Move first; Speed and then a lot settle ties.`,
    heading('Moving'),
    list(
      text`${term('Step')} a yard, and act.`,
      text`${term('Charge')} up to its Move, and act. An attack is then at -${g.onTheRun}, and no better than ${g.runCap}; a butt has no penalty.`,
      text`${term('Run')} its Move plus ${g.sprint}, and do nothing else.`,
      text`${term('Jump')} a quarter of ST or Jumping${HOUSE} over anything in the way, and do nothing else.`,
      text`${term('Fly')}, for those that can, and act at no penalty. A flier is out of reach of all but missiles and other fliers until it comes down to attack.${HOUSE}`,
      text`${term('Escape')}: a rabbit leaves by a burrow, and anything else by an edge, as does a rabbit on a table with no burrow. Dropping a load takes no time.`,
    ),
    paragraph`An enemy on its feet bars the way. One that is down or unconscious can be stepped over, but nobody may stop on another.${HOUSE}`,
    heading('Attacking'),
    paragraph`A rabbit rolls DX, Brawling or Bunny-lash, whichever serves best. To a claw, kick or rip, Brawling adds a tenth of its level in damage and Bunny-lash a fifth; only the skill rolled counts.${INFERRED}`,
    table(
      ['Attack', 'To hit', 'Damage', 'Notes'],
      [
        [
          ['Bite'],
          ['0'],
          ['swing-2 cutting'],
          ['Crushing, to anything larger than a medium dog. It may take a hold.'],
        ],
        [['Claw'], ['0'], ['thrust-2 impaling'], ['Crushing, to anything larger than a medium dog.']],
        [
          ['Claw the vitals'],
          text`-${g.vitals}`,
          ['thrust-2 impaling, ×3'],
          ['Needs Bunny-lash, and a foe smaller than a medium dog.'],
        ],
        [['Claw the nose'], text`-${g.nose}`, ['thrust-2 cutting'], ['For a foe larger than a medium dog.']],
        [['Kick'], text`-${g.kick}`, ['thrust cutting'], ['After a miss, roll DX or skill, or fall.']],
        [
          ['Rip'],
          ['0'],
          ['thrust cutting'],
          ['In a hold, against half Dodge. One in three impales the vitals.'],
        ],
        [['Cuff'], ['plain DX'], text`${shown(g.cuff)} crushing`, ['A rebuke.']],
        [
          ['Stone'],
          ['Throwing'],
          text`thrust-${g.stone} crushing`,
          [
            'Size and range, each times four, give 0 to 6 at 2, 3, 5, 7, 10, 15 and 20 yards: a bonus for size, a penalty for range.',
          ],
        ],
      ],
    ),
    list(
      text`${term('Hold')}. Neither holder nor victim can move or retreat. From the holder’s next turn, either may rip. Breaking free is a contest of ST, and repeats the bite’s injury.`,
      text`${term('Butt')}. A contest of DX to connect, then one of ST, whose loser falls.${HOUSE} A victim needs two turns to get up. It is no use above ST ${g.buttSt}.`,
      text`${term('Pin')}. A contest of ST with a foe who is down,${HOUSE} and who can then only try to break free. Bunny-lash may stand in for DX or ST in any of these contests, and adds ${g.lashPin} in a pin. The better margin wins a contest, and a tie changes nothing.`,
      text`${term('All-out')}. Chosen before the attack. It may go half its Move at no penalty, takes +${g.allOutSkill} to hit, +${g.allOutDamage} to damage or two blows, and cannot dodge until its next turn.`,
      text`${term('Down')}. It attacks at -${g.downAttack} and dodges at -${g.downDodge} until it spends a turn getting up.`,
    ),
    heading('Dodging'),
    paragraph`Any hit but a critical one may be dodged, by a roll of Dodge plus PD. One who cannot dodge rolls PD alone. Nobody parries or blocks. You are asked how to dodge only when there is a choice:`,
    list(
      text`${term('Retreat')} a yard for +${g.retreat}, once a turn, if there is room and the blow is no missile.`,
      text`${term('Dodge acrobatically')}, once a turn: an Acrobatics roll makes it ${g.acrobatic} better, or as much worse.`,
      text`${term('Let go')}, for a holder who is being ripped and wants its full Dodge.`,
    ),
    heading('Wounds'),
    paragraph`Cutting and impaling do at least 1.${HOUSE} Take off DR, then multiply by 1.5 for cutting or 2 for impaling, rounding down.`,
    list(
      text`${term('Shock')}. Injury is a penalty to hit on the next turn: halved above 30 hit points, and a third above 50.`,
      text`${term('Stun')}. One wound of more than half its hit points stuns, and needs a HT roll to stay up. The stunned dodge at -${g.stunned}, and lose each turn until they make a HT roll.`,
      text`${term('Reeling')}. At ${g.reeling} hit points or fewer, Move and Dodge are halved.`,
      text`${term('Unconsciousness and death')}. At 0 or less, roll HT each turn or pass out. At minus its full hit points, and each 5 further, roll HT or die. At minus five times them, it dies.${HOUSE}`,
      text`${term('Berserk')}. When wounded, roll IQ or attack all-out from then on, feeling no shock or stun.${HOUSE}`,
    ),
    heading('Fright, scent and psionics'),
    list(
      text`${term('Fright Check')}. A rabbit makes one on its first turn within ${g.frightRange} yards and in sight of a stronger or venomous beast. It rolls IQ, +${g.frightReflexes} for Combat Reflexes, -${g.phobia} for a phobia or double that if severe, and at best ${g.frightCap}. It is frozen, as if stunned, for as many turns as it fails by.${HOUSE} A gunshot calls for another from one who fears loud noise.`,
      text`${term('Scent')}. Each turn, a roll of IQ plus Acute Smell shows up an enemy hidden within ${g.scent} yards.`,
      text`${term('Heal')}. By touch and a Healing roll, an Empath restores up to its power in hit points, for as much Fatigue. A failure costs 1d Fatigue, and a critical failure does 1d injury too. Fatigue starts at ST.${HOUSE}`,
      text`${term('Foresee')}. For 1 Fatigue and a Foresight roll, a Seer shows up hidden enemies within ${g.foresight} yards for each level of ESP, and gives friends there +${g.warning} against fright and on their next dodge.`,
    ),
    heading('Winning'),
    paragraph`An encounter ends when a side has nobody awake on the table, and the other side wins. But a party that aims to ${term('flee')} wins if all of it escapes, and one that aims to ${term('hunt')} wins if a beast carries off a dead or unconscious foe no stronger than itself. The dead are lost, and so are the unconscious who are left to the enemy.${HOUSE}`,
  ],
};

function damageOf({ wound, poison, figures: { damage, venom } }: Species): Text {
  if (poison === 'none' || !venom) return text`${shown(damage)} ${wound}`;
  return text`${shown(venom)} type ${poison} venom`;
}

const notesOf = ({ claws, travel, weapon, freezes, figures }: Species): string =>
  [
    claws && 'claws',
    weapon === 'talons' ? 'swoops' : travel !== 'walks' && travel,
    freezes && 'Combat Paralysis',
    figures.gun && 'gun',
  ]
    .filter(Boolean)
    .join(', ');

export const creatures: Chapter = {
  title: 'Creatures',
  blocks: [
    paragraph`A creature has the middle of each range, rounded down, unless its line in a party says otherwise; the character maker can roll within the ranges. It attacks at DX, and adds PD to its Dodge. One of ${g.mediumDog} or 25 hit points is as large as a medium dog.`,
    table(
      ['Creature', 'ST', 'DX', 'IQ', 'HT', 'HP', 'Move', 'PD/DR', 'Dodge', 'Damage', 'Notes'],
      Object.entries(CREATURES).map(([id, species]) => {
        const { hp, move, pd, dr, dodge } = species.figures;
        return [
          named(id, species),
          ...ATTRIBUTES.map((key) => [[...new Set(printedRange(id, key))].join('–')]),
          [hp ? String(hp.value) : 'HT'],
          cell(move),
          [`${pd.value}/${dr.value}`],
          [String(dodge.value)],
          damageOf(species),
          [notesOf(species)],
        ];
      }),
    ),
    list(
      text`${term('Claws')} do the same damage, as cutting.`,
      text`A ${term('swoop')} is ${g.swoop} yards of flight. Without one, a raptor does half damage.${HOUSE}`,
      text`${term('Venom')} follows a bite of 1 point that beats DR. A roll of HT-${g.poisonA} for type A, or HT-${g.poisonC} for type C, halves it. The scorpion and water spider are harmless until a scenario gives them venom.`,
      text`A human with ${term('Combat Paralysis')} rolls HT-${g.paralysis} when a foe first touches it, and freezes as for fright.`,
      text`The hunter’s ${term('gun')} has ${g.shots} shots at skill ${g.gunSkill}, less the penalty for range, out to ${g.gunRange} yards. It does ${shown(CREATURES.hunter!.figures.gun!)}, and the 1d more that guns do to rabbits.`,
    ),
  ],
};
