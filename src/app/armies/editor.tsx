// One army on the desk: the palette, the list and the chosen entry's options.

import '../styles/armies-editor.css';
import '../styles/armies-list.css';
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { randomSeed } from '../begin';
import { Saving } from '../lists/saving';
import { TypedField } from '../lists/typed-field';
import { UndoButtons, useUndoKeys } from '../parts/undo-controls';
import { ARMIES } from '../route';
import type { Arsenal } from './armoury';
import type { Desk } from './desk';
import { carried } from './dragging';
import { Inspector } from './inspector';
import { Legality, Portrait, Problems } from './marks';
import { Palette } from './palette';
import { NewPart, PartCard } from './part-card';
import { PlayButtons } from './play';
import { PrintedRoster } from './printed-roster';
import { ShareButton } from './share';

function Heading({ desk }: { desk: Desk }) {
  const { armoury, sheet } = desk.list;
  const budget = (text: string) =>
    /^\d*$/.test(text)
      ? desk.head({ budget: text === '' ? null : Number(text) }, 'budget')
      : desk.take({ refusal: 'A budget is a whole number of points. Leave it empty for none.' });
  return (
    <div class="heading">
      <TypedField
        class="army-name"
        desk={desk}
        label="Army name"
        value={sheet.name}
        enter={(name) => name && desk.head({ name }, 'name')}
      />
      <div class="row">
        <label class="field">
          Faction
          <select
            value={sheet.faction}
            onChange={({ currentTarget }) => desk.head({ faction: currentTarget.value })}
          >
            {armoury.builder.factions.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </label>
        <label class="field">
          Budget
          <TypedField
            desk={desk}
            label="Budget"
            inputMode="numeric"
            placeholder="none"
            value={String(sheet.budget ?? '')}
            enter={budget}
          />
        </label>
      </div>
    </div>
  );
}

function Tally({ desk }: { desk: Desk }) {
  const { sheet } = desk.list;
  const { cost, budget } = sheet;
  const left = (budget ?? cost) - cost;
  return (
    <div class="tally" data-over={left < 0}>
      <p aria-live="polite">
        <b>{cost}</b> {budget === null ? 'points' : `of ${budget} points`}
        {left !== 0 && <small>{left > 0 ? `${left} left` : `${-left} over`}</small>}
        <Legality sheet={sheet} />
      </p>
      <div class="row">
        <button
          disabled={budget !== null && left <= 0}
          aria-label="Fill the remaining points"
          onClick={() => desk.fill(randomSeed())}
        >
          <span>
            Fill<span class="roomy"> the remaining points</span>
          </span>
        </button>
        <UndoButtons desk={desk} />
      </div>
      {budget !== null && <progress aria-label="Points spent" value={cost} max={budget} />}
    </div>
  );
}

function Ghost({ faction }: { faction: string }) {
  const model = carried.value;
  return (
    model && (
      <div class="ghost" style={{ translate: `${model.x}px ${model.y}px` }}>
        <Portrait art={model.art} faction={faction} />
      </div>
    )
  );
}

export function Editor({ arsenal, desk }: { arsenal: Arsenal; desk: Desk }) {
  const { list } = desk;
  const { sheet } = list;
  const inspecting = useSignal(false);
  const page = useRef<HTMLElement>(null);
  const within = (selector: string) => page.current?.querySelector<HTMLElement>(selector);
  useUndoKeys(desk);
  useEffect(() => {
    if (!desk.selected.value) inspecting.value = false;
    within('li[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [desk.selected.value?.join(), inspecting.value]);

  const focusOptions = () => within('.inspector')?.focus({ preventScroll: true });
  // A change may take away the very button that made it.
  useEffect(() => {
    if (inspecting.value && document.activeElement === document.body) focusOptions();
  }, [list]);

  // The focus follows, since a keyboard would otherwise have the rest of the list to cross.
  const inspect = () => {
    inspecting.value = true;
    requestAnimationFrame(focusOptions);
  };
  const leave = () => {
    inspecting.value = false;
    within('li[aria-current=true] button')?.focus();
  };

  return (
    <>
      <header class="masthead">
        <a class="button" href={ARMIES}>
          All armies
        </a>
        <h1 class="unseen">{sheet.name}</h1>
        <Saving desk={desk} />
        <div class="row">
          <PlayButtons arsenal={arsenal} list={list} primary />
          <button disabled={sheet.models === 0} onClick={() => desk.download()}>
            Export
          </button>
          <ShareButton list={list} />
          <button onClick={() => print()}>Print</button>
        </div>
      </header>
      <main class="army-editor" ref={page} onKeyDown={({ key }) => key === 'Escape' && leave()}>
        <Heading desk={desk} />
        <Tally desk={desk} />
        <Palette desk={desk} />
        <div class="parts">
          {sheet.parts.map((part, index) => (
            <PartCard desk={desk} part={part} index={index} inspect={inspect} />
          ))}
          <NewPart
            desk={desk}
            showUnits={() => within('.palette select')?.scrollIntoView({ block: 'nearest' })}
          />
          <Problems problems={sheet.problems} />
        </div>
        <Inspector desk={desk} open={inspecting.value} close={leave} />
      </main>
      <Ghost faction={sheet.faction} />
      <PrintedRoster sheet={sheet} />
    </>
  );
}
