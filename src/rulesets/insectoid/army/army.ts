import type { Point } from '../../../core/geometry';
import type { Faction } from '../catalogue/catalogue';

/** One model: a file's `count` has been written out. `unit` and `gear` are catalogue ids. */
export interface ArmyModel {
  readonly unit: string;
  readonly gear: readonly string[];
  readonly hero: string | null;
  /** A psychic's powers, in place of rolling them. */
  readonly powers: readonly string[] | null;
  /** A ManDroid to be hidden on the field. */
  readonly hidden: boolean;
  /** The centre of its base, in hundredths, in place of deploying it. */
  readonly at: Point | null;
}

export interface Squad {
  /** Null leaves it to be named after its models. */
  readonly name: string | null;
  readonly models: readonly ArmyModel[];
}

/** A weapon or fitting on a vehicle, with the upgrades on it. */
export interface Fitted {
  readonly gear: string;
  readonly with: readonly string[];
}

/** A vehicle or an emplacement. */
export interface ArmyVehicle {
  readonly name: string | null;
  readonly chassis: string;
  readonly drive: string | null;
  readonly crew: readonly ArmyModel[];
  readonly gear: readonly Fitted[];
  readonly at: Point | null;
}

export interface Army {
  readonly name: string;
  readonly faction: Faction;
  /** The budget, if one was set. */
  readonly points: number | null;
  readonly squads: readonly Squad[];
  readonly vehicles: readonly ArmyVehicle[];
}

/** A model with nothing but its gear. */
export const modelOf = (unit: string, gear: readonly string[] = []): ArmyModel => ({
  unit,
  gear,
  hero: null,
  powers: null,
  hidden: false,
  at: null,
});
