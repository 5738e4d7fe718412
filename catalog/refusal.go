package catalog

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Refusal is an error that its cause can be told about. Its message has a wording for a person,
// [words.Message.In], and one for a model, [words.Message.ForModel].
type Refusal struct{ words.Message }

const refusalPrefix = "refusal."

// Refuse returns a refusal with the message of a key that starts with "refusal.", and its values.
func Refuse(key string, values ...any) *Refusal { return &Refusal{words.New(key, values...)} }

// Code names the kind of refusal for a program, such as "minNights".
func (r *Refusal) Code() string { return strings.TrimPrefix(r.Key, refusalPrefix) }

// Is makes refusals with the same code equal for [errors.Is], whatever their values.
func (r *Refusal) Is(target error) bool {
	other, ok := target.(*Refusal)
	return ok && other.Key == r.Key
}

func (r *Refusal) Error() string { return r.ForModel(words.English) }
