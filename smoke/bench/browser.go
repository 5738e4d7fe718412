package main

import (
	"bytes"
	"errors"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// browser keeps cookies and takes compressed pages. It follows no redirect, so that each step is timed alone.
var browser = func() *http.Client {
	jar, _ := cookiejar.New(nil) // it never fails
	return &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: maxConnections, IdleConnTimeout: time.Second},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Jar:           jar,
		Timeout:       time.Minute,
	}
}()

func (c *client) browse(method, address, contentType string, body io.Reader, status int) error {
	req, err := http.NewRequest(method, c.url+strings.TrimPrefix(address, c.url), body)
	if err != nil {
		return err
	}
	req.Header.Set("Content-Type", contentType)
	return c.do(browser, req, status)
}

// get opens a page, and checks that it has some text.
func (c *client) get(address, text string) error {
	if err := c.browse(http.MethodGet, address, "", nil, http.StatusOK); err != nil {
		return err
	}
	return c.expect(text)
}

// find opens a page, and returns the first group of a pattern in it.
func (c *client) find(address, pattern string) (string, error) {
	if err := c.get(address, ""); err != nil {
		return "", err
	}
	match := regexp.MustCompile(pattern).FindSubmatch(c.body.Bytes())
	if match == nil {
		return "", c.wrong(pattern, "missing")
	}
	return html.UnescapeString(string(match[1])), nil
}

// post sends a form that must be taken.
func (c *client) post(address string, form url.Values) error {
	return c.browse(http.MethodPost, address, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()), http.StatusSeeOther)
}

// upload sends a file to a desk at which nothing has been changed yet.
func (c *client) upload(address, name string, content []byte) error {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	err := form.WriteField("revision", "0")
	file, _ := form.CreateFormFile("file", name) // Close would fail too
	_, _ = file.Write(content)
	return errors.Join(err, form.Close(), c.browse(http.MethodPost, address, form.FormDataContentType(), &body, http.StatusSeeOther))
}
