// The chapters on what an army is made of.

import { code, heading, list, paragraph, term, text, type Chapter } from '../../../engine/manual';
import { die, gear, general, length, need, units } from './figures';
import { chassisTable, driveTable, gearTable, heroTable, powerTable, unitTable } from './tables';

const mandroid = units.mandroid!.figures;

export const footModels: Chapter = {
  title: 'Foot models',
  blocks: [
    paragraph`Armour comes off every hit. Leadership is added to its side’s initiative, and to its own squad’s rolls against hesitation. Costs are in points, without gear.`,
    heading('Insectoids'),
    unitTable('insectoid'),
    heading('Humans'),
    unitTable('human'),
    heading('Items'),
    gearTable(['item'], []),
  ],
};

export const specialists: Chapter = {
  title: 'Specialists and heroes',
  blocks: [
    paragraph`A healer or repairer works in the close combat phase, on another model of his side that is hurt and in contact. It takes the place of all his attacks that turn, shots included. The tables of foot models give the roll and what it restores; nobody is mended beyond full strength, or brought back.`,
    list(
      text`${term('Juicers')} heal Bugs and ${term('mediks')} heal Humans. A syringe or medikit helps the roll, and a repair bay nearby helps it again.`,
      text`A Juicer may instead turn his fluids on an organic enemy, as a close attack. They do nothing to machines or buildings.`,
      text`${term('Techoids')} and ${term('mechaniks')} repair droids, vehicles and emplacements.`,
    ),
    paragraph`A ${term('hero')} is a Drone, Warrior, Monarch, trooper or officer with one of these added to his own figures. A gunslinger needs two guns, as each fires once a turn.`,
    heroTable,
  ],
};

export const droids: Chapter = {
  title: 'Droids',
  blocks: [
    paragraph`A ${term('SquadDroid')} belongs to a squad, and must end each move within ${length(general.cohesion)} of a squadmate that is not another SquadDroid. If parted from them, it walks back by itself, up to its Move, once the squad has moved or stood still; if none is left, it is free. A ${term('BioGiant')} carries nothing, and needs nothing but to reach the enemy.`,
    heading('ManDroids'),
    paragraph`A ManDroid is a walking bomb dressed as a man. It marches in a squad, or is hidden anywhere out of waking range of the enemy, where it lies still and cannot be aimed at.`,
    list(
      text`It ${term('wakes')} for good when an enemy is within ${length(mandroid.wakeRange!)}. From then on it is a unit of its own, and must spend each move dashing at the unit that woke it, or at the nearest once that is gone.`,
      text`Awake, it may ${term('detonate')} between any two units’ actions, in any phase. Killed, it always does. The blast does ${mandroid.blastDamage!} damage within ${length(mandroid.blastRadius!)}, and can set off others.`,
      text`A Human about to shoot one must first roll ${need(general.hesitation)} on ${die}, adding any targeting bonus and his squad’s best Leadership. If he fails he ${term('hesitates')}, and shoots at nothing this turn.`,
    ),
  ],
};

export const powers: Chapter = {
  title: 'Powers',
  blocks: [
    paragraph`Acolytes and Elders, together called Mystoids, and Human psykiks roll their powers before the battle, from those open to their side. Each has one cast a turn, and may shoot or strike as well. A power needs no roll unless its entry gives one.`,
    paragraph`${term('Negate')}, under any of its names, has three uses. It ends a power still in play; it silences a psychic who has yet to cast this turn; or, if its owner has kept his cast, it ${term('answers')} an enemy power as that is cast, and cancels it. An answer can be answered, which lets the first power through, and so on while either side has a psychic left to try. It never undoes damage, a knock-down, a Warp or a summoning.`,
    paragraph`A model that is knocked down, disabled or made to lose a turn can do nothing until next turn’s special thingy phase begins.`,
    powerTable,
  ],
};

