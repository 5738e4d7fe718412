import { useCallback, useState } from "preact/hooks";
import type { Size } from "./camera.ts";

/** Returns a ref for an element, and that element's size once it has one. */
export function useSize() {
  const [size, setSize] = useState<Size>();
  const ref = useCallback((element: HTMLElement | null) => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
