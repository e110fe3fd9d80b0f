//go:build e2e

package cascades

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"net/http"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
)

// authority signs the certificates of a recording's machines.
type authority struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
}

// newAuthority also makes the recorder's own requests trust it.
func newAuthority() *authority {
	a := &authority{
		key: testenv.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)),
		certificate: &x509.Certificate{
			Subject:               pkix.Name{CommonName: "Lab CA"},
			NotAfter:              time.Now().Add(24 * time.Hour),
			KeyUsage:              x509.KeyUsageCertSign,
			IsCA:                  true,
			BasicConstraintsValid: true,
		},
	}
	a.certificate = a.sign(a.certificate, a.key)
	roots := x509.NewCertPool()
	roots.AddCert(a.certificate)
	http.DefaultTransport.(*http.Transport).TLSClientConfig = &tls.Config{RootCAs: roots}
	return a
}

func (a *authority) sign(template *x509.Certificate, key *ecdsa.PrivateKey) *x509.Certificate {
	template.NotBefore = time.Now().Add(-time.Hour)
	signed := testenv.Must(x509.CreateCertificate(rand.Reader, template, a.certificate, key.Public(), a.key))
	return testenv.Must(x509.ParseCertificate(signed))
}

// issue writes a machine's key and certificate, and the authority's certificate, to its /opt/tls.
func (a *authority) issue(m *machine, life time.Duration) {
	key := testenv.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	certificate := a.sign(&x509.Certificate{
		Subject:     pkix.Name{CommonName: m.name},
		IPAddresses: []net.IP{net.ParseIP(m.address)},
		NotAfter:    time.Now().Add(life),
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}, key)
	write := func(name, kind string, content []byte) {
		m.write("tls/"+name, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content})))
	}
	write("ca.pem", "CERTIFICATE", a.certificate.Raw)
	write("cert.pem", "CERTIFICATE", certificate.Raw)
	write("key.pem", "EC PRIVATE KEY", testenv.Must(x509.MarshalECPrivateKey(key)))
}
