import type { Rect } from '../../../core/geometry';
import type { Pair } from '../../../core/side';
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

/**
 * A scenario with every name and figure resolved: plain JSON that never changes during a battle.
 * Lengths outside the catalogue are in hundredths of an inch. Piece number k has the id `pieceId(k)`.
 */
export interface Setup {
  readonly name: string;
  readonly width: number;
  readonly depth: number;
  readonly turns: number;
  readonly terrain: readonly SetupPiece[];
  readonly sides: Pair<SetupSide>;
  readonly catalogue: Catalogue;
  readonly rulings: Rulings;
}
