// Package page hands data to a built page.
package page

import (
	"encoding/json"
	"strings"
)

// WithSettings puts settings in a page's head, as the JSON that src/settings.ts reads.
func WithSettings(html string, settings any) string {
	data, err := json.Marshal(settings) // it escapes "<", so no text can end the element
	if err != nil {
		panic("viewbundle: the settings are not JSON: " + err.Error())
	}
	return strings.Replace(html, "</head>", `<script type="application/json" id="settings">`+string(data)+"</script>\n</head>", 1)
}
