import { counted, listed } from '../../core/words';
import type { Thing } from './format';

const NOUNS = {
  battle: ['battle'],
  army: ['army or party', 'armies and parties'],
  scenario: ['scenario'],
  draft: ['Workshop draft'],
  rules: ['rules file'],
} as const satisfies Record<Thing['kind'], readonly [string, string?]>;

/** So many of each kind of thing. */
export class Tally {
  private readonly counts = new Map<string, number>();
  total = 0;

  add(kind: Thing['kind']): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    this.total++;
  }

  get words(): string {
    const phrases = Object.entries<readonly [string, string?]>(NOUNS).flatMap(([kind, noun]) => {
      const count = this.counts.get(kind);
      return count ? [counted(count, ...noun)] : [];
    });
    return listed(phrases) || 'nothing';
  }
}
