// What a rule set tells the Workshop, so that one screen can edit the scenarios of any game.

import type { Rect } from '../core/geometry';
import type { Measure } from '../core/inches';
import type { Pair, Side } from '../core/side';
import type { TerrainKind } from '../table/terrain';
import type { Figure } from './figure';

/** The way to a value in a file: keys, and places in lists. */
export type Path = readonly (string | number)[];

/** A number or, if it is not one, whatever was typed. The file reader is the judge of it. */
export type Written = number | string;

/** In the table's measure, as in a file. */
export type DraftRect = Readonly<Record<keyof Rect, Written>>;

export interface DraftPiece extends DraftRect {
  readonly kind: TerrainKind;
  readonly name?: string;
  readonly height?: Written;
  readonly sp?: Written;
  readonly owner?: Side;
}

export interface DraftObjective {
  readonly kind: string;
  readonly side?: Side;
  readonly building?: string;
  readonly zone?: DraftRect;
  readonly share?: Written;
}

/** A scenario file in the making, with its armies written in place. The rule set's switches are keys too. */
export interface Draft {
  readonly name?: string;
  readonly ruleset?: string;
  readonly briefing?: string;
  readonly table?: { readonly width?: Written; readonly depth?: Written };
  readonly turns?: Written;
  readonly terrain?: readonly DraftPiece[];
  readonly objective?: DraftObjective;
  readonly catalogue?: unknown;
  readonly rulings?: Readonly<Record<string, boolean | undefined>>;
  readonly sides: Readonly<Pair<{ readonly zone?: DraftRect; readonly army: unknown }>>;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ObjectiveKind extends Named {
  /** Who wins, in a sentence. */
  readonly about: string;
  readonly needs: readonly Exclude<keyof DraftObjective, 'kind'>[];
}

/** A yes or no at the top of a scenario. */
export interface Switch extends Named {
  readonly about: string;
  readonly standard: boolean;
}

export interface RulingSwitch extends Named {
  readonly standard: Figure<boolean>;
  /** What holds while it is on. */
  readonly rule: string;
  /** Why the standard setting is what it is. */
  readonly reason: string;
}

export interface FigureLine {
  readonly path: Path;
  readonly label: string;
  /** What it means, where the label does not say. */
  readonly about: string;
  /** What holds unless the draft says otherwise; null if the entry has no such figure until given one. */
  readonly standard: Figure<string> | null;
  /** If it is one of a few things, and not a number. */
  readonly choices?: readonly Named[];
}

export interface EntrySheet extends Named {
  readonly path: Path;
  /** The name of what an invented entry starts from. */
  readonly like: string | null;
  /** Its picture, if it is a model. */
  readonly art: { readonly name: string; readonly faction: string } | null;
  readonly figures: readonly FigureLine[];
}

export interface SectionSheet extends Named {
  /** Where new entries go; null if none can be made. */
  readonly inventions: Path | null;
  readonly entries: readonly EntrySheet[];
}

export interface Recruit extends Named {
  readonly cost: number;
  /** The heading that it is listed under. */
  readonly group: string;
}

/** The game as a draft's own figures leave it. */
export interface Rulebook {
  readonly sections: readonly SectionSheet[];
  /** `sp` is 0 for what cannot be damaged. */
  readonly terrain: Readonly<Record<TerrainKind, { name: string; height: number; sp: number }>>;
  /** What a squad can be made of, and what its models can carry. */
  readonly units: readonly Recruit[];
  readonly gear: readonly Recruit[];
}

export interface SquadOrder {
  readonly unit: string;
  readonly count: number;
  readonly gear: readonly string[];
}

/** `Source` is a part of a file, as the library hands it over. Lengths in numbers are in hundredths. */
export interface Workshop<Source = never> {
  /** What follows a length when it is written. */
  readonly measure: Measure;
  readonly table: Pick<Rect, 'width' | 'depth'>;
  readonly largestTable: number;
  readonly turns: number;
  /** Where a side deploys unless the scenario says. */
  zoneOf(side: Side, table: Pick<Rect, 'width' | 'depth'>): Rect;
  readonly objectives: readonly ObjectiveKind[];
  readonly switches: readonly Switch[];
  readonly rulings: readonly RulingSwitch[];
  /** Refuses a file that is plainly of another kind. */
  checkKind(source: Source, wanted: 'a scenario' | 'an army' | 'a rules file'): void;
  rulebookOf(rules: Source): Rulebook;
  /** The presets that face each other on a blank table. */
  readonly firstArmies: Pair<string>;
  /** One for each faction, as in a file. */
  readonly emptyArmies: readonly (Named & { readonly army: object })[];
  /** The lists in an army that its roster runs through, in order. New squads join the first. */
  readonly rosterLists: readonly [string, ...string[]];
  /** As in a file. */
  squadOf(order: SquadOrder): object;
}
