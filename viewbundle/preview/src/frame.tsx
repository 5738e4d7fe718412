import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../src/words.ts";
import { Bridge, type Scene } from "./bridge.ts";
import { type Outcome, startupFaults } from "./faults.ts";
import type { ViewResource } from "./server.ts";

interface Props extends Scene {
  outcome: Outcome | undefined;
  /** Every open bridge, so that the page can tear the views down before it removes them. */
  bridges: Set<Bridge>;
}

/** One tool call's view, inline or filling the chat. */
export function Frame(props: Props) {
  const { line, tool, switches, displayMode } = props;
  const [view, setView] = useState<ViewResource | Error>();
  const [height, setHeight] = useState(320);
  const [reloads, setReloads] = useState(0);
  useEffect(() => void line.server.view(tool).then(setView, setView), [line, tool]);

  if (view instanceof Error) return <p class="problem">{`${say("demo.noView")} ${view.message}`}</p>;
  const fullscreen = displayMode === "fullscreen";
  const start = [reloads, ...switches.fault.filter((fault) => startupFaults.includes(fault))].join();
  return (
    <div class="slot" style={{ height: `${Math.min(height, switches.maxHeight || height)}px` }}>
      <div class={fullscreen ? "frame fullscreen" : "frame"}>
        {view && (
          <Sandbox
            {...props}
            key={start}
            view={view}
            onHeight={(pixels) => fullscreen || setHeight(pixels)}
            onDelivered={() => switches.fault.includes("reload") && setReloads(1)}
          />
        )}
      </div>
    </div>
  );
}

interface SandboxProps extends Props {
  view: ViewResource;
  onHeight(height: number): void;
  onDelivered(): void;
}

/** One life of a view, from its HTML to its removal. */
function Sandbox(props: SandboxProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [bridge, setBridge] = useState<Bridge>();
  const [ready, setReady] = useState(false);

  useLayoutEffect(() => {
    if (!frame.current) return;
    const { view, bridges } = latest.current;
    const started = new Bridge(
      frame.current,
      view,
      () => latest.current,
      (height) => latest.current.onHeight(height),
    );
    const resizes = new ResizeObserver(() => started.updateContext());
    resizes.observe(frame.current);
    bridges.add(started);
    started.start();
    started.ready.then(() => setReady(true));
    setBridge(started);
    return () => {
      resizes.disconnect();
      bridges.delete(started);
      started.close();
    };
  }, []);

  useLayoutEffect(() => bridge?.updateContext());

  const ended = props.outcome !== undefined;
  useLayoutEffect(() => {
    const { outcome, onDelivered } = latest.current;
    if (ended && outcome) bridge?.deliver(outcome).then(onDelivered);
  }, [bridge, ended]);

  return (
    <iframe
      data-ready={ready}
      ref={frame}
      title={props.tool.title ?? props.tool.name}
      class={props.view.prefersBorder ? "bordered" : ""}
    />
  );
}
