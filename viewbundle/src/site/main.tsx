// The website's script. Every page is whole without it: it adds the view's date picker, gallery and maps.
import { render } from "preact";
import { AreaMap } from "../map/AreaMap.tsx";
import { reachShopBy } from "../shop/tools.ts";
import { type Language, speak } from "../words.ts";
import { callTool } from "./mcp.ts";
import { addLightbox, replaceBrokenPhotos } from "./photos.tsx";
import { SearchMap } from "./SearchMap.tsx";
import { YourStay } from "./YourStay.tsx";
import "./styles/index.css";

const words = document.querySelector<HTMLMetaElement>("meta[name=words]")?.content ?? "";
speak((await (await fetch(words)).json()) as Language);
reachShopBy(callTool);
replaceBrokenPhotos();

const map = document.getElementById("map");
if (map) render(<SearchMap args={JSON.parse(map.dataset.search ?? "{}")} />, map);

const [stay, area] = [document.getElementById("stay"), document.getElementById("area")];
if (stay && area) {
  const { listing: id = "", trip = "{}" } = stay.dataset;
  render(<YourStay id={id} {...JSON.parse(trip)} />, stay.appendChild(document.createElement("div")));
  whenNear(area, () => render(<AreaMap id={id} />, area));
  addLightbox(id);
}

/** Waits until the reader has nearly scrolled to an element, or past it, so that the first view does not pay for it. */
function whenNear(element: Element, act: () => void) {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      act();
    },
    { rootMargin: "100000px 0px 400px" },
  );
  watcher.observe(element);
}