export const vehicles: Chapter = {
  title: 'Vehicles',
  blocks: [
    paragraph`A vehicle is a chassis, a crew and whatever is on its mounts. The crew are paid for, cannot be attacked, and die with it. Each gives one attack a turn: a shot, a bomb, a graze or a grab.`,
    list(
      text`A ${term('ground vehicle')} needs a drive, which sets its Move. It cannot climb.`,
      text`A ${term('flyer')} stays in the air, passes over everything, and sees and is seen over terrain. Blows and blasts cannot reach it, unless a Wave has made it set down.`,
      text`An ${term('emplacement')} is a tripod, platform or bunker: a vehicle that never moves.`,
    ),
    chassisTable,
    driveTable,
    heading('Ramming'),
    paragraph`A ground vehicle rams in one straight line, through foot models of either side, and stops at the first building or vehicle. A flyer rams by diving on a spot, and is destroyed if it hits anything.`,
    paragraph`Each party to a collision takes the whole inches of the ram, multiplied by the hardness of what it met: ${general.manHardness} for a foot model, ${general.vehicleHardness} for a vehicle, ${general.buildingHardness} for a building. A foot model takes ${general.manFrailty} times that. Round down, then take off armour.`,
    paragraph`A foot model in the way may try to ${term('leap clear')}, by rolling its present HP or less on ${die}. If it succeeds it lands unhurt beside the path, with one attack fewer this turn.`,
    heading('Attacks on the move'),
    list(
      text`A ${term('bomb')} is dropped on a target under the flyer’s path. If it misses, it bursts farther along the path.`,
      text`${term('Razor Wings')} graze one target within ${length(gear['razor-wings']!.figures.range!)} of the path, for ${gear['razor-wings']!.figures.damage!} damage for each ${length(gear['razor-wings']!.figures.perInches!)} of the whole move. There is no leaping clear, and no harm to the vehicle.`,
      text`${term('Power Pincers')} grab an enemy in contact as the move ends. A victim that lives is held: it can attack but not move. The holder rolls to hit again at the start of each movement phase, which costs no attack, and lets go if it fails or moves off.`,
    ),
    heading('On a mount'),
    gearTable(['cannon', 'bomb', 'wings', 'pincers', 'bay'], ['Range', 'To hit']),
    heading('Enhancements'),
    paragraph`A capacitor, link or targeting device goes on one weapon, and never on a pulse weapon. The capacitor suits only laser and beam cannon, and the link only cannon, rockets, missiles and bombs. The others go on the vehicle, one of each at most.`,
    gearTable(['upgrade', 'fitting'], []),
  ],
};

export const limits: Chapter = {
  title: 'Army limits',
  blocks: [
    paragraph`An army is of one faction and within its points. Limits are checked when it is built and never again; ${code('hivefront army FILE')} lists whatever breaks them.`,
    list(
      text`A squad has ${general.smallestSquad} to ${general.largestSquad} models. Hidden ManDroids do not count, and the minimum is waived for a squad of only BioGiants, ManDroids, psychics and heroes.`,
      text`A model carries up to ${general.weaponsCarried} weapons and one of each item. BioGiants and ManDroids carry nothing.`,
      text`A syringe is only for a Juicer, a medikit for a medik, and a psy focus or ward amulet for a psychic. A SquadDroid has its Body Armor already.`,
      text`One Techoid for every ${general.dronesPerTechoid} Drones in his own squad. One in a crew needs as many Drones anywhere in the army that no other Techoid counts.`,
      text`One Juicer for every ${general.bugsPerJuicer} Drones, Warriors and Monarchs in the army.`,
      text`Up to ${general.squadDroidsPerTechoid} SquadDroids for each Techoid, and one BioGiant for each pair of a Techoid and a Juicer. A SquadDroid’s squad must have a model that is not a droid.`,
      text`One medik and one mechanik for every ${general.troopersPerSpecialist} troopers.`,
      text`One hero for every ${general.modelsPerHero} models, rounding up.`,
      text`Crews are Drones, Warriors, Techoids, troopers or mechaniks, without gear and never heroes.`,
      text`Insectoids need a Techoid to field an emplacement. They have no bunkers and, outside a campaign, no bases.`,
    ),
  ],
};
