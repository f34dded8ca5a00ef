// Notes above the orders: that another tab has taken the battle over, and the hint.

import type { ReadonlySignal } from '@preact/signals';
import { openRecord } from '../begin';
import { AdviceNote } from '../bots/advice-note';
import type { Ledger } from './ledger';
import type { Playtest } from './playtest';

export function Overtaken({ ledger, overtaken }: { ledger: Ledger; overtaken: ReadonlySignal<boolean> }) {
  if (!overtaken.value) return null;
  return (
    <div class="problem overtaken" role="alert">
      <p>This battle has been opened in another tab, so what you do here is no longer saved.</p>
      <button onClick={() => location.reload()}>Load the saved battle</button>
      <button onClick={() => openRecord(ledger.battle.record, ledger.notes)}>Keep this one as a copy</button>
    </div>
  );
}

export function HintNote({ playtest }: { playtest: Playtest }) {
  const { hint, play } = playtest;
  if (!hint) return null;
  const advice = hint.answer.value;
  return (
    <AdviceNote asking={hint}>
      <div class="row">
        {advice && <button onClick={() => play.send([advice.command])}>Do it</button>}
        <button class="link" onClick={() => playtest.dismissHint()}>
          Dismiss
        </button>
      </div>
    </AdviceNote>
  );
}
