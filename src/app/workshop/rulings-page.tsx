import { OriginMark } from '../parts/origin-mark';
import type { Bench } from './bench';
import { Tick } from './fields';

export const RulingsPage = ({ bench }: { bench: Bench }) => (
  <section class="form-page">
    <h2>Rulings</h2>
    <p>These are the close calls. Each rule holds while its box is ticked.</p>
    <ul class="spread">
      {bench.kit.workshop.rulings.map(({ id, name, standard, rule, reason }) => {
        const path = ['rulings', id];
        const flipped = bench.valueAt(path) === !standard.value;
        return (
          <li class="sheet-card" data-changed={flipped}>
            <header>
              <Tick bench={bench} path={path} label={name} standard={standard.value} />
              {flipped && (
                <small>
                  flipped by you <OriginMark origin="custom" />
                </small>
              )}
            </header>
            <p>{rule}</p>
            <p class="aside">
              <strong>Usually {standard.value ? 'on' : 'off'}</strong>
              <OriginMark origin={standard.origin} /> {reason}
            </p>
          </li>
        );
      })}
    </ul>
  </section>
);
