/** Line icons on a grid of 24. */
const FACE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  done: "M5 12.5l4.5 4.5L19 7.5",
  down: "M7 10l5 5 5-5",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  faster: "M5 7l6 5-6 5zM13 7l6 5-6 5z",
  slower: "M19 7l-6 5 6 5zM11 7l-6 5 6 5z",
  flag: "M8 20V4l10 4.5L8 13M5 20h8",
  clock: "M12 6a7.5 7.5 0 1 0 0 15a7.5 7.5 0 0 0 0-15M12 10v4l2 1.5M10 3h4",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-2.5-3.5-6a6 6 0 0 1 12 0c0 3.5-3.5 4-3.5 6z",
  odds: "M18 6L6 18M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0",
  retry: "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4h-4",
  undo: "M9 6l-4 4 4 4M5 10h9a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 6l4 4-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h3",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
  export: "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  risk: "M12 4l9 16H3zM12 10v4M12 17v.01",
  clicks: "M6 4l12 7.5-5.5 1.5-2.5 6z",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1M14.5 10.5v1",
  report: "M5 6h14M5 12h14M5 18h8",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  board: "M4 4h16v16H4zM4 12h16M12 4v16",
  train: "M12 5L2 9.5 12 14l10-4.5zM6 12v4.5q6 4.5 12 0V12M22 9.5V15",
  analyse: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 13v2M22 13v2",
  people:
    "M9 4.5a3.2 3.2 0 1 0 .01 0M3 19.5a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 5.8M17.5 14a5.5 5.5 0 0 1 3.5 5.5",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-6",
  open: "M3 6h6l2 2.5h10V19H3z",
  settings: "M4 8h8M18 8h2M4 16h2M12 16h8M15 5.5a2.5 2.5 0 1 0 .01 0M9 13.5a2.5 2.5 0 1 0 .01 0",
  help: `${FACE}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17v.01`,
  picture: "M4 5h16v14H4zM4 16l4.5-4.5 4 4 2.5-2.5 5 5M15.5 9v.01",
  paste: "M9 3h6v4H9zM7 5H5v16h14V5h-2",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  size: "M4 20L20 4M14 4h6v6M10 20H4v-6",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  sound: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11",
  muted: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  flame: "M12 3c.5 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2.3-4.6.4 1.4 1 2 1.7 2.1C9.5 9 10 5.5 12 3z",
  calm: `${FACE}M9 9.5v.5M15 9.5v.5M8.5 14.5q3.5 3.5 7 0`,
  pressing: `${FACE}M9 9v1M15 9v1M12 13.5a1.7 1.7 0 1 0 .01 0`,
  paused: `${FACE}M7.5 10.5H10M14 10.5h2.5M10 15.5h4`,
  won: `${FACE}M7.5 10.5L9 9l1.5 1.5M13.5 10.5L15 9l1.5 1.5M8.5 14h7q-3.5 5-7 0`,
  lost: `${FACE}M8 9l2 2M10 9l-2 2M14 9l2 2M16 9l-2 2M9 16.5q3-2.5 6 0`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
