import { eventsOf } from '../../engine/record';
import { writeBattle, type BattleFile } from '../../replay/battle-file';
import { PICTURE_URLS, wildPicturesIn } from '../../tabletop/art';

async function enclosed(name: string): Promise<string> {
  const response = await fetch(PICTURE_URLS.get(name)!);
  if (!response.ok) throw new Error('A picture for the page could not be fetched. Reload, and try again.');
  return `<meta name="${name}" content="data:image/svg+xml;base64,${btoa(await response.text())}">\n`;
}

/** One HTML file that plays the battle, with no network. */
export async function offlinePageOf({ record, notes, caption }: BattleFile): Promise<Blob> {
  const { default: viewer } = await import('virtual:offline-viewer');
  const pictures = await Promise.all(wildPicturesIn(record.scene, eventsOf(record)).map(enclosed));
  // With no `<` in it, nothing that a battle says can end its element or begin another.
  const battle = writeBattle(record, notes, caption).replaceAll('<', '\\u003c');
  return new Blob([viewer, ...pictures, `<script type="application/json" id="battle">${battle}</script>\n`], {
    type: 'text/html',
  });
}
