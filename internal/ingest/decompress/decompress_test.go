package decompress

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

var formats = []Format{Gzip, Zstd, XZ, Bzip2}

// compress runs the format's own program.
func compress(t *testing.T, format Format, data []byte, flags ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), string(format), append(flags, "-c")...)
	cmd.Stdin = bytes.NewReader(data)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return out
}

func readAll(r io.Reader) ([]byte, error) {
	plain, err := NewReader(r)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(plain)
	return data, errors.Join(err, plain.Close())
}

func lines(n int) []byte {
	var text []byte
	for i := range n {
		text = fmt.Appendf(text, "line %d of the log, request %x\n", i, i*2654435761)
	}
	return text
}

func TestReadsConcatenatedStreamsInSmallPieces(t *testing.T) {
	text := lines(100)
	for _, format := range formats {
		packed := slices.Concat(compress(t, format, nil), compress(t, format, text), compress(t, format, text))
		if got := Detect(packed); got != format {
			t.Errorf("Detect = %q, want %q", got, format)
		}
		got, err := readAll(iotest.OneByteReader(bytes.NewReader(packed)))
		if err != nil || !bytes.Equal(got, slices.Concat(text, text)) {
			t.Errorf("%s: read %d bytes, %v; want %d", format, len(got), err, 2*len(text))
		}
	}
}

func TestPassesOtherDataThrough(t *testing.T) {
	for _, text := range []string{"", "\x1f", "BZh9 is how this line starts\n", string(lines(2000))} {
		if got, err := readAll(strings.NewReader(text)); err != nil || string(got) != text {
			t.Errorf("read %.20q, %v; want %.20q", got, err, text)
		}
	}
}

func TestDamageIsAnErrorAfterTheReadablePart(t *testing.T) {
	text := lines(20000)
	for _, format := range formats {
		packed := compress(t, format, text, "-1")
		for _, keep := range []int{MagicLength, len(packed) * 3 / 4, len(packed) - 1} {
			got, err := readAll(bytes.NewReader(packed[:keep]))
			if err == nil || !strings.Contains(err.Error(), string(format)+" data is truncated") {
				t.Errorf("%s cut at %d: error %v", format, keep, err)
			}
			if !bytes.HasPrefix(text, got) || keep > MagicLength && len(got) < len(text)/3 {
				t.Errorf("%s cut at %d: read %d of %d bytes", format, keep, len(got), len(text))
			}
		}
		packed[len(packed)/2] ^= 0x55
		if _, err := readAll(bytes.NewReader(packed)); err == nil || !strings.Contains(err.Error(), string(format)) {
			t.Errorf("%s with a changed byte: error %v", format, err)
		}
	}
}

func TestRefusesAHugeWindow(t *testing.T) {
	for format, flag := range map[Format]string{Zstd: "--long=28", XZ: "--lzma2=dict=192MiB,mf=hc3"} {
		_, err := readAll(bytes.NewReader(compress(t, format, lines(10), flag)))
		if err == nil || !strings.Contains(err.Error(), "more than 128 MiB") {
			t.Errorf("%s: error %v", format, err)
		}
	}
}
