package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"
)

const (
	protocol2025   = "2025-11-25"
	protocol2026   = "2026-07-28"
	viewURI        = "ui://storefront-mcp/catalog.html"
	maxConnections = 64
)

var chatHost = &http.Client{
	Transport: &http.Transport{MaxIdleConnsPerHost: maxConnections, IdleConnTimeout: time.Second, DisableCompression: true},
	Timeout:   time.Minute,
}

// client is one simulated user. It speaks raw JSON-RPC because it shares the machine with the
// server, and an SDK's client would take more of it than the server does.
type client struct {
	url      string
	protocol string
	number   int        // among the clients of a round
	random   *rand.Rand // the same sequence for every server in a round, and another in the next
	booking  object     // the arguments that name the booking it is waiting on, if any
	body     bytes.Buffer
	location string // where the last answer redirects to
}

func newClient(url string, round, number int) *client {
	return &client{url: url, protocol: protocol2025, number: number, random: rand.New(rand.NewPCG(uint64(round), uint64(number)))}
}

type object = map[string]any

type request struct {
	JSONRPC string `json:"jsonrpc"`
	ID      int    `json:"id,omitzero"`
	Method  string `json:"method"`
	Params  object `json:"params"`
}

var clientInfo = object{"name": "bench", "version": "1.0.0"}

func initializeParams() object {
	return object{"protocolVersion": protocol2025, "capabilities": object{}, "clientInfo": clientInfo}
}

// send posts a request or a notification, and leaves the answer in c.body. It decodes the result
// into result, unless that is nil.
func (c *client) send(method string, params object, result any) error {
	header := http.Header{
		"Content-Type":         {"application/json"},
		"Accept":               {"application/json, text/event-stream"},
		"Mcp-Protocol-Version": {c.protocol},
	}
	if c.protocol == protocol2026 {
		header.Set("Mcp-Method", method)
		header.Set("Mcp-Name", fmt.Sprint(cmp.Or(params["name"], params["uri"])))
		params["_meta"] = object{
			"io.modelcontextprotocol/protocolVersion":    c.protocol,
			"io.modelcontextprotocol/clientInfo":         clientInfo,
			"io.modelcontextprotocol/clientCapabilities": object{},
		}
	}
	message, status := request{"2.0", 1, method, params}, http.StatusOK
	if strings.HasPrefix(method, "notifications/") {
		message.ID, status = 0, http.StatusAccepted
	}
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	req, err := http.NewRequest(http.MethodPost, c.url+"/mcp", bytes.NewReader(body))
	if err != nil {
		return err
	}
	req.Header = header
	if err := c.do(chatHost, req, status); err != nil || result == nil {
		return err
	}
	return json.Unmarshal(c.body.Bytes(), &struct{ Result any }{result})
}

// do sends a request, checks its status, and leaves the answer in c.body and c.location.
func (c *client) do(via *http.Client, req *http.Request, status int) error {
	res, err := via.Do(req)
	if err != nil {
		return err
	}
	defer res.Body.Close()
	c.location = res.Header.Get("Location")
	c.body.Reset()
	if _, err := c.body.ReadFrom(res.Body); err != nil {
		return err
	}
	if res.StatusCode != status {
		return c.wrong(req.URL.Path, res.Status)
	}
	return nil
}

// wrong describes the last answer as a wrong one.
func (c *client) wrong(asked any, problem string) error {
	text, _ := json.Marshal(asked) // it was sent as JSON
	return fmt.Errorf("%s: %s, in %.1000s", text, problem, &c.body)
}

// expect checks that the last answer has some text, which is cheaper than decoding a large one.
func (c *client) expect(text string) error {
	if !bytes.Contains(c.body.Bytes(), []byte(text)) {
		return c.wrong(text, "missing")
	}
	return nil
}

func (c *client) readView(result any) error {
	if err := c.send("resources/read", object{"uri": viewURI}, result); err != nil {
		return err
	}
	return c.expect("text/html;profile=mcp-app")
}

// answer has the fields of the tools' structured results that the benchmark checks.
type answer struct {
	Listings []card
	Listing  card
	Matches  int

	Alternatives, Pins, Groups   []struct{}
	ID, BookingID, Status, Today string
	Example                      struct{ BookingID, ReserveURL string }
	Storefront                   struct{ Name string }
}

type card struct {
	ID, CheckIn   string
	Guests        int
	PricePerNight float64
}

// call calls a tool, and takes an error result for an error.
func (c *client) call(tool string, args any) (*answer, error) {
	var result struct {
		ResultType        string
		IsError           bool
		StructuredContent *answer
	}
	switch err := c.send("tools/call", object{"name": tool, "arguments": args}, &result); {
	case err != nil:
		return nil, err
	case result.IsError || result.StructuredContent == nil:
		return nil, c.wrong(args, tool+" failed")
	case c.protocol == protocol2026 && result.ResultType != "complete":
		return nil, c.wrong(args, "no resultType")
	}
	return result.StructuredContent, nil
}
