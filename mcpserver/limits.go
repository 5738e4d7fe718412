package mcpserver

import (
	"fmt"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// Limits on what a client sends, on either transport. The SDK adds one on nesting, of 1,000 levels.
const (
	maxRequestBytes  = 1 << 20
	maxBatchCalls    = 16
	maxCallsInFlight = 256
)

// Limits on the bytes in flight over HTTP: each kind of costly request has a [lane].
const (
	largeBodyBytes  = 16 << 10
	maxLargeBodies  = 4
	maxLargeAnswers = 8 // the view, or a batch without it
	maxViewBatches  = 1
	maxPhotos       = 32

	maxLaneWait  = 10 * time.Second
	lanePatience = time.Second
)

// codeBusy is our own JSON-RPC error code. MCP wants those outside the reserved range.
const codeBusy = 503

var (
	errTooLarge = invalid("The request is over the limit of 1 MiB.")
	errBatch    = invalid(fmt.Sprintf("A batch must hold from 1 message to the limit of %d.", maxBatchCalls))
	errCrowded  = &jsonrpc.Error{Code: codeBusy, Message: "The server is at its limit of large requests and answers in flight. Try again in a moment."}
	errBusy     = &jsonrpc.Error{Code: codeBusy, Message: fmt.Sprintf("The server is at its limit of %d requests in flight. Try again in a moment.", maxCallsInFlight)}
)
