// The sandbox as the app offers it.

import { whole, type Point } from '../../core/geometry';
import type { Side } from '../../core/side';
import type { Sandbox } from '../../engine/sandbox';
import { traitsOf } from './catalogue/traits';
import type { Command, Edit } from './state/commands';
import type { State } from './state/state';

type Like = Extract<Edit, { change: 'add' }>['like'];

const snapped = ({ x, y }: Point): Point => ({ x: whole(x), y: whole(y) });

const recruit = (heading: string, label: string, like: Like) => ({
  heading,
  label,
  add: (side: Side, at: Point): Command => ({ type: 'edit', change: 'add', side, like, at: snapped(at) }),
});

export function sandboxFor({ muster, models }: State): Sandbox<Command> {
  const { units, gear, powers } = muster.setup.catalogue;
  const kinds = models.filter(
    (model, index) => models.findIndex(({ profile }) => profile === model.profile) === index,
  );
  const copies = kinds.map(({ id, profile: { name, listing } }) => {
    const carried = listing.gear.map((item) => gear[typeof item === 'string' ? item : item.gear]!.name);
    return recruit('Like one in this battle', [name, ...carried].join(', '), id);
  });
  const fresh = Object.entries(units).flatMap(([unit, entry]) => {
    const weapons = Object.entries(traitsOf(entry).takesGear ? gear : {}).filter(
      ([, { use, faction }]) =>
        (use === 'gun' || use === 'pistol' || use === 'hand-weapon') &&
        (faction === 'both' || faction === entry.faction),
    );
    return [
      recruit(entry.name, entry.name, { unit, gear: [] }),
      ...weapons.map(([id, { name }]) => recruit(entry.name, `${entry.name}, ${name}`, { unit, gear: [id] })),
    ];
  });
  return {
    move: (token, to) => ({ type: 'edit', change: 'move', token, to: snapped(to) }),
    remove: (token) => ({ type: 'edit', change: 'remove', token }),
    setGauge: (token, hp) => ({ type: 'edit', change: 'hp', token, hp }),
    recruits: [...copies, ...fresh],
    gifts: Object.entries(powers).map(([power, { name }]) => ({
      label: name,
      grant: (token) => ({ type: 'edit', change: 'power', token, power }),
    })),
  };
}
