// The chapters that every battle needs.

import { heading, list, paragraph, term, text, type Chapter } from '../../../engine/manual';
import { die, general, length, penalty, units } from './figures';
import { gearTable } from './tables';

const { drone, biogiant } = units;

export const turn: Chapter = {
  title: 'The turn',
  blocks: [
    paragraph`Squads, vehicles and lone models each act as one ${term('unit')}. To set up, the sides roll off and take turns to put one unit down in their own zones; ManDroids that hide go last. Each turn then runs through these phases:`,
    list(
      text`${term('Initiative.')} Each side rolls ${die} and adds its best Leadership. Ties are rolled again, and the winner leads in every phase of this turn.`,
      text`${term('Movement.')} Units move, and vehicles ram, bomb, graze and grab as they go.`,
      text`${term('Special thingy.')} Psychics use their powers. The name is the authors’ own.`,
      text`${term('Fire.')} Units shoot.`,
      text`${term('Close combat.')} Models that have not shot strike, heal or repair.`,
    ),
    paragraph`Within a phase the sides alternate, a unit at a time; when one has no more to use, the other finishes. Casualties come off at once, so a model killed early never gets its own attack.`,
    paragraph`Nearly every roll is ${die} plus modifiers, and passes if it reaches the number needed. No face passes or fails of itself. Living things and droids have ${term('HP')}, vehicles and buildings have ${term('SP')}, and either is destroyed when it has none left.`,
  ],
};

export const measuring: Chapter = {
  title: 'Measuring',
  blocks: [
    paragraph`Distances are in inches, flat across the table, from the edge of one base to the edge of the other; exactly at the limit is in range. You may measure at any time. Most foot models are ${length(drone!.figures.across)} across and ${length(drone!.figures.height)} tall; a BioGiant is ${length(biogiant!.figures.across)} across and ${length(biogiant!.figures.height)} tall.`,
    paragraph`Two models are ${term('in contact')} when their bases are within ${length(general.contact)}, and neither stands over ${length(general.contactHeight)} higher than the other.`,
  ],
};

export const moving: Chapter = {
  title: 'Moving',
  blocks: [
    list(
      text`A model goes up to its Move along any path. It may pass through friends but not enemies, and must end on the table, on one flat surface, overlapping nobody.`,
      text`Climbing up or down costs the height climbed. A foot model that starts against a building or wall can always spend its whole move on one short step onto its top; and one at the edge of a roof, on a step down over that edge.`,
      text`A foot model may ${term('run')} up to ${general.run} times its Move. It then neither shoots nor casts this turn, but may still strike. ManDroids never run.`,
      text`A squad ends its move as one chain, with gaps of at most ${length(general.cohesion)}. One that losses have split need only end in no more groups than it began.`,
    ),
  ],
};

export const sight: Chapter = {
  title: 'Sight and cover',
  blocks: [
    paragraph`Only terrain blocks sight, and its height counts. Sight needs one clear line, from head to head or from flank to flank at half height; so whoever you can see can see you. A building or wall is in sight when its nearest point can be seen from the model’s head.`,
    paragraph`A foot model has ${term('cover')} when the centre of its base is in rubble, or when terrain hides two or more of its head, its two flanks and its knee from the shooter’s head. Shots at it are at ${penalty(general.cover)}. Cover is no help against blows, blasts or powers.`,
  ],
};

export const shooting: Chapter = {
  title: 'Shooting',
  blocks: [
    paragraph`Each model fires one weapon at an enemy in range and in sight, and needs the weapon’s To hit. A squad may split its fire, and may shoot into a close combat. A hit does the weapon’s damage less the target’s armour; damage beyond what kills is wasted.`,
    list(
      text`${term('Pulse weapons')} roll once to hit, then roll for the number of beams. All strike the same target, and armour comes off their total once.`,
      text`${term('Burst')} damage is not wasted: what the target does not soak up goes on to its nearest friend on foot within the burst, and so on until it is spent.`,
      text`${term('A blast')} does its full damage to everything in its radius, friends, vehicles and buildings too. Walls do not stop it.`,
      text`${term('Point blank')} is within ${length(general.pointBlank)} of something that cannot dodge: a building, a vehicle that has not moved this turn, or a held or helpless model. It hits with no roll.`,
    ),
    gearTable(['pistol', 'gun'], ['Range', 'To hit']),
  ],
};

export const closeCombat: Chapter = {
  title: 'Close combat',
  blocks: [
    paragraph`A model that has not shot this turn may strike an enemy in contact, if it has a hand weapon or a close attack of its own. Roll to hit as for a shot, and add Strength to the damage. A model with several attacks may change target between blows.`,
    paragraph`A foot model in contact with an enemy who could strike it is ${term('engaged')}. Its only shot is a pistol at that enemy, and breaking away costs it the turn’s shooting.`,
    gearTable(['hand-weapon'], ['To hit', 'Damage']),
  ],
};

export const terrain: Chapter = {
  title: 'Terrain',
  blocks: [
    paragraph`Terrain is built of bricks, so every piece is a box. A scenario may give any piece its own height and SP.`,
    list(
      text`A ${term('building')} is ${length(general.buildingHeight)} high, with ${general.buildingSp} SP and a flat roof to stand on. One that has an owner is a ${term('base')}.`,
      text`A ${term('wall')} is ${length(general.wallHeight)} high, with ${general.wallSp} SP.`,
      text`${term('Rock')} is ${length(general.rockHeight)} high, and can be neither climbed nor harmed.`,
      text`${term('Rubble')} can be walked through, and gives cover to those in it.`,
    ),
    paragraph`Buildings and walls can be shot, struck, rammed and blown up. Once destroyed they turn to rubble, as wrecked vehicles do, and anyone on top falls, taking ${general.fall} damage for each inch.`,
  ],
};

export const victory: Chapter = {
  title: 'Victory and objectives',
  blocks: [
    paragraph`A side loses as soon as it commands no model; summoned creatures and hidden ManDroids do not keep it in the battle. If both go together, it is a draw.`,
    paragraph`At the scenario’s turn limit, each side scores the share of the enemy’s points that are dead or mind-controlled, plus the share of its own points within ${length(general.centre)} of the centre of the table. Wounds score nothing, and equal scores draw.`,
    heading('Objectives'),
    paragraph`A scenario may set one of these in place of that score. A model is in a zone when the centre of its base is.`,
    list(
      text`${term('Hold.')} The side with more points in the marked zone at the turn limit wins; if they are level, the score above decides.`,
      text`${term('Raze.')} The attacker wins the moment the named building falls, and loses if it stands at the limit.`,
      text`${term('Breakthrough.')} The attacker must have the stated share of his points in the marked zone as some turn ends; if time runs out first, he loses.`,
    ),
  ],
};
