package browser

import (
	"fmt"
	"strings"
	"testing"
)

// pictures waits until each card shows a "photo" that has loaded, or only its drawn "wall".
func (d *demo) pictures(want ...string) {
	d.t.Helper()
	d.view.awaitTrue(fmt.Sprintf(`[...document.querySelectorAll(".card .picture")].map(picture => {
		const image = picture.querySelector("img");
		if (picture.querySelector("svg")) return !image && picture.innerText === "Ilustración" && "wall";
		return image.naturalWidth > 0 && image.checkVisibility({opacityProperty: true}) && "photo";
	}).join() === %q`, strings.Join(want, ",")))
}

func TestPhotosAndBrokenPhotos(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.pictures("photo", "wall", "photo")

	d.view.push(pine)
	d.view.push("Foto siguiente")
	// One of the four is broken, and drops out.
	d.view.see("2 / 3")
	d.view.awaitTrue(`[...document.images].every(image => !image.src.includes("missing"))`)
}

func TestOperatorsBrandAndCheckout(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("get_listing_detail", arguments{"id": "mirador", "checkIn": day(1), "checkOut": day(4), "guests": 2}))
	d.chat.find("heading", lakeName)
	d.view.see(lakeName, "aquí no se aparta nada")
	d.view.awaitTrue(`getComputedStyle(document.querySelector("button.primary")).backgroundColor === "rgb(10, 110, 92)"`)

	checkout := d.popup(func() { d.view.push("Reservar") })
	checkout.see("The operator's checkout")
	want := d.site + "/book?unit=mirador&in=" + day(1) + "&out=" + day(4) + "&guests=2"
	if got := value[string](checkout, "location.href"); got != want {
		t.Errorf("Reservar opened %s, want %s", got, want)
	}
	checkout.awaitTrue("opener === null")
	if calls := d.calls("start_mock_booking"); len(calls) > 0 {
		t.Errorf("the view tried to hold %v", calls)
	}
	for _, doc := range []document{d.chat, d.view} {
		doc.awaitTrue(`!/Vidriera|Ciudad de México/.test(document.body.innerText)`)
	}
}

func TestListingTextStaysText(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	staysText := func(doc document) {
		t.Helper()
		doc.see("<x-mark onclick=alert(1)> {{7*7}}")
		doc.awaitTrue(`!document.querySelector("x-mark")`)
	}
	d.open(calling("search_listings", arguments{"type": "apartment"}))
	staysText(d.view)
	staysText(d.chat)
	d.view.push("Comparar")
	d.on("compare")
	staysText(d.view)
	d.view.push(markup)
	d.on("detail")
	staysText(d.view)
	address := d.reserve()
	staysText(d.view)
	staysText(d.follow(address))

	d.chat.click("radio", "Solo texto")
	d.chat.awaitTrue(`document.querySelector(".answer").textContent.includes("<x-mark")`)
	staysText(d.chat)
}
