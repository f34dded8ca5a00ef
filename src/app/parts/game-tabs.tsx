import '../styles/game-tabs.css';
import { shelfOf, type RulesetId } from '../../library/rulesets';

interface Props {
  readonly games: readonly RulesetId[];
  readonly current: RulesetId;
  readonly addressOf: (game: RulesetId) => string;
}

export const GameTabs = ({ games, current, addressOf }: Props) => (
  <nav class="game-tabs" aria-label="Games">
    {games.map((game) => (
      <a href={addressOf(game)} aria-current={game === current && 'page'}>
        {shelfOf(game).title}
      </a>
    ))}
  </nav>
);
