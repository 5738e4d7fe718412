import { icons } from "./icons.ts";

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
