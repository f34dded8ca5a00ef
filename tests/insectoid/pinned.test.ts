import { describe, expect, it } from 'vitest';
import { drone, setupOf, trooper } from '../support';

describe('the catalogue of a test battle', () => {
  it('leaves no house figure of any entry to the shipped one', () => {
    const { general, ...sections } = setupOf({ bugs: [drone(10, 10)], men: [trooper(20, 20)] }).catalogue;
    const loose = Object.values(sections).flatMap((section: Record<string, { figures: object }>) =>
      Object.entries(section).flatMap(([id, { figures }]) =>
        Object.entries(figures).flatMap(([name, { origin }]) => (origin === 'house' ? `${id} ${name}` : [])),
      ),
    );
    expect([loose, general.contact.origin === 'house']).toEqual([[], false]);
  });
});
