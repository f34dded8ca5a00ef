/** The special rules of units, gear and ways of going that their figures do not show, by kind. */
export const NOTES: Readonly<Record<string, string>> = {
  techoid: 'In close combat, in place of attacking, repairs a droid or vehicle in contact.',
  mechanik: 'In close combat, in place of attacking, repairs a vehicle in contact.',
  juicer: 'In close combat he either heals a Bug in contact or corrodes an organic enemy.',
  medik: 'In close combat, in place of attacking, heals a Human in contact.',
  squaddroid: 'Must end each move beside a squadmate.',
  'astral-swarm': 'Summoned: it is worth no points, and cannot keep its side in the battle.',
  astralshark: 'Summoned: it is worth no points, and cannot keep its side in the battle.',
  'ward-amulet': 'The first hostile power to reach its bearer does nothing to him.',
  bomb: 'Dropped in mid-move on a target under the path; it hurts everything in its blast.',
  'smart-bomb': 'Dropped in mid-move on a target under the path; an E-CiMP cancels its aim.',
  'razor-wings': 'Grazes one target beside the path, once a turn, with no leaping clear.',
  'power-pincers': 'Grabs as the move ends. The victim cannot move until a roll to hold fails.',
  'weapon-link':
    'Makes a pair of one weapon: both are paid for and mounted, and they hit as one for double damage.',
  'e-cimp': 'Targeting aids and smart bombs get no bonus against its vehicle.',
  'repair-bay': 'Helps any healer of its side within range.',
  driven: 'Cannot climb. It may ram in a straight line, through men and up to the first building or vehicle.',
  flying: 'Passes and sees over everything, clear of blasts and blows. It may ram, and then always crashes.',
  nowhere: 'An emplacement: it cannot move.',
};
