package viewbundle_test

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/viewbundle"
)

// src/walls/compose.test.ts expects the same skies of the view.
func TestAListingHasTheColoursThatTheViewGivesIt(t *testing.T) {
	for id, sky := range map[string]string{"coy-014": "#43348c", "pino": "#9fd0f2", "cabaña 🌲": "#86cbd8"} {
		if svg, _ := viewbundle.Drawing(viewbundle.DrawingOf(id)); !strings.Contains(svg, "<stop stop-color='"+sky) {
			t.Errorf("the sky of %s is not %s: %.300s", id, sky, svg)
		}
	}
}

func TestEveryDrawingIsFinished(t *testing.T) {
	number := 0
	for svg, ok := viewbundle.Drawing(0); ok; svg, ok = viewbundle.Drawing(number) {
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.ContainsAny(svg, "{}") {
			t.Fatalf("drawing %d: %v: %s", number, err, svg)
		}
		number++
	}
	if number < 1000 {
		t.Errorf("there are only %d drawings", number)
	}
}
