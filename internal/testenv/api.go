package testenv

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// API is a server's HTTP interface.
type API struct {
	T     testing.TB
	URL   string
	Token string
}

// Try sends a request. Any answer but a success is an error.
func (a API) Try(method, path, body string) ([]byte, error) {
	request, err := http.NewRequestWithContext(a.T.Context(), method, a.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if a.Token != "" {
		request.Header.Set("Authorization", "Bearer "+a.Token)
	}
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode/100 != 2 {
		return nil, fmt.Errorf("%s %s: %s: %s", method, request.URL, response.Status, bytes.TrimSpace(answer))
	}
	return answer, err
}

// Call sends a request that must succeed.
func (a API) Call(method, path, body string) []byte {
	a.T.Helper()
	answer, err := a.Try(method, path, body)
	if err != nil {
		a.T.Fatal(err)
	}
	return answer
}

// Get sends a GET that must succeed.
func (a API) Get(path string) []byte {
	a.T.Helper()
	return a.Call(http.MethodGet, path, "")
}

// Put sends a PUT that must succeed.
func (a API) Put(path, body string) []byte {
	a.T.Helper()
	return a.Call(http.MethodPut, path, body)
}

// Await waits until a GET succeeds.
func (a API) Await(path string) {
	a.T.Helper()
	Await(a.T, a.URL+path, func() bool {
		_, err := a.Try(http.MethodGet, path, "")
		return err == nil
	})
}
