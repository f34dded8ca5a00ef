// The sandbox as the app offers it.

import { whole, type Point } from '../../core/geometry';
import type { Side } from '../../core/side';
import type { Sandbox } from '../../engine/sandbox';
import { modelOf } from './army/army';
import { nameWithGear } from './army/roster';
import { gearFor } from './catalogue/queries';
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
  const { catalogue } = muster.setup;
  const { units, powers } = catalogue;
  const oneOfEach = models.filter(
    (model, index) => models.findIndex(({ profile }) => profile === model.profile) === index,
  );
  const copies = oneOfEach.map(({ id, profile: { name, listing } }) =>
    recruit('Like one in this battle', nameWithGear(name, listing, catalogue), id),
  );
  const fresh = Object.entries(units).flatMap(([unit, entry]) => {
    const weapons = traitsOf(entry).takesGear
      ? gearFor(catalogue, entry.faction, 'gun', 'pistol', 'hand-weapon')
      : [];
    return [[], ...weapons.map((id) => [id])].map((gear) =>
      recruit(entry.name, nameWithGear(entry.name, modelOf(unit, gear), catalogue), { unit, gear }),
    );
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
