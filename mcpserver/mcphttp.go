package mcpserver

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
)

// mcpHandler serves /mcp. It holds each request to the limits before the SDK sees it.
type mcpHandler struct {
	sdk http.Handler
	// An ordinary call takes no lane, so nothing that fills one delays it.
	largeBodies, largeAnswers, viewBatches *lane
}

func (s *Server) mcpHandler() http.Handler {
	sdk := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s.mcp }, &mcp.StreamableHTTPOptions{
		Stateless:                  true,
		JSONResponse:               true,
		Logger:                     warningsOnly(s.logger),
		DisableLocalhostProtection: true, // Access does this, with an allowlist
	})
	return &mcpHandler{sdk, newLane(maxLargeBodies), newLane(maxLargeAnswers), newLane(maxViewBatches)}
}

func (h *mcpHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		refuse(w, http.StatusMethodNotAllowed, nil, invalid("Method not allowed: this server is stateless, so send a POST."))
		return
	}
	if r.ContentLength > maxRequestBytes {
		refuse(w, http.StatusRequestEntityTooLarge, nil, errTooLarge)
		return
	}
	var held *lane
	body, err := io.ReadAll(io.LimitReader(r.Body, largeBodyBytes+1))
	if err == nil && len(body) > largeBodyBytes {
		held = h.largeBodies
		if !held.enter(r.Context()) {
			refuseCrowded(w, nil)
			return
		}
		defer held.leave()
		done := held.hurry(http.NewResponseController(w).SetReadDeadline)
		body, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(body), r.Body), maxRequestBytes+1))
		done()
	}
	switch batch, refusal := checkMessage(body); {
	case err != nil:
		refuse(w, http.StatusRequestTimeout, nil, invalid("The request's body did not arrive whole and in time."))
	case refusal == errTooLarge:
		refuse(w, http.StatusRequestEntityTooLarge, nil, refusal)
	case refusal != nil:
		refuse(w, http.StatusBadRequest, nil, refusal)
	default:
		h.answer(hurried(w, held), r, body, batch)
	}
}

func (h *mcpHandler) answer(w http.ResponseWriter, r *http.Request, body []byte, batch []json.RawMessage) {
	if lane := h.laneOfAnswer(body, batch); lane != nil {
		if !lane.enter(r.Context()) {
			refuseCrowded(w, body)
			return
		}
		defer lane.leave()
		w = hurried(w, lane)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	h.sdk.ServeHTTP(&jsonErrors{ResponseWriter: w, request: body}, r)
}

// laneOfAnswer returns nil for a request whose answer is small. The view is by far the largest.
func (h *mcpHandler) laneOfAnswer(body []byte, batch []json.RawMessage) *lane {
	switch {
	case slices.ContainsFunc(batch, readsView):
		return h.viewBatches
	case batch != nil || readsView(body):
		return h.largeAnswers
	}
	return nil
}

func readsView(message json.RawMessage) bool {
	if !bytes.Contains(message, []byte("resources")) && !bytes.Contains(message, []byte(`\u`)) {
		return false // spare most calls a decoding
	}
	return requestIn(message).Method == "resources/read"
}

func refuseCrowded(w http.ResponseWriter, request []byte) {
	closeCrowded(w)
	refuse(w, http.StatusServiceUnavailable, request, errCrowded)
}

// servedMethods are the calls that the server's capabilities promise.
var servedMethods = []string{
	"initialize", "server/discover", "ping", "subscriptions/listen", "tools/list", "tools/call", "prompts/list", "prompts/get",
	"resources/list", "resources/templates/list", "resources/read",
}

// jsonErrors restates as JSON-RPC the plain-text 400s with which the SDK answers a message that it
// cannot take, under the protocol versions before 2026-07-28.
type jsonErrors struct {
	http.ResponseWriter
	request []byte
	plain   bool
}

func (w *jsonErrors) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *jsonErrors) WriteHeader(status int) {
	w.plain = status == http.StatusBadRequest && strings.HasPrefix(w.Header().Get("Content-Type"), "text/plain")
	if !w.plain {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *jsonErrors) Write(text []byte) (int, error) {
	if !w.plain {
		return w.ResponseWriter.Write(text)
	}
	reason := catalog.Clip(strings.TrimSpace(string(text)), 300)
	if req := requestIn(w.request); req.IsCall() && !slices.Contains(servedMethods, req.Method) {
		// Clients read an error from the body only with a 200, and probe for methods this way.
		refuse(w.ResponseWriter, http.StatusOK, w.request, &jsonrpc.Error{Code: jsonrpc.CodeMethodNotFound, Message: "Method not found."})
	} else {
		refuse(w.ResponseWriter, http.StatusBadRequest, w.request, malformed(w.request, reason))
	}
	return len(text), nil
}

func refuse(w http.ResponseWriter, status int, request []byte, err *jsonrpc.Error) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(errorLine(request, err))
}
