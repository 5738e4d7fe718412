module github.com/vidriera/storefront-mcp/mockpay

go 1.26.0
