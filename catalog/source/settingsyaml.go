package source

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// yamlToJSON rewrites a YAML document with every value as the text that was typed, so that an
// id of 007 or a name of "No" survives.
func yamlToJSON(text []byte) ([]byte, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(&document)
	if errors.Is(err, io.EOF) { // only comments
		return []byte("{}"), nil
	}
	if err != nil {
		return nil, fault.Refuse("not-yaml", "detail", fault.Redact(err.Error()))
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) && (err != nil || second.Content[0].ShortTag() != "!!null") {
		return nil, fault.Refuse("more-after-settings")
	}
	var out bytes.Buffer
	err = writeYAMLNode(jsontext.NewEncoder(&out), document.Content[0], &document)
	return out.Bytes(), err
}

// writeYAMLNode writes a node. key is the node that names it, or its list.
func writeYAMLNode(out *jsontext.Encoder, node, key *yaml.Node) error {
	write := func(token jsontext.Token) error {
		err := out.WriteToken(token)
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return fault.AtLine(node.Line, fault.Refuse("set-twice", "key", fault.Quote(node.Value)))
		} else if err != nil {
			return fault.AtLine(node.Line, fault.Refuse("key-not-a-word"))
		}
		return nil
	}
	opening, closing := jsontext.BeginArray, jsontext.EndArray
	switch {
	case node.Kind == yaml.AliasNode:
		return fault.AtLine(node.Line, fault.Refuse("alias"))
	case node.Kind == yaml.MappingNode:
		opening, closing = jsontext.BeginObject, jsontext.EndObject
	case node.ShortTag() == "!!null":
		// To YAML, `accent: #e4007c` is no value and a comment.
		if word, _, _ := strings.Cut(cmp.Or(node.LineComment, key.LineComment), " "); colour.MatchString(strings.ToLower(word)) {
			return write(jsontext.String(word))
		}
		if node.Value == "" && out.StackDepth() > 0 { // as when the file was cut short
			return fault.AtLine(node.Line, fault.Refuse("no-value", "key", fault.Quote(key.Value)))
		}
		return write(jsontext.Null)
	case node.Kind == yaml.ScalarNode:
		return write(jsontext.String(node.Value))
	}
	if err := write(opening); err != nil {
		return err
	}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode {
			key = node.Content[i-i%2]
		}
		if err := writeYAMLNode(out, child, key); err != nil {
			return err
		}
	}
	return write(closing)
}
