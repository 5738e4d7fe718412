package ical

import (
	"bytes"
	"slices"
	"strings"

	ics "github.com/arran4/golang-ical"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxDepth     = 8   // real calendars nest three deep
	maxHeadBytes = 512 // of a line's name and parameters, whose parsing cost is quadratic
)

// component is what lies between a BEGIN line and its END.
type component struct {
	name       string
	properties []property
	children   []*component
	damaged    bool // a line that matters could not be read
	reserved   bool // all that is kept of its summary
}

// property is a content line. Names are in upper case.
type property struct {
	name, value string
	params      map[string]string
}

// matters reports whether a property bears on dates. The others are never parsed or kept, so
// a fault in an event's text spoils nothing and a guest's name goes nowhere.
func matters(name string) bool {
	switch name {
	case "DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID", "UID", "SEQUENCE", "STATUS",
		"TZID", "TZOFFSETFROM", "TZOFFSETTO", "X-WR-TIMEZONE", "X-MICROSOFT-CDO-ALLDAYEVENT":
		return true
	}
	return false
}

// readCalendars returns the VCALENDAR components of a feed. The library unfolds and splits the
// lines, but its own tree is of no use here: it takes a file cut short for a complete one.
func readCalendars(data []byte) ([]*component, error) {
	var (
		root  component
		open  = []*component{&root}
		lines = ics.NewCalendarStream(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
	)
	for {
		raw, _, _ := lines.ReadLine() // reading from memory fails only at the end
		if raw == nil {
			break
		}
		line := strings.TrimSpace(string(*raw))
		rest := strings.TrimLeftFunc(line, isNameRune)
		name, current := strings.ToUpper(line[:len(line)-len(rest)]), open[len(open)-1]
		switch {
		case line == "":
		case len(root.children) == 0 && line[0] == '<':
			return nil, errWebPage
		case len(root.children) == 0 && !strings.EqualFold(line, "BEGIN:VCALENDAR"):
			return nil, errNotCalendar
		case name == "BEGIN" && strings.HasPrefix(rest, ":"):
			child := &component{name: strings.ToUpper(strings.TrimSpace(rest[1:]))}
			if len(open) > maxDepth || (child.name == "VCALENDAR") != (current == &root) || child.name == "VEVENT" && current.name != "VCALENDAR" {
				return nil, errMalformed
			}
			current.children = append(current.children, child)
			open = append(open, child)
		case name == "END" && strings.HasPrefix(rest, ":"):
			if current == &root || !strings.EqualFold(strings.TrimSpace(rest[1:]), current.name) {
				return nil, errMalformed
			}
			open = open[:len(open)-1]
		case name == "SUMMARY":
			current.reserved = saysReserved(rest)
		case matters(name):
			current.add(name, line)
		}
	}
	switch {
	case len(root.children) == 0:
		return nil, errEmpty
	case len(open) > 1:
		return nil, errCutShort
	}
	return root.children, nil
}

func isNameRune(r rune) bool {
	return r == '-' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' || '0' <= r && r <= '9'
}

func (c *component) add(name, line string) {
	// A list of dates can be long, but has no colon: only what comes before it needs parsing.
	head := strings.LastIndexByte(line, ':') + 1
	if head > maxHeadBytes {
		c.damaged = true
		return
	}
	parsed, err := ics.ParseProperty(ics.ContentLine(line[:head]))
	if err != nil || parsed == nil {
		c.damaged = true
		return
	}
	p := property{name: name, value: strings.TrimSpace(parsed.Value + line[head:]), params: map[string]string{}}
	for key, values := range parsed.ICalParameters {
		p.params[strings.ToUpper(key)] = strings.Join(values, ",")
	}
	c.properties = append(c.properties, p)
}

// all returns the properties with a name.
func (c *component) all(name string) []property {
	var found []property
	for _, p := range c.properties {
		if p.name == name {
			found = append(found, p)
		}
	}
	return found
}

// first returns the first property with a name, or the zero property.
func (c *component) first(name string) property {
	if i := slices.IndexFunc(c.properties, func(p property) bool { return p.name == name }); i >= 0 {
		return c.properties[i]
	}
	return property{}
}

func (p property) present() bool { return p.name != "" }

// list returns the items of a value that is a list.
func (p property) list() []string {
	return strings.FieldsFunc(p.value, func(r rune) bool { return r == ',' || r == ' ' })
}
