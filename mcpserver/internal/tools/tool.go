// Package tools offers a shop over MCP: its tools, one short file each, and its view.
package tools

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// all lists every tool. To add one, write its file and name it here.
var all = []*tool{
	searchTool, detailTool, compareTool, summaryTool,
	startBookingTool, getBookingTool, cancelBookingTool, ownBookingTool,
	contentTool, calendarTool, mapTool,
}

// tool is everything that is particular to one tool.
type tool struct {
	name, title string
	describe    func(*shop.Edition) string
	appOnly     bool // hidden from the model; it must still be harmless, as anyone can call it
	noView      bool // its result is for the model alone
	writes      bool
	idempotent  bool          // of a tool that writes
	params      []args.Param  // besides args.Lang
	result      result.Result // a zero value of the type that run returns
	// run reads its arguments, returns in.Err() if there is one, and answers.
	run func(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error)
}

// fixed is a description that is the same for every catalog.
func fixed(description string) func(*shop.Edition) string {
	return func(*shop.Edition) string { return description }
}

// meta says who may call the tool, and what shows its result. Each key but "ui" repeats a part of it
// for hosts that read no other.
func (t *tool) meta() mcp.Meta {
	switch {
	case t.noView:
		return mcp.Meta{"ui": map[string]any{"visibility": []string{"model"}}}
	case t.appOnly:
		return mcp.Meta{
			"ui":                      map[string]any{"visibility": []string{"app"}},
			"openai/visibility":       "private",
			"openai/widgetAccessible": true,
		}
	}
	return mcp.Meta{
		"ui":                      map[string]any{"resourceUri": ViewURI, "visibility": []string{"model", "app"}},
		"ui/resourceUri":          ViewURI,
		"openai/outputTemplate":   ViewURI,
		"openai/widgetAccessible": true,
	}
}

func (t *tool) define(e *shop.Edition) *mcp.Tool {
	return &mcp.Tool{
		Meta:         t.meta(),
		Name:         t.name,
		Title:        t.title,
		Description:  t.describe(e),
		InputSchema:  encoded(args.Schema(t.params)),
		OutputSchema: encoded(result.Schema(t.result)),
		Annotations: &mcp.ToolAnnotations{
			Title:           t.title,
			ReadOnlyHint:    !t.writes,
			IdempotentHint:  !t.writes || t.idempotent,
			DestructiveHint: new(false),
			OpenWorldHint:   new(false),
		},
	}
}

// encoded spares each listing of the tools the encoding of a schema.
func encoded(schema *jsonschema.Schema) json.RawMessage {
	data, _ := schema.MarshalJSON() // the schemas are fixed, and a test reads every one
	return data
}

// handler adapts a tool to the SDK's untyped handler. The typed one would refuse arguments as
// models send them, and spend half of a call on validating output that tests already check.
func (t *tool) handler(s *shop.Shop) mcp.ToolHandler {
	return func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		in := args.Read(req.Params.Arguments, t.params)
		v := s.Visit(in.Lang)
		out, err := t.run(ctx, v, in)
		if err != nil {
			return t.failure(v, err), nil
		}
		text, structured, err := result.Render(out, v.Lang)
		if err != nil {
			return t.failure(v, err), nil
		}
		res := &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}, StructuredContent: structured}
		if !t.appOnly && !t.noView {
			res.Meta = mcp.Meta{holderKey: rand.Text()}
		}
		return res, nil
	}
}

// refusalKey is where, in the _meta of a failed call, the view finds what to tell the traveller.
// It cannot go in structuredContent, which clients check against the output schema.
const refusalKey = "storefront-mcp/refusal"

func (t *tool) failure(v *shop.Visit, err error) *mcp.CallToolResult {
	refusal := v.Refusal(t.name, err)
	text := refusal.ForModel(v.Lang)
	if advised, ok := errors.AsType[shop.Advised](err); ok {
		text += " " + advised.Advice
	}
	return &mcp.CallToolResult{
		Meta:    mcp.Meta{refusalKey: map[string]string{"code": refusal.Code(), "message": refusal.In(v.Lang)}},
		IsError: true,
		Content: []mcp.Content{&mcp.TextContent{Text: text}},
	}
}
