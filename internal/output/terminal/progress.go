package terminal

import (
	"fmt"
	"io"
	"strings"
	"time"
)

const (
	progressDelay    = 500 * time.Millisecond // Work that ends sooner shows no bar.
	progressInterval = 100 * time.Millisecond
	barColumns       = 24
)

// Progress is a bar that redraws itself on one line of a terminal. It uses no escape sequence, so it
// suits any terminal. A nil Progress does nothing.
type Progress struct {
	out           io.Writer
	width         int
	started, next time.Time
	drawn         int // This many columns are on the screen.
}

// NewProgress returns a bar for work that starts now, on a terminal of the given width.
func NewProgress(out io.Writer, width int) *Progress {
	now := time.Now()
	return &Progress{out: out, width: width, started: now, next: now.Add(progressDelay)}
}

// Update says that read bytes of total are done. A total of zero is unknown. It is cheap to call often.
func (p *Progress) Update(read, total int64) {
	if p == nil {
		return
	}
	now := time.Now()
	if now.Before(p.next) {
		return
	}
	p.next = now.Add(progressInterval)
	line := progressLine(read, total, now.Sub(p.started))
	if p.width > 0 {
		line = line[:min(len(line), p.width-1)] // A line that wraps cannot be redrawn.
	}
	fmt.Fprintf(p.out, "\r%-*s", p.drawn, line)
	p.drawn = max(p.drawn, len(line))
}

// Clear erases the bar, so that other text can be printed. A later Update draws it again.
func (p *Progress) Clear() {
	if p == nil || p.drawn == 0 {
		return
	}
	const echo = len("^C") // After Ctrl-C, the terminal has added this to the bar.
	columns := p.drawn + echo
	if p.width > 0 {
		columns = min(columns, p.width-1)
	}
	fmt.Fprintf(p.out, "\r%*s\r", columns, "")
	p.drawn = 0
}

func progressLine(read, total int64, elapsed time.Duration) string {
	if total <= 0 || read <= 0 {
		return "Reading: " + Size(read)
	}
	done := min(float64(read)/float64(total), 1)
	left := time.Duration(float64(elapsed) * (1 - done) / done).Round(time.Second)
	return fmt.Sprintf("[%-*s] %3d%%  %s of %s, %s left",
		barColumns, strings.Repeat("#", int(done*barColumns)), int(done*100), Size(read), Size(total), left)
}

// Size writes a number of bytes for a person, as in "1.5 MiB".
func Size(bytes int64) string {
	if bytes < 1024 {
		return fmt.Sprintf("%d B", bytes)
	}
	size := float64(bytes) / 1024
	units := "KMGTPE"
	for size >= 1023.95 { // From here on, the size would be rounded to 1024.0.
		size /= 1024
		units = units[1:]
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", size), ".0") + " " + units[:1] + "iB"
}
