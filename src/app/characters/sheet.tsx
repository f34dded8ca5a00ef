// A character's sheet, on screen and on paper.

import type { ComponentChildren } from 'preact';
import type { Company, Named } from '../../engine/maker';
import { Portrait, Problems } from '../armies/marks';
import { OriginKey, Section } from '../stage/card-panel';
import { percentOf, usualSettings } from './checks';
import type { Guild } from './guild';

interface Props {
  readonly guild: Guild;
  readonly character: Named;
}

export function Sheet({ guild, character, children }: Props & { children?: ComponentChildren }) {
  const { kind, art, card, problems } = guild.sheetOf(character);
  return (
    <article class="sheet" aria-label={`Sheet of ${guild.nameOf(character)}`}>
      <header>
        <Portrait art={art} faction={guild.ruleset} />
        <div>
          <h3>
            {guild.nameOf(character)}
            {character.count > 1 && ` ×${character.count}`}
          </h3>
          <small>{character.name ? `${kind} · ${guild.title}` : guild.title}</small>
        </div>
      </header>
      <Problems problems={problems} />
      {children}
      {card.map(Section)}
      <OriginKey card={card} />
    </article>
  );
}

function PrintedChecks({ guild: { maker, setup }, character }: Props) {
  return (
    <section class="printed-checks">
      <h4>Chances outside combat, as each check is usually made</h4>
      <dl>
        {maker.checksOf(character, setup).map((check) => (
          <div>
            <dt>{check.label}</dt>
            <dd>{percentOf(check, usualSettings(check))}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** A page for each character. */
export const PrintedSheets = ({ guild, party }: { guild: Guild; party: Company }) => (
  <div class="printed-sheets">
    {party.members.map((character) => (
      <div>
        <p>{party.name}</p>
        <Sheet guild={guild} character={character} />
        <PrintedChecks guild={guild} character={character} />
        <section class="jottings">
          <h4>Wounds, finds and notes</h4>
        </section>
      </div>
    ))}
  </div>
);
