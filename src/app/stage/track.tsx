// The top of the screen: the turn, its phases, and what is left of each army.

import { useMemo } from 'preact/hooks';
import type { Side } from '../../core/side';
import { capitalised } from '../../core/words';
import { eventsOf } from '../../engine/record';
import { SideMark } from '../parts/side-mark';
import { turnWordOf } from '../words';
import type { Stage } from './stage';
import { ownersOf, strengthOf } from './strength';

export function Track({ stage }: { stage: Stage }) {
  const { turn, lastTurn, phases, outcome } = stage.scene.value;
  const phase = outcome ? 'Battle over' : stage.scene.value.phase;
  return (
    <div class="track">
      <strong>
        {turn > 0 ? `${capitalised(turnWordOf(stage.record.scene))} ${turn} of ${lastTurn}` : 'Setting up'}
      </strong>
      <ol>
        {(phases.includes(phase) ? phases : [phase]).map((name) => (
          <li aria-current={name === phase && 'step'}>{name}</li>
        ))}
      </ol>
    </div>
  );
}

export function Strength({ stage, side }: { stage: Stage; side: Side }) {
  const { sides, tokens } = stage.scene.value;
  const owners = useMemo(() => ownersOf(eventsOf(stage.record)), [stage.record.steps.length]);
  const gone = stage.log.value.flatMap(({ event }) =>
    event.type === 'leave' && !event.hides ? event.token : [],
  );
  const { share, words } = strengthOf(tokens, owners, side, gone, stage.game.badges);
  return (
    <div class="strength" data-side={side}>
      <strong>
        <SideMark side={side} /> {sides[side].name}
      </strong>
      <progress value={share} aria-hidden />
      <small>{words}</small>
    </div>
  );
}
