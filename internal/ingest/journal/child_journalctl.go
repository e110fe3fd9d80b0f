//go:build !(sdjournal && linux && cgo)

package journal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
)

const (
	// childQueueLength times the longest message bounds the memory between a child and its reader.
	childQueueLength   = 16
	maxComplaintLength = 1024
)

// child is a running journalctl. If Tocsin is killed, it ends on finding its output closed.
type child struct {
	entries chan entry
	err     error // Once entries is closed, this is why the child ended.
	cancel  context.CancelFunc
}

func startChild(args []string) (*child, error) {
	ctx, cancel := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, "journalctl", args...)
	cmd.Env = append(os.Environ(), "LC_ALL=C", "SYSTEMD_COLORS=0", "SYSTEMD_LOG_TARGET=console")
	var stderr stderrTail
	cmd.Stderr = &stderr
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		return nil, err
	}
	c := &child{entries: make(chan entry, childQueueLength), cancel: cancel}
	go func() {
		defer close(c.entries)
		defer cancel()
		c.decode(output)
		if err := cmd.Wait(); err != nil {
			c.err = fmt.Errorf("journalctl: %w", err)
			if words := bytes.TrimSpace(stderr); len(words) > 0 {
				c.err = fmt.Errorf("%w: %q", c.err, words)
			}
		}
	}()
	return c, nil
}

func (c *child) decode(output io.Reader) {
	decoder := exportDecoder{text: newText(output), strict: true}
	var damage *syntaxError
	for {
		var e entry
		err := decoder.next(&e)
		// An entry cut short by the child's death is not lost: the next child prints it.
		if err != nil && (!errors.As(err, &damage) || decoder.text.err != nil) {
			return
		}
		e.damaged = err != nil
		e.number = 0
		e.numberSpans = false
		c.entries <- e
	}
}

// stop returns when the process has gone.
func (c *child) stop() {
	c.cancel()
	for range c.entries {
		continue
	}
}

// stderrTail keeps the end of what is written to it.
type stderrTail []byte

func (w *stderrTail) Write(data []byte) (int, error) {
	*w = append(*w, data...)
	*w = (*w)[max(0, len(*w)-maxComplaintLength):]
	return len(data), nil
}
