const ICONS = {
  Inspect: 'M1 8q7-9 14 0-7 9-14 0zM6 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  Follow: 'M1 5V2h3M12 2h3v3M15 11v3h-3M4 14H1v-3M5.5 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  Ruler: 'M1 5h14v6H1zM4 5v3M7 5v2M10 5v3M13 5v2',
  Help: 'M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.5M8 13v1',
};

interface Props {
  readonly label: keyof typeof ICONS;
  readonly title: string;
  readonly pressed?: boolean;
  readonly act: () => void;
}

/** One of the tools that lie on the board. */
export const ToolButton = ({ label, title, pressed, act }: Props) => (
  <button title={title} aria-pressed={pressed} onClick={act}>
    <svg viewBox="0 0 16 16" aria-hidden>
      <path d={ICONS[label]} />
    </svg>
    {label}
  </button>
);
