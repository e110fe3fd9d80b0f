package testenv

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// Certificate writes a self-signed certificate for 127.0.0.1, and its key. A server and a client can both show it,
// and each can trust it as the authority.
func Certificate(t testing.TB) (certificate, key string) {
	t.Helper()
	dir := t.TempDir()
	certificate = filepath.Join(dir, "cert.pem")
	key = filepath.Join(dir, "key.pem")
	output, err := exec.CommandContext(t.Context(), Tool(t, "openssl"), "req", "-x509", "-noenc", "-days", "1",
		"-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", "/CN=test",
		"-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key).CombinedOutput()
	if err != nil {
		t.Fatalf("openssl: %v\n%s", err, output)
	}
	return certificate, key
}
