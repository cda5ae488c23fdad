/** The theme in use. Any but the first is downloaded when it is chosen. */
import { computed, signal } from "@preact/signals";
import type { PageSettings } from "../generated/page";
import { wantsDark } from "../settings";
import modern from "./modern";
import type { Palette, Theme } from "./palette";

export type Look = PageSettings["look"];

const LOADERS: Record<Look, () => Promise<{ default: Theme }>> = {
  modern: async () => ({ default: modern }),
  garden: () => import("./garden"),
  classic: () => import("./classic"),
  paper: () => import("./paper"),
  neon: () => import("./neon"),
  contrast: () => import("./contrast"),
};

export async function loadTheme(look: Look): Promise<Theme> {
  return (await LOADERS[look]()).default;
}

export function paletteOf(theme: Theme): Palette {
  return (!wantsDark.value && theme.light) || theme.dark;
}

const loaded = signal<{ look: Look; theme: Theme }>({ look: "modern", theme: modern });
/** A slower download of an earlier choice must not undo the latest. */
let wanted: Look = "modern";

export const look = computed(() => loaded.value.look);
export const palette = computed(() => paletteOf(loaded.value.theme));

/** Until it has come, the last theme stays. */
export async function chooseTheme(chosen: Look): Promise<void> {
  wanted = chosen;
  const theme = await loadTheme(chosen);
  if (wanted === chosen && look.peek() !== chosen) loaded.value = { look: chosen, theme };
}

/** Gives the page around the board the theme's colours. */
export function colourPage(): void {
  const [root, { isDark, page }] = [document.documentElement, palette.value];
  Object.assign(root.dataset, { scheme: isDark ? "dark" : "light", look: look.value });
  root.removeAttribute("style");
  for (const [name, colour] of Object.entries(page ?? {})) root.style.setProperty(`--${name}`, colour);
  const background = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}
