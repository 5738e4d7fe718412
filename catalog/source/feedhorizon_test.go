package source

import (
	"bytes"
	"testing"
)

func TestFeedHorizonIsReadAndExported(t *testing.T) {
	o := Options{Catalog: write(t, "a.csv", cleanCSV), Currency: "MXN", Settings: write(t, "s.yaml", "feedHorizonDays: 540\n")}
	c, _ := mustLoad(t, o)
	var exported bytes.Buffer
	if err := Export(&exported, c); err != nil {
		t.Fatal(err)
	}
	again, _ := mustLoad(t, Options{Catalog: write(t, "a.json", exported.String())})
	same(t, 540, again.Meta.FeedHorizonDays)

	for _, days := range []string{"0", "-1", "soon", "99999"} {
		o.Settings = write(t, "s.yaml", "feedHorizonDays: "+days+"\n")
		if _, _, err := Load(t.Context(), o); err == nil {
			t.Errorf("%s days were accepted", days)
		}
	}
}
