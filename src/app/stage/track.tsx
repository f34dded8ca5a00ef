// The top of the screen: the turn, its phases, and what is left of each army.

import type { Side } from '../../core/side';
import type { Gauge, Token } from '../../table/scene';
import { SideMark } from '../parts/side-mark';
import type { Stage } from './stage';

export function Track({ stage }: { stage: Stage }) {
  const { turn, lastTurn, phases, phase } = stage.scene.value;
  return (
    <div class="track">
      <strong>{turn > 0 ? `Turn ${turn} of ${lastTurn}` : 'Setting up'}</strong>
      <ol>
        {(phases.includes(phase) ? phases : [phase]).map((name) => (
          <li aria-current={name === phase && 'step'}>{name}</li>
        ))}
      </ol>
    </div>
  );
}

/** A token's first gauge is its life. */
const total = (tokens: readonly Token[], part: (gauge: Gauge) => number): number =>
  tokens.reduce((sum, { gauges: [life] }) => sum + (life ? part(life) : 0), 0);

export function Strength({ stage, side }: { stage: Stage; side: Side }) {
  const { sides, tokens } = stage.scene.value;
  const army = tokens.filter((token) => token.side === side);
  const standing = army.filter(({ fallen }) => !fallen);
  const left = total(standing, ({ value }) => value);
  const full = total(army, ({ max }) => max);
  const label = army[0]?.gauges[0]?.label;
  return (
    <div class="strength" data-side={side}>
      <strong>
        <SideMark side={side} /> {sides[side].name}
      </strong>
      <progress value={left} max={full || 1} aria-hidden />
      <small>
        {army.length === 0
          ? 'Yet to deploy'
          : `${standing.length} of ${army.length} standing${label ? `, ${left} ${label}` : ''}`}
      </small>
    </div>
  );
}
