// What all the questions share: the tables, the bot and the seed, and the armies that can be chosen.

import { computed, signal } from '@preact/signals';
import { BadQuestion } from '../../lab/study';
import type { TextFile } from '../../library';
import { presetNames } from '../../library/presets';
import { openWorkbench, type Workbench } from '../../library/workbench';
import { savedArmies } from '../armies/shelf';
import { randomSeed, USUAL_BOT } from '../begin';
import { rulesInForce } from '../rules-in-force';
import { faultOf, type Terms } from './run';

export const SHELVES = ['Brought here', 'Your armies', 'Shipped armies'] as const;

interface Listing {
  readonly id: string;
  readonly shelf: (typeof SHELVES)[number];
  readonly given: string | TextFile;
}

export interface Entry extends Listing {
  readonly name: string;
  /** These two are null for a file that cannot be read under the rules in hand. */
  readonly army: unknown;
  readonly points: number | null;
  readonly problems: readonly string[];
}

export class Desk {
  readonly bench;
  /** Undefined for the rule set's own tables. */
  readonly scenario = signal<string | TextFile | undefined>(undefined);
  readonly bot = signal(USUAL_BOT);
  readonly seed = signal(String(randomSeed()));
  private rules = rulesInForce.value;
  private readonly brought = signal<readonly Listing[]>([]);
  private readonly saved = signal<readonly Listing[]>([]);
  private readonly shipped = this.shelved(
    signal(presetNames('army').map((id) => ({ id, shelf: 'Shipped armies' as const, given: id }))),
  );
  private readonly own = this.shelved(computed(() => [...this.brought.value, ...this.saved.value]));
  readonly entries = computed(() => [...this.own.value, ...this.shipped.value]);
  /** Two armies to begin with: those of the first table if they are shipped. */
  readonly usual: readonly [Entry, Entry];

  static async open(): Promise<Desk> {
    return new Desk(await Desk.benchFor(undefined));
  }

  private static benchFor(scenario: string | TextFile | undefined): Promise<Workbench> {
    return openWorkbench(scenario, { rules: rulesInForce.peek() ?? undefined });
  }

  private constructor(bench: Workbench) {
    this.bench = signal(bench);
    const shipped = this.shipped.value;
    const [one, other] = bench.kit
      .armiesOf(this.table)
      .map((army, side) => shipped.find(({ name }) => name === bench.kit.nameOf(army)) ?? shipped[side]);
    this.usual = [one!, other!];
  }

  get kit() {
    return this.bench.value.kit;
  }

  /** The one whose figures armies are judged by. */
  get table(): unknown {
    return this.bench.value.tables[0];
  }

  get terms(): Terms {
    return { bench: this.bench.value, bot: this.bot.value, seed: Number(this.seed.value) };
  }

  async setScenario(scenario: string | TextFile | undefined): Promise<void> {
    this.rules = rulesInForce.value;
    this.bench.value = await Desk.benchFor(scenario);
    this.scenario.value = scenario;
  }

  /** Takes up the rules in force, if they have changed. */
  async followRules(): Promise<void> {
    if (this.rules !== rulesInForce.value) await this.setScenario(this.scenario.value);
  }

  async readShelf(): Promise<void> {
    const armies = await savedArmies();
    this.saved.value = armies.map(({ id, file }) => ({
      id: `saved ${id}`,
      shelf: 'Your armies',
      given: file,
    }));
  }

  /** Returns the army's id. */
  bring(file: TextFile): string {
    const known = this.brought.value.find(
      ({ given }) => typeof given !== 'string' && given.text === file.text,
    );
    if (known) return known.id;
    const id = `brought ${this.brought.value.length}`;
    this.brought.value = [...this.brought.value, { id, shelf: 'Brought here', given: file }];
    return id;
  }

  entry(id: string): Entry | undefined {
    return this.entries.value.find((each) => each.id === id);
  }

  /** With those that share a name numbered, so that an answer can tell them apart. */
  armies(ids: readonly string[]): unknown[] {
    const seen = new Map<string, number>();
    return ids.map((id) => {
      const entry = this.entry(id);
      if (!entry) throw new BadQuestion('One of the armies chosen has been deleted. Choose another.');
      const { name, army, problems } = entry;
      if (army === null) throw new BadQuestion(problems.join('\n'));
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return count > 1 ? this.kit.renamed(army, `${name} (${count})`) : army;
    });
  }

  /** The armies chosen or, with none, the shipped ones of about these points. */
  armiesOrField(ids: readonly string[], points: number): unknown[] {
    return ids.length > 0 ? this.armies(ids) : this.bench.value.field(points);
  }

  private shelved(listings: { readonly value: readonly Listing[] }) {
    return computed(() => listings.value.map((listing) => this.read(listing)));
  }

  private read(listing: Listing): Entry {
    const { kit, table } = this;
    const { given } = listing;
    try {
      const written = this.bench.value.army(given);
      // New costs would put most lists over their budgets.
      const army = this.rules ? kit.unbudgeted(written) : written;
      const problems = kit.problemsOf(army, table);
      return { ...listing, name: kit.nameOf(army), army, points: kit.costOf(army, table), problems };
    } catch (error) {
      const name = typeof given === 'string' ? given : given.name;
      return { ...listing, name, army: null, points: null, problems: [faultOf(error)] };
    }
  }
}
