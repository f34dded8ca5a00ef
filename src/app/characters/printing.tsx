// Sheets on paper.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { formatChance } from '../../core/odds';
import type { Company, Named } from '../../engine/maker';
import type { CharacterGame } from './character-game';
import type { PartyDesk } from './desk';
import { Sheet } from './sheet';

/** Sheets are laid out only for paper: the whole party's, unless some others were asked for. */
export function usePrinting(desk: PartyDesk) {
  const printing = useSignal<Company | null>(null);
  useEffect(() => {
    const before = () => void (printing.value ??= desk.list);
    const after = () => void (printing.value = null);
    addEventListener('beforeprint', before);
    addEventListener('afterprint', after);
    return () => {
      removeEventListener('beforeprint', before);
      removeEventListener('afterprint', after);
    };
  }, [desk]);
  const printOut = (party: Company) => {
    printing.value = party;
    requestAnimationFrame(() => print());
  };
  return [printing.value, printOut] as const;
}

function PrintedChecks({ game: { maker, setup }, character }: { game: CharacterGame; character: Named }) {
  return (
    <section class="printed-checks">
      <h4>Chances outside combat, as each check is usually made</h4>
      <dl>
        {maker.checksOf(character, setup).map((check) => (
          <div>
            <dt>{check.label}</dt>
            <dd>{formatChance(check.odds(check.knobs.map(({ usual }) => usual)).chance)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** A page for each character. */
export const PrintedSheets = ({ game, party }: { game: CharacterGame; party: Company }) => (
  <div class="printed-sheets">
    {party.members.map((character) => (
      <div>
        <p>{party.name}</p>
        <Sheet game={game} character={character} />
        <PrintedChecks game={game} character={character} />
        <section class="jottings">
          <h4>Wounds, finds and notes</h4>
        </section>
      </div>
    ))}
  </div>
);
