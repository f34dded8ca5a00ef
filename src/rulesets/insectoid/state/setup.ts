import type { Rect } from '../../../core/geometry';
import type { Pair, Side } from '../../../core/side';
import type { Piece } from '../../../table/terrain';
import type { Army } from '../army/army';
import type { Catalogue } from '../catalogue/catalogue';
import type { Rulings } from '../catalogue/rulings';

export interface SetupPiece extends Piece {
  /** Structure points; 0 for rock and rubble, which cannot be damaged. */
  readonly sp: number;
}

export interface SetupSide {
  readonly army: Army;
  readonly zone: Rect;
}

/** What decides a battle that neither side wins outright. `side` is the attacker; `share` is from 0 to 1. */
export type Objective =
  | { readonly kind: 'hold'; readonly zone: Rect }
  | { readonly kind: 'raze'; readonly side: Side; readonly building: number }
  | { readonly kind: 'breakthrough'; readonly side: Side; readonly zone: Rect; readonly share: number };

/**
 * A scenario with every name and figure resolved: plain JSON that never changes during a battle.
 * Lengths outside the catalogue are in hundredths of an inch. Piece number k has the id `pieceId(k)`.
 */
export interface Setup {
  readonly name: string;
  readonly briefing?: string;
  readonly width: number;
  readonly depth: number;
  readonly turns: number;
  readonly terrain: readonly SetupPiece[];
  readonly sides: Pair<SetupSide>;
  readonly objective: Objective | null;
  readonly catalogue: Catalogue;
  readonly rulings: Rulings;
}
