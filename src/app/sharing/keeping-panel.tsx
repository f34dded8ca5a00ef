import type { Watched } from '../replay/watched';
import type { SavedBattle } from '../storage';

interface Props {
  readonly watched: Watched;
  readonly saved: SavedBattle;
}

export const KeepingPanel: (props: Props) => null = () => null;
