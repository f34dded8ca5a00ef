// Commands in a player's terms: models by the names the log gives them, and places in inches.
// A unit is named by any model in it.

import type { Point } from '../../src/core/geometry';
import { fromInches } from '../../src/core/inches';
import type { Command, PassingAttack } from '../../src/rulesets/insectoid/state/commands';
import type { Inches } from './scenario';

export interface Roster {
  id(name: string): number;
  unitOf(name: string): number;
  /** The latest cast in play of the power with this name. */
  discipline(power: string): number;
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

const aimed =
  (type: 'dash' | 'grab' | 'mend') =>
  (name: string, target: string): Order =>
  (roster) => ({ type, model: roster.id(name), target: roster.id(target) });

export const dash = aimed('dash');
export const grab = aimed('grab');
export const mend = aimed('mend');

const alone =
  (type: 'detonate' | 'leap' | 'answer') =>
  (name: string): Order =>
  (roster) => ({ type, model: roster.id(name) });

export const detonate = alone('detonate');
export const leap = alone('leap');
export const answer = alone('answer');

export const ram =
  (name: string, to: Inches): Order =>
  (roster) => ({ type: 'ram', model: roster.id(name), to: pointAt(to) });

/** A vehicle's move, with a bomb or a graze for each target; each takes the next weapon of its sort. */
const passing =
  (sort: PassingAttack['with']) =>
  (name: string, path: Inches[], ...targets: string[]): Order =>
  (roster) => ({
    ...move(name, ...path)(roster),
    passes: targets.map((target, weapon) => ({ with: sort, weapon, target: roster.id(target) })),
  });

export const bomb = passing('bomb');
export const graze = passing('wings');

/** Aimed at a model, at a point, at the power in play that it `ends`, or at nothing. */
export const cast =
  (name: string, power: string, aim?: string | Inches | { ends: string }): Order =>
  (roster) => {
    const command = { type: 'cast', model: roster.id(name), power } as const;
    if (aim === undefined) return command;
    if (typeof aim === 'string') return { ...command, target: roster.id(aim) };
    return 'ends' in aim
      ? { ...command, discipline: roster.discipline(aim.ends) }
      : { ...command, at: pointAt(aim) };
  };

/** A sandbox edit to a model. */
export const edit =
  (
    name: string,
    change:
      | { change: 'remove' }
      | { change: 'hp'; hp: number }
      | { change: 'power'; power: string }
      | { change: 'move'; to: Point },
  ): Order =>
  (roster) => ({ type: 'edit', token: roster.id(name), ...change });

export const hold =
  (name: string): Order =>
  (roster) => ({ type: 'hold', unit: roster.unitOf(name) });

export const pass: Order = () => ({ type: 'pass' });
