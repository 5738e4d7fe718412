import {
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import type { Storefront } from "../types.ts";

const root = document.documentElement;

/** Applies the fields that a host sent, and leaves the rest as they are. */
export function applyContext({ theme, styles, displayMode, safeAreaInsets: inset }: McpUiHostContext) {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
  if (displayMode) root.dataset.mode = displayMode;
  if (inset) document.body.style.padding = `${inset.top}px ${inset.right}px ${inset.bottom}px ${inset.left}px`;
}

/** The storefront's name, as the latest result gave it. */
export let brand: string | undefined;

export function applyBrand({ name, accent }: Storefront) {
  brand = name;
  // An empty value removes the property, which leaves the style sheet's own.
  root.style.setProperty("--accent", accent ?? "");
}
