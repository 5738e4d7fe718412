import { useRef } from "preact/hooks";

/** Looks dx pixels further right and dy further down, and magnifies by a factor. */
export type Move = (dx: number, dy: number, factor?: number) => void;

const keys: Record<string, Parameters<Move>> = {
  ArrowLeft: [-80, 0],
  ArrowRight: [80, 0],
  ArrowUp: [0, -80],
  ArrowDown: [0, 80],
  "+": [0, 0, 2],
  "-": [0, 0, 0.5],
};

/** Magnifies by a factor, keeping still the point under the pointer. */
function zoomAt(event: MouseEvent, factor: number): Parameters<Move> {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const share = 1 - 1 / factor;
  return [(event.clientX - left - width / 2) * share, (event.clientY - top - height / 2) * share, factor];
}

const isOnButton = (event: Event) => (event.target as Element).closest("button");

/** Handlers for dragging, pinching, the wheel, a double click and the keyboard. */
export function useGestures(move: Move) {
  const pointers = useRef(new Map<number, PointerEvent>()).current;
  const apart = (a: PointerEvent, b: PointerEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  const lift = (event: PointerEvent) => pointers.delete(event.pointerId);
  return {
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || isOnButton(event)) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
    },
    onPointerMove(event: PointerEvent) {
      const before = pointers.get(event.pointerId);
      if (!before) return;
      const other = [...pointers.values()].find((pointer) => pointer !== before);
      pointers.set(event.pointerId, event);
      move(
        (before.clientX - event.clientX) / pointers.size,
        (before.clientY - event.clientY) / pointers.size,
        other && apart(event, other) / apart(before, other),
      );
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      // Some browsers count lines, and a pinch on a touchpad comes as small steps with the control key.
      const pixels = event.deltaY * (event.deltaMode ? 33 : event.ctrlKey ? 4 : 1);
      move(...zoomAt(event, 2 ** Math.max(-1, Math.min(1, -pixels / 200))));
    },
    onDblClick(event: MouseEvent) {
      if (!isOnButton(event)) move(...zoomAt(event, event.shiftKey ? 0.5 : 2));
    },
    onKeyDown(event: KeyboardEvent) {
      const step = keys[event.key];
      if (!step || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(...step);
    },
  };
}
