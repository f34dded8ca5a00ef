import type { ComponentChildren } from 'preact';
import { DownloadButton } from '../parts/download-button';
import { Trouble } from '../parts/trouble';
import { messageOf } from '../words';
import { useFault } from '../parts/hooks';
import type { Stage } from './stage';

/** After an unexpected error, offers the battle as a download in place of its screen. */
export function SafetyNet({ stage, children }: { stage: Stage; children: ComponentChildren }) {
  const fault = useFault();
  if (fault === undefined) return <>{children}</>;
  return (
    <Trouble message={`${messageOf(fault)} The battle can be downloaded as it stood.`}>
      <DownloadButton record={stage.record} />
    </Trouble>
  );
}
