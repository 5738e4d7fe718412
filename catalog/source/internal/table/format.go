package table

// Format is what the first bytes of a file say that it is.
type Format string

// The formats, each as the bytes that it starts with. Any other file is taken for text.
const (
	Text        Format = ""
	Gzip        Format = "\x1f\x8b"
	Zip         Format = "PK\x03\x04"
	OldWorkbook Format = "\xd0\xcf\x11\xe0"
	PDF         Format = "%PDF"
)

// Format returns that of the file as it is stored.
func (f File) Format() Format {
	for _, format := range [...]Format{Gzip, Zip, OldWorkbook, PDF} {
		if f.StartsWith(string(format)) {
			return format
		}
	}
	return Text
}
