package mcpserver

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

var errNotJSON = &jsonrpc.Error{Code: jsonrpc.CodeParseError, Message: "The message is not valid JSON."}

// checkMessage holds what a client sent to the limits on size and batches. It returns the messages of
// a batch, or nil for a single message, which it leaves for the SDK to decode.
func checkMessage(message []byte) (batch []json.RawMessage, refusal *jsonrpc.Error) {
	switch {
	case len(message) > maxRequestBytes:
		return nil, errTooLarge
	case !bytes.HasPrefix(bytes.TrimSpace(message), []byte("[")):
		return nil, nil
	case json.Unmarshal(message, &batch) != nil: // the SDK would run a batch with a broken tail, uncounted
		return nil, errNotJSON
	case len(batch) == 0 || len(batch) > maxBatchCalls:
		return nil, errBatch
	}
	return batch, nil
}

// requestIn returns the call or notification in a message, or one with no method and no id if the
// SDK would read none there.
func requestIn(message []byte) *jsonrpc.Request {
	decoded, _ := jsonrpc.DecodeMessage(message)
	if req, ok := decoded.(*jsonrpc.Request); ok {
		return req
	}
	return new(jsonrpc.Request)
}

func invalid(reason string) *jsonrpc.Error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: reason}
}

// malformed returns the error for a message that the SDK cannot take, for the given reason.
func malformed(message []byte, reason string) *jsonrpc.Error {
	switch {
	case !json.Valid(message):
		return errNotJSON
	case !bytes.HasPrefix(bytes.TrimLeft(message, "[ \t\r\n"), []byte("{")):
		reason = "A JSON-RPC message is an object."
	}
	return invalid(reason)
}

// errorLine encodes the answer to a refused message. If its id cannot be read there is none:
// MCP, unlike plain JSON-RPC, allows no null id.
func errorLine(message []byte, err *jsonrpc.Error) []byte {
	var request struct{ ID json.RawMessage }
	var id string
	if json.Unmarshal(message, &request) == nil && len(request.ID) > 0 && bytes.ContainsAny(request.ID[:1], `"-0123456789`) {
		id = `"id":` + string(request.ID) + ","
	}
	return fmt.Appendf(nil, `{"jsonrpc":"2.0",%s"error":%s}`+"\n", id, mustEncode(err))
}

func mustEncode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
