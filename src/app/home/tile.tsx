import type { ComponentChildren } from 'preact';
import { counted } from '../../core/words';
import type { LoadedScenario } from '../../library';
import { hasParties } from '../../library/rulesets';
import type { Scene } from '../../table/scene';
import { TablePicture } from '../parts/table-picture';

interface Shown extends Pick<LoadedScenario, 'ruleset' | 'title' | 'points' | 'armies'> {
  readonly scene: Scene;
}

export interface PresetTile extends Shown {
  readonly name: string;
}

interface Props extends Shown {
  readonly open: () => void;
  readonly children?: ComponentChildren;
}

export function Tile({ ruleset, title, points, armies, scene, open, children }: Props) {
  return (
    <li class="tile">
      <TablePicture scene={scene} />
      <h3>
        <button onClick={open}>{title}</button>
      </h3>
      <small title={armies.join(' v ')}>
        {hasParties(ruleset)
          ? armies.join(' v ')
          : `${points[0]} v ${points[1]} points, ${counted(scene.lastTurn, 'turn')}`}
      </small>
      <p>{((hasParties(ruleset) && scene.briefing) || scene.goal).split(/(?<=\.) /)[0]}</p>
      {children}
    </li>
  );
}
