import type { Point } from '../../../core/geometry';
import type { Faction } from '../catalogue/catalogue';

/** One model: a file's `count` has been written out. `unit` and `gear` are catalogue ids. */
export interface ArmyModel {
  readonly unit: string;
  readonly gear: readonly string[];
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

export interface Army {
  readonly name: string;
  readonly faction: Faction;
  /** The budget, if one was set. */
  readonly points: number | null;
  readonly squads: readonly Squad[];
}
