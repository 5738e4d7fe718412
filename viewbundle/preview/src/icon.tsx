const paths = {
  send: "M12 20V5M5 11l7-7 7 7",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  dark: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  panel: "M3 4h18v16H3zM14 4v16M17 9h1M17 13h1",
  restart: "M12 5v14M5 12h14",
  reload: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  shrink: "M4 14h6v6M20 10h-6V4M10 14l-6 6M14 10l6-6",
  arrow: "M4 12h15M13 6l6 6-6 6",
};

export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: keyof typeof paths;
  label: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick }: ButtonProps) {
  return (
    <button type="button" class="plain" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
