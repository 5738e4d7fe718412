package mail

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

func TestParseServer(t *testing.T) {
	for address, parts := range map[string]string{
		"smtp://u:p@mail.example.org":                      "u p mail.example.org 587",
		" SMTPS://u:p@Mail.Example.org/\n":                 "u p mail.example.org 465 tls",
		"smtp://u:p@mail.example.org:465":                  "u p mail.example.org 465 tls",
		"smtp://me@example.org:a+b/c=d@e:?#@h.example:25":  "me@example.org a+b/c=d@e:?# h.example 25",
		"smtp://me%40example.org:a%2Bb+%2F%25@h.example:1": "me@example.org a+b+/% h.example 1",
		"smtp://u:100%@h.example":                          "u 100% h.example 587",
		"smtp://u:abcd efgh@h.example":                     "u abcd efgh h.example 587",
		"smtp://localhost:1025":                            "  localhost 1025 loopback",
		"smtp://[::1]:1025":                                "  ::1 1025 loopback",
		"smtp://localhost.example.org":                     "  localhost.example.org 587",
		"smtp://u:p@127.0.0.1@h.example":                   "u p@127.0.0.1 h.example 587",
	} {
		s, err := ParseServer(address)
		if err != nil {
			t.Errorf("%q: %v", address, err)
			continue
		}
		got := fmt.Sprintf("%s %s %s %d", s.user, s.password, s.host, s.port)
		if s.implicitTLS {
			got += " tls"
		}
		if s.loopback {
			got += " loopback"
		}
		want(t, got, parts)
	}
}

func TestABadAddressIsNotQuoted(t *testing.T) {
	for _, address := range []string{
		"", "SECRET", "u:SECRET@h.example", "https://u:SECRET@h.example:443", "smtp://u:SECRET", "smtp://u:SECRET@", "smtp://SECRET@h.example",
		"smtp://u:SECRET@h.example:99999", "smtp://u:SECRET@h.example:0", "smtp://h.example?password=SECRET", "smtp://u:p@h.example/SECRET",
	} {
		if _, err := ParseServer(address); err == nil || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func FuzzParseServer(f *testing.F) {
	f.Add("a+b/c=d@e:%41")
	f.Add("smtp://[")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = ParseServer(text)
		spellings := []string{url.PathEscape(text)}
		if !strings.Contains(text, "%") {
			spellings = append(spellings, text)
		}
		for _, written := range spellings {
			s, err := ParseServer("smtp://u:" + written + "@h.example")
			if text != "" && (err != nil || s.password != text || fmt.Sprintf("%v %+v", s, s) != "h.example h.example") {
				t.Errorf("%q: got %v, %v", written, s, err)
			}
		}
	})
}
