package mcpserver

import (
	"net/http"

	"github.com/gorilla/mux"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/desk"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/paypage"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/site"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/mockpay"
)

// Handler serves /mcp (stateless Streamable HTTP with JSON responses), /health and the shop's pages.
// If pages is not nil, it serves "/preview/", and "/" in place of the website.
func (s *Server) Handler(access Access, pages http.Handler) http.Handler {
	router := s.payRouter(access)
	router.Handle("/mcp", access.checkHost(access.checkOrigin(s.mcpHandler())))
	for path, page := range site.Routes(s.shop) {
		router.Handle(path, access.checkHost(page))
	}
	website := site.Website(s.shop)
	for path, page := range website {
		router.Handle(path, access.checkHost(page))
	}
	router.PathPrefix(web.AssetPath).Handler(access.checkHost(web.Assets())).Methods(http.MethodGet, http.MethodHead)
	router.PathPrefix(shop.FeedPath).Handler(access.checkHost(feedHandler(s.shop))).Methods(http.MethodGet, http.MethodHead)
	router.HandleFunc("/health", s.health).Methods(http.MethodGet, http.MethodHead) // a platform may send any Host
	if s.desk != nil {
		router.Handle(desk.Path, access.checkHost(s.desk))
		router.PathPrefix(desk.Path + "/").Handler(access.checkHost(s.desk))
	}
	if pages == nil {
		router.Handle("/", access.checkHost(website[shop.StaysPath]))
	} else {
		router.Handle("/", access.checkHost(pages))
		router.PathPrefix("/preview/").Handler(access.checkHost(pages))
	}
	router.NotFoundHandler = site.NotFound(s.shop)
	return router
}

// PayHandler serves the pay page and photos alone, to loopback names only, for a server on stdio.
func (s *Server) PayHandler() http.Handler { return s.payRouter(Access{}) }

// payRouter serves the pay page and photos. It never redirects: clients do not follow a redirected POST.
func (s *Server) payRouter(access Access) *mux.Router {
	router := mux.NewRouter().SkipClean(true)
	router.Handle(mockpay.Path, access.checkHost(paypage.Handler(s.shop)))
	router.PathPrefix(photo.Path).Handler(access.checkHost(photoHandler(s.shop))).Methods(http.MethodGet, http.MethodHead)
	return router
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(mustEncode(map[string]any{
		"status":   "ok",
		"version":  s.shop.Version,
		"listings": len(s.shop.Edition().Catalog.Listings),
	}))
}
