package mcpserver

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// firstTypedProtocol is the first protocol version whose results state their type.
const firstTypedProtocol = "2026-07-28"

// flatten restates the two results that are large or frequent as plain structs. The SDK's own
// types nest custom marshalers, and encoding/json scans the whole output again at each level.
// Without this, reading the view takes 2.5 times the CPU and a search a quarter more
// (BenchmarkFlatten). The SDK still builds, checks and sends the result; a test holds the two
// encodings equal.
func flatten(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		res, err := next(ctx, method, req)
		if err != nil {
			return nil, err
		}
		switch res := res.(type) {
		case *mcp.CallToolResult:
			flat := &flatToolResult{flatBase: baseOf(req, res), StructuredContent: res.StructuredContent, IsError: res.IsError}
			for _, content := range res.Content {
				text, ok := content.(*mcp.TextContent)
				if !ok {
					return res, nil
				}
				flat.Content = append(flat.Content, flatText{"text", text.Text})
			}
			return flat, nil
		case *mcp.ReadResourceResult:
			flat := &flatResourceResult{flatBase: baseOf(req, res), Cacheable: res.Cacheable}
			for _, contents := range res.Contents {
				flat.Contents = append(flat.Contents, flatContents(*contents))
			}
			return flat, nil
		}
		return res, nil
	}
}

type flatBase struct {
	mcp.ResultBase
	ResultType string `json:"resultType,omitempty"`
}

func baseOf(req mcp.Request, res mcp.Result) flatBase {
	base := flatBase{ResultBase: mcp.ResultBase{Meta: res.GetMeta()}}
	if req, ok := req.(interface{ ProtocolVersion() string }); ok && req.ProtocolVersion() >= firstTypedProtocol {
		base.ResultType = "complete"
	}
	return base
}

type flatToolResult struct {
	flatBase
	Content           []flatText `json:"content"`
	StructuredContent any        `json:"structuredContent,omitempty"`
	IsError           bool       `json:"isError,omitempty"`
}

type flatText struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

type flatResourceResult struct {
	flatBase
	mcp.Cacheable
	Contents []flatContents `json:"contents"`
}

// flatContents has the fields of the SDK's type without its marshaler.
type flatContents mcp.ResourceContents
