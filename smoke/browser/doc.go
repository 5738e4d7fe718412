// Package browser tests the storefront as a traveller meets it: the real
// binary's demo page, the view inside it and the pay page, in Chromium. The
// main flow also runs in Firefox (firefox-esr or firefox, over WebDriver BiDi).
//
// The Chromium is the one that STOREFRONT_TEST_BROWSER names, or else an
// installed Chrome or Chromium; none is ever downloaded. The accessibility
// checks also need axe-core, which `npm ci` installs in viewbundle. Tests skip
// when what they need is missing, unless CI=true.
//
// To redraw the pictures in docs/images:
//
//	go test ./smoke/browser -run Pictures -pictures
package browser
