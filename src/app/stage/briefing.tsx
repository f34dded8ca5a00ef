import type { Scene } from '../../table/scene';

/** Why the battle is fought and how it is won. The player may open or fold it whatever `open` says. */
export const Briefing = ({ scene: { title, briefing, goal }, open }: { scene: Scene; open: boolean }) => (
  <details class="goal" open={open}>
    <summary>{title}: how to win</summary>
    <p>
      <strong>{goal}</strong>
    </p>
    {briefing && <p class="briefing">{briefing}</p>}
  </details>
);
