// What an editor says of each key of this game's files.

import type { Json } from '../../../files/json';
import * as notes from '../../../files/json-notes';

const NOTES: notes.Notes = {
  faction: 'Whose army it is.',
  points: 'The budget: the most that the army may cost.',
  squads: 'Groups of models that move and fight together.',
  models: 'The members of the squad.',
  unit: 'The kind of model.',
  count: 'How many such models.',
  gear: 'The weapons and items that each carries.',
  hero: 'Makes the model a hero of this kind.',
  powers: 'A psychic’s powers, in place of rolling for them.',
  hidden: 'Hides a ManDroid on the field.',
  at: '[x, y] in inches: puts the centre of one base there, in place of deploying it.',
  vehicles: 'Ground vehicles, flyers and emplacements.',
  chassis: 'The body, which sets its size, armour, crew and mounts.',
  drive: 'Wheels or legs, for a driven chassis only.',
  crew: 'Those aboard; at least one.',
  'vehicles.gear': 'What is fitted: ids, or { weapon: ID, with: [UPGRADE] }.',
  weapon: 'The weapon to enhance.',
  with: 'Its upgrades. With weapon-link it is a pair, on two mounts.',

  table: 'The size of the table; 48" by 48" by default.',
  x: 'Inches across to the corner nearest the origin.',
  y: 'Inches down to the corner nearest the origin.',
  width: 'Inches across.',
  depth: 'Inches down.',
  turns: 'The turn limit.',
  terrain: 'Buildings, walls, rocks and rubble, each a box that lies wholly on the table.',
  'terrain.kind': 'Buildings and walls can be destroyed. Rocks and rubble cannot.',
  height: 'In inches; by default, the usual for its kind.',
  sp: 'Structure points, for a building or a wall.',
  owner: 'The side whose base it is: 0 or 1.',
  sides: 'The two sides, which may be of one faction.',
  army: 'A preset’s name, a path relative to this file, or an army written in place.',
  'sides.zone': 'Where the side deploys; by default, 6" deep along its edge.',
  objective: 'What decides the battle.',
  'objective.kind': 'Hold a zone, raze a building, or break through to a zone.',
  'objective.zone': 'The ground to hold or to reach.',
  side: 'The attacker: 0 or 1.',
  building: 'The name of the building or wall to destroy.',
  share: 'How much of its points the attacker must bring into the zone, as 0.5 or 50%.',
  campaign: 'Lets Insectoids own bases.',
  limits: 'Set it to false to let illegal armies fight.',

  'catalogue.units': 'Kinds of model.',
  'catalogue.gear': 'Weapons, items and fittings.',
  heroes: 'What each kind of hero adds to a model.',
  'catalogue.chassis': 'The bodies of vehicles.',
  drives: 'Wheels and legs.',
  'catalogue.powers': 'Psychic powers.',
  general: 'Figures that belong to the game and to no unit.',
};

export const withNotes = (json: Json): Json => notes.withNotes(json, NOTES);
