// The card of the model or piece of terrain that the player is attending to.

import '../styles/card.css';
import { useComputed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatLength } from '../../core/inches';
import { capitalised } from '../../core/words';
import { ORIGINS } from '../../engine/figure';
import type { Card, CardSection, Game } from '../../engine/game';
import { findInScene, type Gauge, type ScenePiece, type Token } from '../../table/scene';
import { badgePicture, PICTURE_URLS } from '../../tabletop/art';
import { OriginMark } from '../parts/origin-mark';
import { SideMark } from '../parts/side-mark';
import { portraitOf } from '../portrait';
import { gaugeWords, isPlain } from './gauge-words';
import type { Stage } from './stage';

const Gauges = ({ gauges, game }: { gauges: readonly Gauge[]; game: Game }) => (
  <>
    {gauges.map((gauge) => (
      <label class="gauge">
        {!isPlain(gauge, game) && <progress value={Math.max(0, gauge.value)} max={gauge.max} />}
        {gaugeWords(gauge, game)}
      </label>
    ))}
  </>
);

export const Section = ({ title, figures, notes }: CardSection) => (
  <section>
    <h4>{title}</h4>
    <dl>
      {figures.map(({ label, value, origin }) => (
        <div>
          <dt>{label}</dt>
          <dd>
            {value}
            <OriginMark origin={origin} />
          </dd>
        </div>
      ))}
    </dl>
    {notes.length > 0 && (
      <p>
        {notes.map((note) => (
          <span>{note} </span>
        ))}
      </p>
    )}
  </section>
);

/** What the marks on this card's figures mean. */
export const OriginKey = ({ card }: { card: Card }) => (
  <footer>
    {ORIGINS.filter((origin) => card.some(({ figures }) => figures.some((one) => one.origin === origin))).map(
      (origin) => (
        <span>
          <OriginMark origin={origin} /> {origin} figure
        </span>
      ),
    )}
  </footer>
);

function TokenCard({ stage, token }: { stage: Stage; token: Token }) {
  const card = stage.game.card(stage.record.setup, token);
  return (
    <>
      <header data-side={token.side}>
        <img class="portrait" src={portraitOf(stage.scene.value, token)} alt="" />
        <div>
          <h3>
            <SideMark side={token.side} /> {token.name}
            {token.fallen && (stage.ofCharacters ? ', dead' : ', destroyed')}
          </h3>
          <Gauges gauges={token.gauges} game={stage.game} />
        </div>
      </header>
      <ul class="badges">
        {token.badges.map((badge) => {
          const { label, detail } = stage.wordsFor(badge);
          return (
            <li>
              <img src={PICTURE_URLS.get(badgePicture(badge, token.art))} alt="" />
              <strong>{label}.</strong> {detail}
            </li>
          );
        })}
      </ul>
      {card.map(Section)}
      <OriginKey card={card} />
    </>
  );
}

const PieceCard = ({ stage, piece }: { stage: Stage; piece: ScenePiece }) => (
  <header>
    <div>
      <h3>{piece.name}</h3>
      <p>
        {capitalised(piece.kind)}
        {piece.height > 0 && `, ${formatLength(piece.height, stage.record.scene.measure)} high`}
      </p>
      <Gauges gauges={piece.gauges} game={stage.game} />
    </div>
  </header>
);

/** A token that is standing or planned, or a piece. */
function thingIn(stage: Stage, id: number | null | undefined): Token | ScenePiece | undefined {
  const found =
    findInScene(stage.scene.value, id ?? -1) ??
    stage.overlay.value.ghosts?.find(({ token }) => token.id === id)?.token;
  return found && 'fallen' in found && found.fallen ? undefined : found;
}

const attendedIn = (stage: Stage): Token | ScenePiece | undefined =>
  thingIn(stage, stage.hovered.value) ??
  thingIn(stage, stage.tapped.value) ??
  thingIn(stage, stage.overlay.value.selected?.[0]);

/** How the player has asked for a card, if he has. A tap that selects a unit asks for its orders. */
export function pointedIn(stage: Stage): 'hover' | 'tap' | undefined {
  if (thingIn(stage, stage.hovered.value)) return 'hover';
  const tapped = thingIn(stage, stage.tapped.value);
  return tapped && !stage.overlay.value.selected?.includes(tapped.id) ? 'tap' : undefined;
}

/** `subject` is shown when nothing is attended to, even if it has fallen. */
export function CardPanel({ stage, subject }: { stage: Stage; subject?: () => number | undefined }) {
  const thing = useComputed(
    () => attendedIn(stage) ?? findInScene(stage.scene.value, subject?.() ?? -1),
  ).value;
  // Set only once it has been scrolled, as scrolling back would otherwise force a layout on every seek.
  const scrolled = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    scrolled.current?.scrollTo(0, 0);
    scrolled.current = null;
  }, [thing?.id]);
  return (
    <section
      class="card scrolls"
      aria-label="Card"
      tabIndex={0}
      onScroll={({ currentTarget }) => (scrolled.current = currentTarget)}
    >
      {!thing ? (
        <p class="aside">Point at a model, or tap it, to read its card.</p>
      ) : 'art' in thing ? (
        <TokenCard stage={stage} token={thing} />
      ) : (
        <PieceCard stage={stage} piece={thing} />
      )}
    </section>
  );
}
