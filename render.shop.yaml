# A real shop, run from the desk. Both plans are paid: docs/going-live.md says why, and what comes next.
services:
  - type: web
    name: storefront-shop
    runtime: go
    plan: starter
    buildCommand: CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o storefront-mcp ./mcpserver/cmd/storefront-mcp
    startCommand: ./storefront-mcp http
    healthCheckPath: /health
    envVars:
      - key: STOREFRONT_MCP_DATABASE
        fromDatabase:
          name: storefront-shop-data
          property: connectionString
      - key: STOREFRONT_MCP_DESK_PASSWORD
        generateValue: true
      - key: STOREFRONT_MCP_SMTP # smtp://user:password@host:port
        sync: false
      - key: STOREFRONT_MCP_MAIL_FROM # an address that your mail provider lets you send from
        sync: false
databases:
  - name: storefront-shop-data
    plan: basic-256mb
    ipAllowList: [] # reachable from your Render services only
