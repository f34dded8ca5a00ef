// The Armies screen: the shelf, or the army that the address names.

import '../styles/masthead.css';
import '../styles/armies.css';
import { useSignal, useSignalEffect, type ReadonlySignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { rulesFor } from '../../library/load';
import { rulesInForce } from '../keeping/rules-in-force';
import { SHELVES } from '../keeping/shelf';
import { notice, NoticeBar } from '../lists/notice';
import { importFiles } from '../lists/saved-tile';
import { useFileDrop } from '../parts/file-drop';
import { addressOf, ARMIES, routeOf } from '../route';
import { isLink, unpack } from '../sharing/link';
import { messageOf } from '../words';
import { Arsenal } from './armoury';
import { Desk } from './desk';
import { Editor } from './editor';
import { arranging, PlayDialog } from './play';
import { listIn, ShelfPage } from './shelf-page';

/** The desk, or why there is none. */
async function deskAt(arsenal: Arsenal, id: string): Promise<Desk | string> {
  const saved = SHELVES.army.find(id);
  const list = saved
    ? listIn(arsenal, saved)
    : isLink(id)
      ? arsenal.read(await unpack('army', id))
      : arsenal.shipped.get(id);
  if (typeof list === 'object') return new Desk(arsenal, list, { id, record: saved?.record ?? null });
  return list ?? 'This browser keeps no army at this address. To pass one on, use Share or Export.';
}

function ArmiesScreen({ arsenal, address }: { arsenal: Arsenal; address: ReadonlySignal<string> }) {
  const id = routeOf(address.value)?.id ?? '';
  const opened = useSignal<Desk | string | null>(null);
  const drop = useFileDrop((files) => void importFiles(files));
  const rules = arsenal.armouries.map(({ ruleset }) => rulesFor(ruleset, rulesInForce.value)).find(Boolean);
  const desk = opened.value instanceof Desk ? opened.value : null;

  useEffect(() => {
    if (desk?.home.value.id === id) return;
    let wanted = true;
    opened.value = notice.value = arranging.value = null;
    scrollTo(0, 0);
    if (id)
      void deskAt(arsenal, id)
        .catch(messageOf)
        .then((found) => wanted && (opened.value = found));
    return () => void (wanted = false);
  }, [id]);

  useEffect(() => () => void (notice.value = arranging.value = null), []);

  // A list that has been saved under a new id takes its address with it.
  useSignalEffect(() => {
    const home = opened.value instanceof Desk && addressOf('armies', opened.value.home.value.id);
    if (home && home !== address.peek()) location.replace(home);
  });

  return (
    <div class="army-screen" {...drop}>
      {rules && (
        <p class="notice in-force">Lists are priced, checked and played by your own rules: {rules.name}.</p>
      )}
      {!id && <ShelfPage arsenal={arsenal} />}
      {id && desk && <Editor arsenal={arsenal} desk={desk} />}
      {id && typeof opened.value === 'string' && (
        <main class="trouble">
          <h2>This army cannot be opened</h2>
          <p role="alert">{opened.value}</p>
          <a class="button" href={ARMIES}>
            All armies
          </a>
        </main>
      )}
      {arranging.value && <PlayDialog arsenal={arsenal} list={arranging.value} />}
      <NoticeBar />
    </div>
  );
}

export const armiesScreen = async (address: ReadonlySignal<string>) => (
  <ArmiesScreen arsenal={await Arsenal.load(rulesInForce.value)} address={address} />
);
