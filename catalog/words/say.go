package words

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/feature/plural"
)

// Say words the message with a key. Its values come as pairs of a name and a value, which is a
// string, a number or a [Phrase]. A key with no message is returned as it is.
func (l Lang) Say(key string, values ...any) string {
	text, ok := l.text(key, values)
	if !ok {
		return key
	}
	if len(values) == 0 {
		return text
	}
	said := make([]byte, 0, 256) // on the stack, so that only the answer is allocated
	for {
		before, rest, found := strings.Cut(text, "{")
		said = append(said, before...)
		if !found {
			return string(said)
		}
		name, after, _ := strings.Cut(rest, "}")
		if value := valueOf(name, values); value != nil {
			said = append(said, l.word(value)...)
		} else {
			said = append(said, "{"+name+"}"...)
		}
		text = after
	}
}

// Count is [Lang.Say] for a message whose only value is its count, such as "3 noches".
func (l Lang) Count(key string, n int) string { return l.Say(key, "count", n) }

// Lookup returns a message that is optional, such as a region's own word for something.
func (l Lang) Lookup(key string) (string, bool) {
	m, ok := l.locale().messages[key]
	return m.text, ok
}

// Items returns a message that is a list, with a bar between its items.
func (l Lang) Items(key string) []string { return strings.Split(l.Say(key), "|") }

// And joins items as "a, b y c".
func (l Lang) And(items ...string) string { return l.join("list.and", items) }

// Or joins items as "a, b o c".
func (l Lang) Or(items ...string) string { return l.join("list.or", items) }

func (l Lang) join(key string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Say(key, "first", strings.Join(items[:last], ", "), "last", items[last])
}

// text finds a message, in the plural form that its values call for.
func (l Lang) text(key string, values []any) (string, bool) {
	loc := l.locale()
	m, ok := loc.messages[key]
	switch {
	case !ok && loc.fallback != "":
		return loc.fallback.text(key, values)
	case !ok:
		return "", false
	case m.forms == nil:
		return m.text, true
	}
	return cmp.Or(loc.form(m.forms, valueOf("count", values)), m.text), true
}

func (loc *locale) form(m *pluralForms, count any) string {
	var whole, digits, fraction int
	switch n := count.(type) {
	case int:
		whole = n
	case float64:
		whole, fraction = int(n), int(math.Round(n*10))%10
		digits = min(fraction, 1)
	}
	forms := [...]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many}
	return forms[plural.Cardinal.MatchPlural(loc.tag, max(whole, -whole), digits, digits, fraction, fraction)]
}

func valueOf(name string, values []any) any {
	for i := 0; i+1 < len(values); i += 2 {
		if key, _ := values[i].(string); key == name {
			return values[i+1]
		}
	}
	return nil
}

func (l Lang) word(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case int:
		return l.Fixed(int64(v), 0)
	case float64:
		return l.Number(v)
	case Phrase:
		return v.In(l)
	}
	return fmt.Sprint(value)
}
