import {
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import type { Storefront } from "../types.ts";

const root = document.documentElement;

/** Applies the fields that a host sent, and leaves the rest as they are. */
export function applyContext(context: McpUiHostContext) {
  const { theme, styles, displayMode, containerDimensions, safeAreaInsets: inset } = context;
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
  if (displayMode) root.dataset.mode = displayMode;
  if (inset) root.style.setProperty("--insets", `${inset.top}px ${inset.right}px ${inset.bottom}px ${inset.left}px`);
  if (containerDimensions) applySize(containerDimensions);
}

function applySize(size: { height?: number; maxHeight?: number; maxWidth?: number }) {
  const set = (name: string, pixels?: number) => root.style.setProperty(name, pixels ? `${pixels}px` : "");
  set("--host-height", size.height);
  set("--host-max-height", size.height ?? size.maxHeight);
  set("--host-max-width", size.maxWidth);
}

/** The storefront's name, as the latest result gave it. */
export let brand: string | undefined;

/** Takes the brand from any result that has it, since a host may have kept this page since before it changed. */
export function applyBrand({ storefront }: { storefront?: Storefront }) {
  if (!storefront) return;
  brand = storefront.name;
  // An empty value removes the property, which leaves the style sheet's own.
  root.style.setProperty("--accent", storefront.accent ?? "");
}
