// Commands in a player's terms: models by the names the log gives them, and places in inches.
// A unit is named by any model in it.

import { fromInches } from '../../src/core/inches';
import type { Command } from '../../src/rulesets/insectoid/state/commands';
import type { Inches } from './scenario';

export interface Roster {
  id(name: string): number;
  unitOf(name: string): number;
}

export type Order = (roster: Roster) => Command;

export const pointAt = ([x, y]: Inches) => ({ x: fromInches(x), y: fromInches(y) });

export const deploy =
  (places: Record<string, Inches>): Order =>
  (roster) => ({
    type: 'deploy',
    unit: roster.unitOf(Object.keys(places)[0]!),
    spots: Object.entries(places).map(([name, place]) => ({ model: roster.id(name), ...pointAt(place) })),
  });

/** Each model's path is the end of each of its legs. */
export const march =
  (paths: Record<string, Inches[]>): Order =>
  (roster) => ({
    type: 'move',
    unit: roster.unitOf(Object.keys(paths)[0]!),
    paths: Object.entries(paths).map(([name, path]) => ({ model: roster.id(name), path: path.map(pointAt) })),
  });

export const move = (name: string, ...path: Inches[]): Order => march({ [name]: path });

const attack =
  (type: 'shoot' | 'strike') =>
  (name: string, target: string, weapon = 0): Order =>
  (roster) => ({ type, model: roster.id(name), weapon, target: roster.id(target) });

export const shoot = attack('shoot');
export const strike = attack('strike');

export const dash =
  (name: string, target: string): Order =>
  (roster) => ({ type: 'dash', model: roster.id(name), target: roster.id(target) });

export const detonate =
  (name: string): Order =>
  (roster) => ({ type: 'detonate', model: roster.id(name) });

export const hold =
  (name: string): Order =>
  (roster) => ({ type: 'hold', unit: roster.unitOf(name) });

export const pass: Order = () => ({ type: 'pass' });
