import { render } from "preact";
import { Button } from "../parts/Button.tsx";
import { Gallery } from "../parts/Gallery.tsx";
import { say } from "../words.ts";

/** A photo that fails gives way to the next in its gallery or, as a last resort, to the listing's drawing. */
export function replaceBrokenPhotos() {
  for (const image of document.querySelectorAll<HTMLImageElement>("img[referrerpolicy]")) {
    if (image.complete && image.currentSrc && image.naturalWidth === 0) replace(image);
    else image.addEventListener("error", () => replace(image), { once: true });
  }
}

function replace(image: HTMLImageElement) {
  const gallery = image.closest(".photos section");
  if (gallery) {
    image.parentElement?.remove();
    document.querySelector(".photos > button")?.replaceChildren(say("view.photos")); // its count is no longer true
    if (gallery.childElementCount > 0) return;
    const picture = Object.assign(document.createElement("span"), { className: "picture" });
    picture.append(image);
    gallery.parentElement?.replaceChildren(picture);
  }
  image.alt = "";
  image.removeAttribute("srcset");
  image.src = image.closest<HTMLElement>("[data-drawing]")?.dataset.drawing ?? "";
  const label = Object.assign(document.createElement("span"), { className: "drawn", textContent: say("view.drawing") });
  image.closest(".picture")?.append(label);
}

/** Opens the view's gallery over the page, from the photo that was clicked. */
export function addLightbox(id: string) {
  const photos = document.querySelector(".photos");
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = say("view.photos");
  dialog.addEventListener("close", () => render(null, dialog));
  photos?.addEventListener("click", (event) => {
    const links = [...photos.querySelectorAll("a")];
    const clicked = (event.target as Element).closest("a, button");
    if (!clicked) return;
    event.preventDefault();
    const first = Math.max(links.indexOf(clicked as HTMLAnchorElement), 0);
    render(
      <>
        <Button icon="close" label={say("view.back")} onClick={() => dialog.close()} />
        <Gallery id={id} photos={[...links.slice(first), ...links.slice(0, first)].map((link) => link.href)} />
      </>,
      dialog,
    );
    dialog.showModal();
  });
}
