import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LoadedScenario } from '../../library';
import { previewOf } from './preview';
import { TablePicture } from './table-picture';

interface Props {
  readonly scenario: LoadedScenario;
  readonly open: () => void;
  readonly children?: ComponentChildren;
}

export function Tile({ scenario, open, children }: Props) {
  const { game, setup, title, points, armies } = scenario;
  const scene = useSignal(game.rules.emptyScene(setup));
  // Deploying two armies takes a moment, so the bare table is shown first and each tile waits its turn.
  useEffect(() => {
    const due = setTimeout(() => (scene.value = previewOf(scenario).scene));
    return () => clearTimeout(due);
  }, []);
  return (
    <li class="tile">
      <TablePicture scene={scene.value} />
      <h3>
        <button onClick={open}>{title}</button>
      </h3>
      <small title={armies.join(' v ')}>
        {points[0]} v {points[1]} points, {scene.value.lastTurn} turns
      </small>
      <p>{scene.value.goal.split(/(?<=\.) /)[0]}</p>
      {children}
    </li>
  );
}
