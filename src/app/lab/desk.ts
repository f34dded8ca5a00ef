// What all the questions share: the tables, the bot and the seed, and the armies that can be chosen.

import { computed, signal } from '@preact/signals';
import { numberedName } from '../../core/naming';
import { hasPoints } from '../../engine/army-kit';
import { BadQuestion } from '../../lab/bad-question';
import { wordsOf } from '../../lab/wording';
import type { TextFile } from '../../library';
import { gameOf, rulesFor } from '../../library/load';
import { presetNames } from '../../library/presets';
import type { RulesetId } from '../../library/rulesets';
import { openWorkbench, type Workbench } from '../../library/workbench';
import { randomSeed, USUAL_BOT } from '../begin';
import { rulesInForce } from '../keeping/rules-in-force';
import { SHELVES } from '../keeping/shelf';
import { fieldable } from '../lists/saved';
import { orNothing } from '../or-nothing';
import { faultOf, type Terms } from './run';

/** The headings under which armies are offered. */
export const GROUPS = ['brought', 'saved', 'shipped'] as const;

interface Listing {
  readonly id: string;
  readonly group: (typeof GROUPS)[number];
  readonly given: string | TextFile;
}

export interface Entry extends Listing {
  readonly name: string;
  /** Null for a file that cannot be read under the rules in hand. */
  readonly army: unknown;
  /** Likewise, and for a party. */
  readonly points: number | null;
  readonly problems: readonly string[];
}

export class Desk {
  readonly ruleset: RulesetId;
  /** Its armies are bought with points. */
  readonly priced: boolean;
  readonly words;
  readonly bench;
  /** Undefined for the rule set's own tables. */
  readonly scenario = signal<string | TextFile | undefined>(undefined);
  readonly bot = signal(USUAL_BOT);
  readonly seed = signal(String(randomSeed()));
  /** Those that were dropped here or are saved. */
  readonly ownScenarios = signal<readonly TextFile[]>([]);
  private rules: TextFile | undefined;
  private readonly brought = signal<readonly Listing[]>([]);
  private readonly saved = signal<readonly Listing[]>([]);
  private readonly shipped = this.entriesOf(
    computed(() =>
      presetNames('army', this.ruleset).map((id) => ({ id, group: 'shipped' as const, given: id })),
    ),
  );
  private readonly own = this.entriesOf(computed(() => [...this.brought.value, ...this.saved.value]));
  readonly entries = computed(() => [...this.own.value, ...this.shipped.value]);
  /** Two armies to begin with: those of the first table if they are shipped. */
  readonly usual: readonly [Entry, Entry];

  static async open(ruleset: RulesetId): Promise<Desk> {
    return new Desk(await openWorkbench(undefined, { ruleset, inForce: rulesInForce.peek() }));
  }

  private constructor(bench: Workbench) {
    this.ruleset = bench.ruleset;
    this.priced = hasPoints(bench.kit);
    this.words = wordsOf(bench.kit);
    this.rules = rulesFor(this.ruleset, rulesInForce.peek());
    this.bench = signal(bench);
    const shipped = this.shipped.value;
    const [one, other] = bench.kit
      .armiesOf(this.table)
      .map((army, side) => shipped.find(({ name }) => name === bench.kit.nameOf(army)) ?? shipped[side]);
    this.usual = [one!, other ?? one!];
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

  async setScenario(given: string | TextFile | undefined): Promise<void> {
    const { ruleset } = this;
    const inForce = rulesInForce.value;
    const bench = await openWorkbench(given, { ruleset, inForce });
    if (bench.ruleset !== ruleset) throw new BadQuestion('Those files are not all for the same game.');
    this.rules = rulesFor(ruleset, inForce);
    this.bench.value = bench;
    this.scenario.value = typeof given === 'object' ? this.keepScenario(given) : given;
  }

  /** Takes up the rules in force, if they have changed, and whatever has been saved. */
  async catchUp(): Promise<void> {
    this.saved.value = fieldable(this.ruleset).map(({ id, file }) => ({
      id: `saved ${id}`,
      group: 'saved',
      given: file,
    }));
    for (const { kept } of SHELVES.scenario.all())
      if (kept && orNothing(() => gameOf(kept)) === this.ruleset)
        this.keepScenario(kept.draft ? { ...kept, name: `${kept.name} (draft)` } : kept);
    if (this.rules?.text !== rulesFor(this.ruleset, rulesInForce.value)?.text)
      await this.setScenario(this.scenario.value);
  }

  /** Returns the army's id, which is that of the same army if it is saved or was brought before. */
  bring(file: TextFile): string {
    const listing: Listing = { id: `brought ${this.brought.value.length}`, group: 'brought', given: file };
    const contentOf = ({ army, given }: Entry) => JSON.stringify(army ?? given);
    const content = contentOf(this.read(listing));
    const known = this.own.value.find((entry) => contentOf(entry) === content);
    if (!known) this.brought.value = [...this.brought.value, listing];
    return (known ?? listing).id;
  }

  entry(id: string): Entry | undefined {
    return this.entries.value.find((each) => each.id === id);
  }

  /** Refuses one that has gone, or cannot be read. */
  chosen(id: string): Entry {
    const entry = this.entry(id);
    if (!entry)
      throw new BadQuestion(`One of the ${this.words.armies} chosen has been deleted. Choose another.`);
    if (entry.army === null) throw new BadQuestion(entry.problems.join('\n'));
    return entry;
  }

  /** With those that share a name numbered, so that an answer can tell them apart. */
  armies(ids: readonly string[]): unknown[] {
    const seen = new Map<string, number>();
    return ids.map((id) => {
      const { name, army } = this.chosen(id);
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return count > 1 ? this.kit.renamed(army, numberedName(name, count)) : army;
    });
  }

  /** The armies chosen or, with none, the field. */
  armiesOrField(ids: readonly string[], points: number): unknown[] {
    return ids.length > 0 ? this.armies(ids) : this.bench.value.field(points);
  }

  private keepScenario({ name, text }: TextFile): TextFile {
    const known = this.ownScenarios.value.find((file) => file.text === text);
    if (!known) this.ownScenarios.value = [...this.ownScenarios.value, { name, text }];
    return known ?? this.ownScenarios.value.at(-1)!;
  }

  private entriesOf(listings: { readonly value: readonly Listing[] }) {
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
      const points = this.priced ? kit.costOf(army, table) : null;
      return { ...listing, name: kit.nameOf(army), army, points, problems };
    } catch (error) {
      const name = typeof given === 'string' ? given : given.name;
      return { ...listing, name, army: null, points: null, problems: [faultOf(error)] };
    }
  }
}
