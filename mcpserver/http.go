package mcpserver

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/mux"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/desk"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/paypage"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/site"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/mockpay"
)

// Handler serves /mcp (stateless Streamable HTTP with JSON responses), /health and the pay page.
// If pages is not nil, it serves "/" and "/preview/".
func (s *Server) Handler(access Access, pages http.Handler) http.Handler {
	router := newRouter()
	router.Handle("/mcp", access.checkHost(access.checkOrigin(s.mcpHandler())))
	router.Handle(mockpay.Path, access.checkHost(paypage.Handler(s.shop)))
	for path, page := range site.Routes(s.shop) {
		router.Handle(path, access.checkHost(page))
	}
	router.PathPrefix(web.AssetPath).Handler(access.checkHost(web.Assets())).Methods(http.MethodGet, http.MethodHead)
	router.PathPrefix(shop.FeedPath).Handler(access.checkHost(feedHandler(s.shop))).Methods(http.MethodGet, http.MethodHead)
	router.PathPrefix(photo.Path).Handler(access.checkHost(photoHandler(s.shop))).Methods(http.MethodGet, http.MethodHead)
	router.HandleFunc("/health", s.health).Methods(http.MethodGet, http.MethodHead) // a platform may send any Host
	if s.desk != nil {
		router.Handle(desk.Path, access.checkHost(s.desk))
		router.PathPrefix(desk.Path + "/").Handler(access.checkHost(s.desk))
	}
	if pages == nil {
		router.Handle("/", access.checkHost(http.HandlerFunc(s.explain))).Methods(http.MethodGet, http.MethodHead)
	} else {
		router.Handle("/", access.checkHost(pages))
		router.PathPrefix("/preview/").Handler(access.checkHost(pages))
	}
	return router
}

// PayHandler serves the pay page and photos alone, to loopback names only, for a server on stdio.
func (s *Server) PayHandler() http.Handler {
	router := newRouter()
	router.Handle(mockpay.Path, Access{}.checkHost(paypage.Handler(s.shop)))
	router.PathPrefix(photo.Path).Handler(Access{}.checkHost(photoHandler(s.shop))).Methods(http.MethodGet, http.MethodHead)
	return router
}

// newRouter returns a router that never redirects: clients do not follow a redirected POST.
func newRouter() *mux.Router { return mux.NewRouter().SkipClean(true) }

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(mustEncode(map[string]any{
		"status":   "ok",
		"version":  s.shop.Version,
		"listings": len(s.shop.Edition().Catalog.Listings),
	}))
}

func (s *Server) explain(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, "This is an MCP server. Add "+s.shop.BaseURL+"/mcp to your chat app as a connector.\n")
}

func (s *Server) mcpHandler() http.Handler {
	sdk := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s.mcp }, &mcp.StreamableHTTPOptions{
		Stateless:                  true,
		JSONResponse:               true,
		Logger:                     warningsOnly(s.shop.Logger),
		DisableLocalhostProtection: true, // Access does this, with an allowlist
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			w.Header().Set("Allow", http.MethodPost)
			refuse(w, http.StatusMethodNotAllowed, nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: "Method not allowed: this server is stateless, so send a POST."})
			return
		}
		if r.ContentLength > maxRequestBytes {
			refuse(w, http.StatusRequestEntityTooLarge, nil, errTooLarge)
			return
		}
		body, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes+1))
		switch _, refusal := checkMessage(body); {
		case err != nil:
			refuse(w, http.StatusRequestTimeout, nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: "The request's body did not arrive whole and in time."})
		case refusal == errTooLarge:
			refuse(w, http.StatusRequestEntityTooLarge, nil, refusal)
		case refusal != nil:
			refuse(w, http.StatusBadRequest, nil, refusal)
		default:
			r.Body = io.NopCloser(bytes.NewReader(body))
			sdk.ServeHTTP(&jsonErrors{ResponseWriter: w, request: body}, r)
		}
	})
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
	message, _ := jsonrpc.DecodeMessage(w.request)
	if req, ok := message.(*jsonrpc.Request); ok && req.IsCall() && !slices.Contains(servedMethods, req.Method) {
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
