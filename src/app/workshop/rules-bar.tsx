import { putInForce } from '../keeping/rules-in-force';
import { readAs } from '../opening/given-file';
import { FileButton } from '../parts/file-button';
import type { Bench } from './bench';
import { rulesFileOf, save } from './filing';

/** What can be done with figures and rulings apart from the scenario. */
export function RulesBar({ bench }: { bench: Bench }) {
  const file = rulesFileOf(bench);
  return (
    <div class="form-page rules-bar">
      <p>
        Figures and rulings changed here belong to this scenario. They can also stand alone, for any other.
      </p>
      <div class="row">
        <button disabled={!file} onClick={() => save(bench, file!)}>
          Save rules
        </button>
        <button disabled={!file} onClick={() => void bench.attempt(() => putInForce(file))}>
          Use in every scenario
        </button>
        <FileButton
          label="Put a rules file in force…"
          open={(chosen) => void bench.attempt(async () => putInForce(await readAs(chosen, 'rules')))}
        />
      </div>
    </div>
  );
}
