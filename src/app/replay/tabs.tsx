// Panels that take turns in one place. All stay mounted, so that work in a hidden one goes on.

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export type Panels = Readonly<Record<string, ComponentChildren>>;

const WAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ panels, chosen }: { panels: Panels; chosen: Signal<string> }) {
  const names = Object.keys(panels);
  const place = names.indexOf(chosen.value);

  function key(event: KeyboardEvent): void {
    const way = WAYS[event.key];
    if (!way) return;
    event.stopPropagation();
    const next = (place + way + names.length) % names.length;
    chosen.value = names[next]!;
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <>
      <div class="leaves" role="tablist" aria-label="Panels" onKeyDown={key}>
        {names.map((name, at) => (
          <button
            role="tab"
            id={`tab-${at}`}
            aria-controls={`panel-${at}`}
            aria-selected={at === place}
            tabIndex={at === place ? 0 : -1}
            onClick={() => (chosen.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      {names.map((name, at) => (
        <div
          class="leaf"
          role="tabpanel"
          id={`panel-${at}`}
          aria-labelledby={`tab-${at}`}
          tabIndex={0}
          hidden={at !== place}
        >
          {panels[name]}
        </div>
      ))}
    </>
  );
}
