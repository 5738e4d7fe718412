module github.com/vidriera/storefront-mcp/mockpay

go 1.26.0

require github.com/google/go-cmp v0.7.0
