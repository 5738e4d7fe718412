package words

// Phrase is anything that is worded only once the reader's language is known.
type Phrase interface {
	In(Lang) string
}

// Message is something to say to a reader who is not yet known. Its key is also its code.
type Message struct {
	Key    string
	Values []any // as for [Lang.Say]
}

// New returns a message.
func New(key string, values ...any) Message { return Message{key, values} }

// In words the message for a person: in plain words, with no name of a tool or an argument.
func (m Message) In(l Lang) string { return l.Say(m.Key, m.Values...) }

// ForModel words the message for a model, which is told what to send. That wording has the
// message's key with ".model" after it; with none, a model reads what a person does.
func (m Message) ForModel(l Lang) string {
	if _, ok := l.text(m.Key+".model", nil); ok {
		return l.Say(m.Key+".model", m.Values...)
	}
	return m.In(l)
}
