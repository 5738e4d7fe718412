package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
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
		return nil, fmt.Errorf("not valid YAML or JSON (%s); indent with spaces, and put quotes around a value that holds : or #", fault.Redact(err.Error()))
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) && (err != nil || second.Content[0].ShortTag() != "!!null") {
		return nil, errors.New("there is more after the end of the settings; remove the --- between them")
	}
	var out bytes.Buffer
	err = writeYAMLNode(jsontext.NewEncoder(&out), document.Content[0], "")
	return out.Bytes(), err
}

// writeYAMLNode writes a node. keyComment is the comment on the line of its key.
func writeYAMLNode(out *jsontext.Encoder, node *yaml.Node, keyComment string) error {
	write := func(token jsontext.Token) error {
		err := out.WriteToken(token)
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return fmt.Errorf("line %d: %s is set twice; keep one", node.Line, fault.Quote(node.Value))
		} else if err != nil {
			return fmt.Errorf("line %d: a key must be a word", node.Line)
		}
		return nil
	}
	opening, closing := jsontext.BeginArray, jsontext.EndArray
	switch {
	case node.Kind == yaml.AliasNode:
		return fmt.Errorf("line %d: aliases (*name) are not read; write the value out", node.Line)
	case node.Kind == yaml.MappingNode:
		opening, closing = jsontext.BeginObject, jsontext.EndObject
	case node.ShortTag() == "!!null":
		// To YAML, `accent: #e4007c` is no value and a comment.
		if word, _, _ := strings.Cut(cmp.Or(node.LineComment, keyComment), " "); colour.MatchString(strings.ToLower(word)) {
			return write(jsontext.String(word))
		}
		return write(jsontext.Null)
	case node.Kind == yaml.ScalarNode:
		return write(jsontext.String(node.Value))
	}
	if err := write(opening); err != nil {
		return err
	}
	comment := ""
	for _, child := range node.Content {
		if err := writeYAMLNode(out, child, comment); err != nil {
			return err
		}
		comment = child.LineComment
	}
	return write(closing)
}
