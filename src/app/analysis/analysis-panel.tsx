import type { Watched } from '../replay/watched';
import type { SavedBattle } from '../storage';

interface Props {
  readonly watched: Watched;
  readonly saved: SavedBattle;
}

export const ChanceGraph: (props: Props) => null = () => null;
export const AnalysisPanel: (props: Props) => null = () => null;
