// The board in words, for screen readers. Each item also says where on the board its model is drawn.

import { useMemo } from 'preact/hooks';
import { formatLength } from '../../core/inches';
import type { Token } from '../../table/scene';
import { gaugeWords } from './gauge-words';
import type { Stage } from './stage';

interface ItemProps {
  readonly stage: Stage;
  readonly token: Token;
  readonly standing?: string;
  readonly tag?: string;
}

function Item({ stage, token, standing, tag }: ItemProps) {
  const { sides, measure } = stage.scene.peek();
  const { name, side, gauges, badges } = token;
  const { x, y } = stage.toScreen(token);
  const facts = [
    name,
    sides[side].name,
    `${formatLength(token.x, measure)} across`,
    `${formatLength(token.y, measure)} down`,
    ...gauges.map((gauge) => gaugeWords(gauge, stage.game)),
    ...badges.map((badge) => stage.wordsFor(badge).label),
    standing,
    tag,
  ];
  return (
    <li data-side={side} data-standing={standing} data-x={Math.round(x)} data-y={Math.round(y)}>
      {facts.filter(Boolean).join(', ')}
    </li>
  );
}

export function Roster({ stage }: { stage: Stage }) {
  const { tokens } = stage.scene.value;
  const { ready = [], selected = [], targets = [], ghosts = [] } = stage.overlay.value;
  const item = (token: Token) => {
    const target = targets.find(({ id }) => id === token.id);
    const acting = selected.includes(token.id) ? 'selected' : ready.includes(token.id) ? 'ready' : undefined;
    return (
      <Item
        key={token.id}
        stage={stage}
        token={token}
        standing={target ? 'target' : acting}
        tag={target?.tag}
      />
    );
  };
  // On most frames of a drag only the ghosts change.
  const standing = useMemo(
    () => tokens.filter(({ fallen }) => !fallen).map(item),
    [tokens, JSON.stringify([ready, selected, targets])],
  );
  return (
    <ul class="unseen" aria-label="Models on the table">
      {ghosts.map(({ token }) => (
        <Item key={token.id} stage={stage} token={token} standing="planned" />
      ))}
      {standing}
    </ul>
  );
}
