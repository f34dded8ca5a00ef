// A state as it is stored at the start of a turn, and the way back.

import { holdsBase } from '../../../core/geometry';
import { SIDES } from '../../../core/side';
import { BadPosition } from '../../../engine/restoration';
import { pieceId } from '../../../table/terrain';
import { modelOf } from '../army/army';
import { FOOT_USES } from '../catalogue/catalogue';
import { cloneState } from './clone';
import { newModel, newState } from './new-state';
import { bitOf } from './effect';
import { enlarged, musterOf, type Muster } from './muster';
import { storedPosition, type StoredPosition } from './position-schema';
import type { Profile } from './profile';
import type { Setup } from './setup';
import { isAlive, NONE, type Model, type State } from './state';

type Addition = StoredPosition['added'][number];

function additionOf({ recruits }: Muster, { profile }: Model): Addition {
  const like = recruits.findIndex((recruit) => recruit.profile === profile);
  const { listing } = profile;
  return like < 0 && 'unit' in listing ? { unit: listing.unit, gear: [...listing.gear] } : like;
}

/** Leaves out what the set-up gives and names models by id. `added` says what a summons or a playtester's addition is. */
export function storedPositionOf(state: State): unknown {
  const { muster, ground, models, units, forces } = state;
  const ids = (list: readonly Model[]) => list.map(({ id }) => id);
  const added = models.slice(muster.recruits.length).map((model) => additionOf(muster, model));
  const plain = {
    ...state,
    muster: undefined,
    ground: undefined,
    wrecks: ground.pieces.slice(muster.setup.terrain.length),
    models: models.map((model) => ({ ...model, profile: undefined, blindIn: undefined })),
    units: units.map((unit) => ({ ...unit, members: ids(unit.members) })),
    forces: forces.map(ids),
    added: added.length > 0 ? added : undefined,
  };
  return JSON.parse(JSON.stringify(plain));
}

function ensure(holds: unknown, what: string): asserts holds {
  if (!holds) throw new BadPosition(`Its stored position is damaged at ${what}.`);
}

/** The profile of every model, and a muster that has them all. */
function profilesIn(setup: Setup, { models, added }: StoredPosition) {
  const { units, gear } = setup.catalogue;
  const isCarried = (id: string) => Object.hasOwn(gear, id) && FOOT_USES.some((use) => use === gear[id]!.use);
  let muster = musterOf(setup);
  if (muster.powers.size === 0 && models.some(({ powers }) => powers.length > 0))
    muster = enlarged(muster, null);
  const profiles = muster.recruits.map(({ profile }) => profile);
  for (const like of added) {
    ensure(
      typeof like === 'number'
        ? like < muster.recruits.length
        : Object.hasOwn(units, like.unit) && like.gear.every(isCarried),
      'added',
    );
    if (typeof like === 'number') profiles.push(profiles[like]!);
    else {
      const isLike = ({ listing }: Profile) =>
        'unit' in listing &&
        listing.unit === like.unit &&
        listing.hero === null &&
        listing.gear.join() === like.gear.join();
      if (!muster.profiles.some(isLike)) muster = enlarged(muster, modelOf(like.unit, like.gear));
      profiles.push(muster.profiles.find(isLike)!);
    }
  }
  ensure(profiles.length === models.length, 'models');
  return { muster, profiles };
}

function groundIn({ ground, setup: { terrain } }: Muster, { sp, wrecks }: StoredPosition) {
  ensure(
    sp.length === terrain.length + wrecks.length &&
      sp.every((left, index) => left <= (terrain[index]?.sp ?? 0)),
    'sp',
  );
  const standing = terrain.reduce(
    (so, piece, index) => (piece.sp > 0 && sp[index] === 0 ? so.collapsed(piece.id) : so),
    ground,
  );
  const wreck = { kind: 'rubble', name: 'Wreck', owner: null, height: 0 } as const;
  return wrecks.reduce((so, box) => so.with({ ...box, ...wreck, id: pieceId(so.pieces.length) }), standing);
}

/** Every id names something, and the lists agree with the models. */
function ensureWhole({ muster, models, units, forces, hideouts, effects, actor, turn }: State): void {
  const isIdOrNone = (id: number) => id < models.length;
  const areExactly = (list: readonly (Model | undefined)[], belongs: (model: Model) => boolean) =>
    list.every((model) => model && belongs(model)) &&
    new Set(list).size === list.length &&
    list.length === models.filter(belongs).length;
  ensure(turn <= muster.setup.turns && isIdOrNone(actor), 'turn');
  for (const model of models) {
    const { id, status, profile, hp, x, y } = model;
    ensure(
      units[model.unit] &&
        (!isAlive(model) || (units[model.unit]!.side === model.side && hp > 0)) &&
        model.owner === (muster.recruits[id]?.owner ?? model.owner) &&
        hp <= profile.hp &&
        (status !== 'standing' || holdsBase(muster.ground.bounds, x, y, 0)) &&
        status !== 'reserve' &&
        ((status !== 'hidden' && model.quarry === NONE) || profile.charge) &&
        model.quarry < units.length &&
        isIdOrNone(model.summoner) &&
        model.powers.every((power) => muster.powers.has(power)),
      `models[${id}]`,
    );
  }
  for (const { id, members } of units)
    ensure(
      areExactly(members, (model) => model.unit === id && isAlive(model)),
      `units[${id}]`,
    );
  for (const side of SIDES)
    ensure(
      areExactly(forces[side], (model) => model.side === side && model.status === 'standing'),
      'forces',
    );
  ensure(
    areExactly(
      hideouts.map(({ model }) => models[model]),
      ({ status }) => status === 'hidden',
    ),
    'hideouts',
  );
  // A carapace is the one effect that needs its power's figures, and it lapses before a position is kept.
  ensure(
    effects.every(
      ({ kind, source, target }) => kind !== 'carapace' && isIdOrNone(source) && isIdOrNone(target),
    ),
    'effects',
  );
}

/** The state has no decision yet: which is due is for the rules of today to say. */
export function stateFrom(setup: Setup, position: unknown): State {
  const { data, error } = storedPosition.safeParse(position);
  ensure(data, error?.issues[0]!.path.join('.') || 'its top');
  const { muster, profiles } = profilesIn(setup, data);
  const { wrecks, added, ...stored } = data;
  const models = stored.models.map((model, id): Model => {
    const effects = stored.effects.filter(({ target }) => target === id);
    return {
      ...newModel({ ...model, profile: profiles[id]! }, id, model),
      ...model,
      conditions: effects.reduce((bits, { kind }) => bits | bitOf(kind), 0),
    };
  });
  const named = (ids: readonly number[]) => ids.map((id) => models[id]!);
  const state: State = {
    ...newState(muster),
    ...stored,
    ground: groundIn(muster, data),
    models,
    units: stored.units.map((unit, id) => ({ ...unit, id, members: named(unit.members) })),
    forces: [named(stored.forces[0]), named(stored.forces[1])],
  };
  ensureWhole(state);
  // A clone has the shapes on which the rules run fast.
  return cloneState(state);
}
