package args

import (
	"encoding/json"
	"net/url"
)

// ReadQuery reads the arguments in an address, where a list repeats its name. It passes over any
// other name, since links pick those up as they are shared.
func ReadQuery(query url.Values, params []Param) *Reader {
	given := map[string]any{}
	for _, p := range params {
		if values := query[p.Name]; p.Type == "array" && len(values) > 1 {
			given[p.Name] = values
		} else if len(values) > 0 {
			given[p.Name] = values[0]
		}
	}
	raw, _ := json.Marshal(given) // text always encodes
	return Read(raw, params)
}
