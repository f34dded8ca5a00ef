import '../styles/flow.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListener } from '../parts/hooks';
import type { Playtest } from './playtest';
import type { Undo } from './undo';

function RewindDialog({ undo }: { undo: Undo }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="rewinding" aria-label="Rewind" ref={dialog} onClose={() => (undo.pending.value = null)}>
      <h2>Rewind?</h2>
      <p>A die has been rolled or a secret shown since then, so the log will mark this as a rewind.</p>
      <button onClick={() => undo.rewind(false)}>Same dice</button>
      <small>The same faces come up in the same order: see what another choice would have done.</small>
      <button onClick={() => undo.rewind(true)}>New dice</button>
      <small>Everything from there on is rolled afresh.</small>
      <button onClick={() => dialog.current?.close()}>Cancel</button>
    </dialog>
  );
}

/** `group` is the unit that a hint should be for. */
export function PlaytestBar({ playtest, group }: { playtest: Playtest; group: () => number | undefined }) {
  const { play, undo, sandbox, hint } = playtest;
  const { last } = undo;
  const free = last === null || play.battle.canUndoTo(last);
  useListener('keydown', (event) => {
    if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    // A field being typed in has an undo of its own.
    if (event.target instanceof Element && event.target.matches('dialog *, [type=number]')) return;
    event.preventDefault();
    undo.goBackTo(undo.last);
  });
  function toggleBriefing() {
    // The keyboard's cursor may be on a model, whose card would come first.
    play.stage.hovered.value = null;
    play.briefs.value = !play.briefs.value;
    // On a small screen it lies below the orders.
    requestAnimationFrame(() => document.querySelector('.goal')?.scrollIntoView({ block: 'nearest' }));
  }
  return (
    <div class="playtest-bar" role="group" aria-label="Playtesting">
      <button
        disabled={last === null}
        title={`Take back your last action${free ? '' : ', past a roll or a secret'} (Ctrl+Z)`}
        onClick={() => undo.goBackTo(undo.last)}
      >
        {free ? 'Undo' : 'Undo…'}
      </button>
      <button
        disabled={!play.prompt.value || !!sandbox}
        aria-pressed={!!hint}
        title="What the bot would do with the selected unit, and why"
        onClick={() => (hint ? playtest.dismissHint() : playtest.askHint(group()))}
      >
        Hint
      </button>
      <button
        disabled={!play.battle.decision}
        aria-pressed={!!sandbox}
        title="Change models, dice and players"
        onClick={() => playtest.toggleSandbox()}
      >
        Sandbox
      </button>
      <button aria-pressed={play.briefs.value} title="How the battle is won" onClick={toggleBriefing}>
        Goal
      </button>
      {undo.pending.value !== null && <RewindDialog undo={undo} />}
    </div>
  );
}
