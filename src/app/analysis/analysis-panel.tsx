import '../styles/flow.css';
import '../styles/analysis.css';
import { useEffect } from 'preact/hooks';
import type { Findings } from '../../analysis/findings';
import * as words from '../../analysis/wording';
import { SIDES } from '../../core/side';
import { Unplayable } from '../../replay/reopen';
import { SideMark } from '../parts/side-mark';
import type { Watched } from '../replay/watched';
import { useFollower } from '../parts/hooks';
import type { SavedBattle } from '../keeping/saving';
import { FromHere } from './from-here';
import { isVeiled, reviewOf, troubleOf, type Review } from './review';
import { TurningPointItem } from './turning-points';

export { ChanceGraph } from './chance-graph';

interface Props {
  readonly watched: Watched;
  readonly saved: SavedBattle;
}

function Working({ review }: { review: Review }) {
  const failure = review.failure.value;
  if (!failure) {
    return (
      <label class="working">
        Playing the battle on from each of its moments… <progress value={review.progress.value} />
      </label>
    );
  }
  return (
    <div class="problem" role="alert">
      <p>The analysis stopped. {troubleOf(failure)}</p>
      {!(failure instanceof Unplayable) && <button onClick={() => review.start()}>Ask again</button>}
    </div>
  );
}

function Found({ watched, findings }: { watched: Watched; findings: Findings }) {
  const points = reviewOf(watched).turningPoints.value;
  const { game, record } = watched.stage;
  const { luck, revised, playOuts } = findings;
  const isPartly = findings.chances.some((rating) => isVeiled(rating, watched.viewer.value));
  return (
    <>
      <section aria-label="Turning points">
        <h3>Turning points</h3>
        {revised && <p class="aside">{words.REVISED}</p>}
        {isPartly && <p class="aside">Any from a time when something was hidden from you are left out.</p>}
        {points.length === 0 && !isPartly && <p>{words.NO_TURNING_POINT}</p>}
        <ol class="turning-points">
          {points.map((point) => (
            <TurningPointItem key={point} watched={watched} point={point} />
          ))}
        </ol>
      </section>
      <section aria-label="Luck">
        <h3>Luck</h3>
        {luck ? (
          SIDES.map((side) => (
            <p>
              <SideMark side={side} /> <strong>{record.scene.sides[side].name}.</strong>{' '}
              {words.luckWords(luck[side])}
            </p>
          ))
        ) : (
          <p>{words.NO_LUCK}</p>
        )}
        <p class="aside">{words.basisOf(game.annotator.standIn, playOuts)}</p>
      </section>
    </>
  );
}

export function AnalysisPanel({ watched, saved }: Props) {
  const review = reviewOf(watched);
  const findings = review.findings.value;
  useEffect(() => {
    review.start();
    return () => review.stop();
  }, [review]);
  useFollower(() => void (watched.stage.overlay.value = review.marks));
  useFollower(() =>
    watched.pin(
      'turning-point',
      review.turningPoints.value.map((point) => ({
        moment: point.to,
        label: `${words.titleOf(point)}: ${point.happened}`,
        side: words.subjectOf(point),
      })),
    ),
  );
  return (
    <div class="analysis">
      <details>
        <summary>Play or simulate from here</summary>
        <FromHere watched={watched} saved={saved} />
      </details>
      {findings ? <Found watched={watched} findings={findings} /> : <Working review={review} />}
    </div>
  );
}
