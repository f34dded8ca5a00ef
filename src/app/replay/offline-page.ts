import type { BattleRecord } from '../../engine/record';

/** One HTML file that plays the battle, with no network. */
export async function offlinePageOf(record: BattleRecord): Promise<Blob> {
  const { default: viewer } = await import('virtual:offline-viewer');
  // With no `<` in it, nothing that a battle says can end its element or begin another.
  const battle = JSON.stringify(record).replaceAll('<', '\\u003c');
  return new Blob([viewer, `<script type="application/json" id="battle">${battle}</script>\n`], {
    type: 'text/html',
  });
}
