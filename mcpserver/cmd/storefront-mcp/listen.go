package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"
)

const (
	loopback = "127.0.0.1"

	// drainTime ends before a platform's SIGKILL, which commonly follows SIGTERM by 30 seconds.
	drainTime = 25 * time.Second
)

func listen(host string, port uint16) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(int(port))))
	if err != nil {
		return nil, fmt.Errorf("cannot listen on port %d; stop what is using it, or choose another with --port or PORT: %w", port, err)
	}
	return listener, nil
}

// listenNear listens on a loopback port or, if that one is taken, on any that is free.
func listenNear(port uint16) (net.Listener, error) {
	if listener, err := listen(loopback, port); err == nil {
		return listener, nil
	}
	return listen(loopback, 0)
}

// serve answers requests until ctx ends, and then lets those in progress finish.
func serve(ctx context.Context, logger *slog.Logger, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       15 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	logger.Info("shutting down")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		logger.Warn("some requests did not finish before shutdown")
	}
	return nil
}

// unlessStopped drops the error of a server that was told to stop while it started.
func unlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil //nolint:nilerr // being told to stop is not a failure
	}
	return err
}
