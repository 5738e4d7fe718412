package source

import _ "embed"

// ExampleWorkbook is the example sheet of the docs as an .xlsx file, for a manager to start from.
// TestExampleWorkbook builds it.
//
//go:embed example.xlsx
var ExampleWorkbook string
