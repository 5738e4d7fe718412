package value

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// KindOfPlace reads a type, also from a phrase such as "Private room in rental unit" or "Entire loft".
func KindOfPlace(text string) catalog.Type {
	if len(text) > vocab.MaxHeaderBytes {
		return ""
	}
	if t, ok := catalog.ParseType(text); ok {
		return t
	}
	text, _, _ = strings.Cut(text, "(")
	words := catalog.Words(text)
	parse := func(words []string) catalog.Type {
		t, _ := catalog.ParseType(strings.Join(words, " "))
		return t
	}
	if at := slices.IndexFunc(words, func(w string) bool { return w == "in" || w == "en" }); at > 0 {
		part, building := KindOfPlace(strings.Join(words[:at], " ")), parse(words[at+1:])
		if part == catalog.Room && at == 1 && building == catalog.Hotel {
			return catalog.Hotel
		}
		return part
	}
	// "Depto 2 recámaras", "Casa con alberca". A room is left alone, since the rest may say that it is shared.
	if at := slices.IndexFunc(words, startsDetail); at > 0 {
		if t := KindOfPlace(strings.Join(words[:at], " ")); t != catalog.Room {
			return t
		}
	}
	rest := slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		return slices.Contains([]string{"entire", "whole", "entero", "entera", "completo", "completa"}, w)
	})
	switch {
	case len(rest) == len(words):
		return parse(words)
	case len(rest) > 0 && (rest[len(rest)-1] == "home" || rest[len(rest)-1] == "house") && rest[0] != "vacation":
		return catalog.House
	}
	return cmp.Or(parse(rest), catalog.Entire)
}

func startsDetail(word string) bool {
	return vocab.IsDigit(rune(word[0])) || slices.Contains([]string{"con", "para", "with", "for"}, word)
}

// CombineTypes lets the kind of building refine what is let, but never turn a room into a house.
func CombineTypes(let, building catalog.Type, buildingText string) catalog.Type {
	switch {
	case let == "":
		return building
	case let != catalog.Entire:
		return let
	case building == catalog.Apartment, building == catalog.Loft, building == catalog.Studio, building == catalog.House:
		return building
	case strings.EqualFold(buildingText, "Entire home"): // Airbnb's name for a house, when beside a room type
		return catalog.House
	}
	return let
}
