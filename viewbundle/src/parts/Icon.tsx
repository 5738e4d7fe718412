const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a 24-unit grid. The first group has the names that the server gives to amenities. */
const icons = {
  wifi: "M2 9q10-9 20 0M6 13q6-5.5 12 0M9.5 16.5q2.5-2 5 0M12 20v.1",
  kitchen: "M5 3v6a3 3 0 0 0 6 0V3M8 3v18M19 21V3q-5 3-4 11h4",
  coffee: "M4 9h13v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 10h2a2.5 2.5 0 0 1 0 5h-2M8 3v3M13 3v3",
  breakfast: "M6 20V11a3.5 3.5 0 0 1 1-7h10a3.5 3.5 0 0 1 1 7v9zM10 14l4-4",
  fridge: "M6 2h12v20H6zM6 10h12M9 5v2M9 13v3",
  pool: "M2 20q2.5-3 5 0t5 0 5 0 5 0M8 15V6q0-3 3-3M15 15V6q0-3 3-3M8 8h7M8 12h7",
  parking: "M3 3h18v18H3zM10 17V7h3a3 3 0 0 1 0 6h-3",
  laundry: `M4 2h16v20H4zM8 6h2${ring(12, 14, 4)}`,
  tv: "M2 5h20v12H2zM8 21h8",
  cooling: "M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3",
  heating: "M12 2q1 5 5 9a6.5 6.5 0 1 1-10 0l3 2q-1-6 2-11",
  workspace: "M5 5h14v10H5zM2 19h20",
  pets: `M12 12q3 0 6 6-1 4-6 2-5 2-6-2 3-6 6-6${ring(4, 11, 1)}${ring(9, 6, 1.5)}${ring(15, 6, 1.5)}${ring(20, 11, 1)}`,
  gym: "M3 9v6M7 6v12M17 6v12M21 9v6M7 12h10",
  elevator: "M4 2h16v20H4zM9 10l3-3 3 3M9 14l3 3 3-3",
  outdoor: "M12 22V3M12 16H9q-4 0-4-4V8M12 13h3q4 0 4-4V6M7 22h10",
  view: `M2 20L9 8l5 8 3-4 5 8z${ring(17, 5, 2)}`,
  bath: "M2 12h20v2q0 5-5 5H7q-5 0-5-5zM5 12V5q0-3 5-1M7 19v2M17 19v2",
  bed: "M2 5v15M2 16h20M22 20v-7q0-3-3-3h-8v6M6 12h1",
  safety: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z",
  key: `${ring(7, 16, 4)}M10 13L20 3M16 7l3 3`,
  accessibility: `${ring(12, 4, 1.5)}M4 9h16M12 9v6l-4 7M12 15l4 7`,
  family: `${ring(8, 6, 3)}${ring(18, 11, 2)}M2 21v-3a6 6 0 0 1 12 0v3M17 17q5-1 5 4`,
  cleaning: "M11 3q1 8 8 9-7 1-8 9-1-8-8-9 7-1 8-9M20 3v4M18 5h4",
  other: "M5 12l5 5 9-10",

  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  star: "M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.4-5.6-3.3-5.6 3.3L7.7 14 3 9.7 9.3 9z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  compare: "M3 4h7v16H3zM14 4h7v16h-7z",
  frame: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  calendar: "M4 5h16v16H4zM4 10h16M8 2v4M16 2v4",
  info: `${ring(12, 12, 9)}M12 11v5M12 8v.1`,
  clock: `${ring(12, 12, 9)}M12 7v5l3 2`,
  out: "M7 17L17 7M8 7h9v9",
};

export type IconName = keyof typeof icons;

/** A newer server may name an icon that this view does not have. */
export const iconNamed = (name: string) => (Object.hasOwn(icons, name) ? (name as IconName) : "other");

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}
