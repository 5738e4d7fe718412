package viewbundle_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/viewbundle"
)

var view = viewbundle.HTML(viewbundle.Settings{})

func TestFitsItsBudget(t *testing.T) {
	const budget = 335_000 // which leaves room in 360,000 for the messages
	if size := len(view); size > budget {
		t.Errorf("the view has %d bytes, want at most %d", size, budget)
	}
}

func TestSettingsStayData(t *testing.T) {
	got := viewbundle.HTML(viewbundle.Settings{Name: "</script><b>"})
	if want := `id="settings">{"name":"\u003c/script\u003e\u003cb\u003e","languages":null}</script>`; !strings.Contains(got, want) {
		t.Errorf("the view lacks %s", want)
	}
}

func TestHasWhatHostsNeed(t *testing.T) {
	// Some hosts inject their policy after the first <head>, and keep a frame
	// hidden while it has no height.
	start := regexp.MustCompile(`^<!doctype html>\s*<html[^>]*>\s*<head>`)
	if !start.MatchString(view) {
		t.Errorf("the view does not match %s", start)
	}
	for _, want := range []string{`<meta name="color-scheme"`, `aria-busy="true"`} {
		if !strings.Contains(view, want) {
			t.Errorf("the view lacks %s", want)
		}
	}
}

func TestIsSelfContainedAndUnbranded(t *testing.T) {
	for _, pattern := range []string{
		`<(script|img)[^>]* src=`, `<link `, `@import`, `@font-face`,
		`(?i)vidriera`, `(?i)mexico city|ciudad de m|cdmx`,
	} {
		if found := regexp.MustCompile(pattern).FindString(view); found != "" {
			t.Errorf("the view contains %q", found)
		}
	}
}
