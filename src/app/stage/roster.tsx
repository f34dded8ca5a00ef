// The board in words, for screen readers. Each item also says where on the board its model is drawn.

import { formatLength } from '../../core/inches';
import type { Token } from '../../table/scene';
import type { Stage } from './stage';

export function Roster({ stage }: { stage: Stage }) {
  const { tokens, sides, measure } = stage.scene.value;
  const { ready = [], selected = [], targets = [], ghosts = [] } = stage.overlay.value;

  const item = (token: Token, ghost: boolean) => {
    const { id, name, side, gauges, badges } = token;
    const { x, y } = stage.toScreen(token);
    const target = targets.find((one) => one.id === id);
    const acting = selected.includes(id) ? 'selected' : ready.includes(id) && 'ready';
    const standing = ghost ? 'planned' : target ? 'target' : acting || undefined;
    const facts = [
      name,
      sides[side].name,
      `${formatLength(token.x, measure)} across`,
      `${formatLength(token.y, measure)} down`,
      ...gauges.map(({ label, value, max }) => `${value} of ${max} ${label}`),
      ...badges.map((badge) => stage.wordsFor(badge).label),
      standing,
      target?.tag,
    ];
    return (
      <li data-side={side} data-standing={standing} data-x={Math.round(x)} data-y={Math.round(y)}>
        {facts.filter(Boolean).join(', ')}
      </li>
    );
  };

  return (
    <ul class="unseen" aria-label="Models on the table">
      {ghosts.map(({ token }) => item(token, true))}
      {tokens.filter(({ fallen }) => !fallen).map((token) => item(token, false))}
    </ul>
  );
}
