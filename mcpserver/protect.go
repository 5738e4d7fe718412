package mcpserver

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// protect bounds the calls in flight, counting each of a batch, and makes a panic cost one call.
func (e *Endpoint) protect() mcp.Middleware {
	inFlight := make(chan struct{}, maxCallsInFlight)
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (res mcp.Result, err error) {
			select {
			case inFlight <- struct{}{}:
				defer func() { <-inFlight }()
			default:
				return nil, errBusy
			}
			defer func() {
				if cause := recover(); cause != nil {
					logPanic(e.logger, method, cause)
					res, err = nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: shop.Internal.Error()}
				}
			}()
			growStack(0)
			return next(ctx, method, req)
		}
	}
}

// growStack gives a call's goroutine, while its stack is still shallow, the room that a tool needs. The
// runtime would otherwise copy the stack again from deep inside, for 3% of a search's CPU.
//
//go:noinline
func growStack(i int) byte {
	var room [9 << 10]byte
	return room[i]
}

// logPanic leaves out the panic's value, which could quote a request, unless the runtime wrote it.
func logPanic(logger *slog.Logger, method string, cause any) {
	what := fmt.Sprintf("%T", cause)
	if err, ok := cause.(runtime.Error); ok {
		what = err.Error()
	}
	logger.Error("recovered from a panic", "method", method, "panic", what, "stack", string(debug.Stack()))
}

// warningsOnly returns the logger for the SDK, which writes several Info lines a request. Its
// attributes are dropped too, because they can quote what a client sent.
func warningsOnly(logger *slog.Logger) *slog.Logger { return slog.New(sdkHandler{logger.Handler()}) }

type sdkHandler struct{ slog.Handler }

func (h sdkHandler) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

func (h sdkHandler) Handle(ctx context.Context, r slog.Record) error {
	return h.Handler.Handle(ctx, slog.NewRecord(r.Time, r.Level, "mcp: "+r.Message, r.PC))
}

func (h sdkHandler) WithAttrs([]slog.Attr) slog.Handler { return h }
