package mask_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/internal/base/mask"
)

// Made-up secrets. In a table, SECRET stands for one and is expected to become [masked].
const (
	madeUpUUID    = "7c1e52d4-9b0a-4f63-8d27-e5a9c3b1f048"
	madeUpOld     = "Qm4xT7vLp2Zr9KcW1yHd8NfB"
	madeUpNew     = "CAESIJq3-Zk_8wYtR5nVb2Lx7PdM0aGh4sUe9TfKc1OiNvGh4KHGh2cy5leGFtcGxl"
	madeUpUnseal  = "q8Zr+2LxT0vM/7bNc4WkY1eHs9PdJ6aUf3GiO5tRlXw="
	madeUpJWT     = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ3ZWIifQ.c2lnbmF0dXJl-_x"
	madeUpKeyLine = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7Zr+2LxT0vM/7"
)

var maskedForms = map[string][]string{
	madeUpOld: {
		"s.SECRET", "using s.SECRET.", "(r.SECRET)", "s.SECRET.Ab1Cd", "hvs.SECRET", `a\ns.SECRET`, "x%3Ds.SECRET",
		"\x1b[1ms.SECRET\x1b[0m", "Root Token: SECRET", "/v1/auth/token/lookup/SECRET",
	},
	madeUpNew:            {"hvs.SECRET", `client="hvb.SECRET" ok`, "hvr.SECRET", "token=hvs.SECRET next=1", `"token":"hvs.SECRET"`},
	"AAAAAQ" + madeUpNew: {"batch b.SECRET expired"},
	"CAESIJq3Zk":         {"cut short: hvs.SECRET"},
	madeUpUnseal: {
		"Unseal Key: SECRET", "Unseal Key 3: SECRET\nmore", "Recovery Key 1: SECRET", `encrypt = "SECRET"`,
		"COMMAND=/usr/bin/vault operator unseal SECRET", "\"unseal_keys_b64\": [\n \"SECRET\",\n \"SECRET\"\n]",
		`{"keys":["SECRET"],"keys_base64":["SECRET"]}`,
		"consul agent -encrypt SECRET -bind 10.0.0.1", "consul keyring -install=SECRET", "consul keyring -use SECRET",
		"nomad operator gossip keyring install SECRET", "vault operator unseal -address=https://v:8200 SECRET",
		`["vault", "operator", "unseal", "SECRET"]`, "vault operator generate-root -nonce=" + madeUpUUID + " SECRET",
		"{'aes': 'SECRET', 'publish_port': 4505}", "{'aes': b'SECRET'}", "gossip_key=SECRET", `{"key":"SECRET"}`,
		"AccountName=a;AccountKey=SECRET;EndpointSuffix=b", "s3::https://b/o?aws_access_key_id=AKIA1&aws_access_key_secret=SECRET",
		"git::ssh://git@host/r?ref=v1&sshkey=SECRET", "jwt_secret=SECRET",
	},
	strings.Repeat("0a1f", 16): {
		"https://b/o?X-Amz-Expires=60&X-Amz-Signature=SECRET&x=1", "https://b/o?X-Goog-Signature=SECRET",
		"vault operator unseal -migrate SECRET", "git::https://SECRET@host/r.git", "https://SECRET:@host",
	},
	"Zr%2B2LxT0vM%2F7bNc4WkY1eHs9Pd%3D":    {"https://a/c?sv=2022-11-02&sig=SECRET&sp=r", `/o?Expires=1\u0026Signature=SECRET`},
	"Qm4xT7vLp2Zr9KcW1yHd8NfBq8Zr2LxT0vM7": {"clone with ghp_SECRET failed", "glpat-SECRET", "https://hooks.slack.com/services/SECRET"},
	"hunter2": {
		`CREATE ROLE "a" WITH LOGIN PASSWORD 'SECRET' VALID UNTIL 'x'`, "alter user a with password 'SECRET';",
		"CREATE USER 'a'@'%' IDENTIFIED BY 'SECRET'", "ALTER USER a IDENTIFIED WITH sha256_password BY 'SECRET'",
		`error="CREATE USER a IDENTIFIED BY \"SECRET\""`, "CREATE USER a IDENTIFIED BY SECRET;", "SET PASSWORD FOR a = 'SECRET'",
		"Server=db;Uid=a;Pwd=SECRET;", "mysql -h db -u a -pSECRET app", "tool --db-password SECRET --x", `['--password', 'SECRET']`,
		"curl -s -u admin:SECRET https://host", "sshpass -p SECRET ssh a",
	},
	madeUpUUID: {
		"url=/v1/kv/a?token=SECRET&stale from=10.0.0.1", `"/v1/kv/a?dc=1\u0026token=SECRET"`, "%3Ftoken%3DSECRET",
		"X-Consul-Token: SECRET", "x-nomad-token:SECRET", "map[X-Vault-Token:[SECRET] Accept:[*/*]]",
		`http.Header{"X-Consul-Token":[]string{"SECRET"}}`, `"X-Nomad-Token": ["SECRET"]`,
		"Authorization: Bearer SECRET", `"authorization":"Basic SECRET"`, "sent Bearer SECRET",
		"secret_id=SECRET role=web", "SecretID:     SECRET", "Secret ID    = SECRET", "{AccessorID:a SecretID:SECRET Local:true}",
		`{"SecretID":"SECRET","Local":true}`, `body="{\"SecretID\":\"SECRET\"}"`, `{\\\"secret_id\\\": \\\"SECRET\\\"}`,
		"{'token': 'SECRET', 'fun': 'test.ping'}", "{u'token': u'SECRET'}", "CONSUL_HTTP_TOKEN=SECRET", "consul members -token SECRET",
		"bad token: SECRET", "GET /v1/acl/info/SECRET", `"Token":"SECRET`,
		"consul acl set-agent-token -http-addr=a:8500 agent SECRET", `["consul","members","-token","SECRET"]`,
		"consul acl token create -secret=SECRET", "vault login -no-print SECRET", "nomad status -token 'SECRET'",
	},
	madeUpJWT: {"SECRET", "jwt=SECRET role=web", `login with "SECRET".`, "a%20SECRET"},
	"root":    {"Root Token: SECRET", "X-Vault-Token: SECRET sent", "VAULT_TOKEN=SECRET", "-dev-root-token-id=SECRET"},
	"p@ss:w0rd!": {
		"postgres://app:SECRET@db:5432/x", `"redis://:SECRET@cache"`, "password=SECRET user=a", "  password: SECRET",
		"map[password:SECRET]", "db_passwd = SECRET",
	},
	`two \"words\"`: {`password="SECRET" user=a`, `{"password": "SECRET"}`},
	madeUpKeyLine: {
		"-----BEGIN PRIVATE KEY-----\nSECRET\nSECRET\n-----END PRIVATE KEY-----\nnext",
		"-----BEGIN RSA PRIVATE KEY-----\r\nSECRET\r\n-----END RSA PRIVATE KEY-----",
		`key="-----BEGIN EC PRIVATE KEY-----\nSECRET\nSECRET\n-----END EC PRIVATE KEY-----\n" a=b`,
		`-----BEGIN PRIVATE KEY-----\\nSECRET\\nSECRET`,
		"  | -----BEGIN OPENSSH PRIVATE KEY-----\n  | SECRET\n  | SECRET",
		"-----BEGIN PRIVATE KEY----- SECRET SECRET -----END PRIVATE KEY-----",
		"-----BEGIN PRIVATE KEY-----\nSECRET\nagent: shutting down",
		"Mar  3 10:00:00 web-1 vault[7]: SECRET",
	},
	"Ab1=": {"-----BEGIN PRIVATE KEY-----\n[masked]\nSECRET"},
}

var notSecrets = []string{
	"", "token: permission denied", "failed to renew token: Error making API request.", "error reading password: EOF",
	"failed to generate root token: context canceled", "authorization: denied by policy", "invalid secret id: expired",
	"accessorID=" + madeUpUUID, "token_accessor=" + madeUpOld, "secret_id_accessor=" + madeUpUUID, "alloc_id=" + madeUpUUID,
	"token with AccessorID '" + madeUpUUID + "' lacks permission", `accessorID="anonymous token"`,
	"token=00000000-0000-0000-0000-000000000002", "/v1/acl/token/" + madeUpUUID, "?token=<hidden>", `token="" a=b`, "token= a=b",
	`"client_token":"hmac-sha256:0a1b2c3d4e5f"`, "token_ttl=768h token_file=/etc/token", "create_token=true",
	"failed to read token: /opt/vault/agent1/sink/token-file", "s.handleRequestForwardingX(ctx)", "logs." + madeUpOld,
	"https://vault.example:8200/v1/a@b", "ssh://git@host:22/repo", "sha256=" + strings.Repeat("0a1B", 16),
	"-----BEGIN PUBLIC KEY-----\n" + madeUpKeyLine + "\n-----END PUBLIC KEY-----",
	"failed to derive Vault token: alloc_id=" + madeUpUUID, "aes, token = self.decrypt(payload)", `token = "<token>"`,
	"-----BEGIN CERTIFICATE-----\n" + madeUpKeyLine + "\n",
	`want "-----BEGIN PRIVATE KEY-----" in the file`,
	"key=service/web/leader", "key=apps/Billing2/config/DatabaseURL", "key=" + madeUpUUID, "secret=kv/data/App1/Config",
	"private_key=/etc/tls/a.key", "PWD=/home/a", "sig=terminated", "public_key=" + madeUpUnseal, "https://alice@host/r",
	"error loading private key: open /etc/a.key", "failed to unseal: accessor=" + madeUpOld, "keyring: key_id=" + madeUpUUID,
	"failed to read keyring /opt/Consul/data/serf/LocalKeyring/backup01", "aws_access_key_id=AKIAIOSFODNN7EXAMPLE",
}

func TestMaskHidesSecrets(t *testing.T) {
	for secret, forms := range maskedForms {
		for _, form := range forms {
			text := strings.ReplaceAll(strings.ReplaceAll(form, "[masked]", madeUpKeyLine), "SECRET", secret)
			if got, want := mask.Text(text), strings.ReplaceAll(form, "SECRET", "[masked]"); got != want {
				t.Errorf("Mask(%q)\n got %q\nwant %q", text, got, want)
			}
		}
	}
}

func TestMaskHidesPasswordsInConnectionStrings(t *testing.T) {
	for text, want := range map[string]string{
		`error="dial root:s3:k@ret@tcp(10.0.0.1:3306)/db"`: `error="dial root:[masked]@tcp(10.0.0.1:3306)/db"`,
		`postgres://u:p/a@ss@db/x`:                         `postgres://u:[masked]@db/x`,
		`postgres://u:pa/ss@db/x`:                          `postgres://u:[masked]@db/x`,
		`https://host:8200/v1/users/a@example.com`:         `https://host:8200/v1/users/a@example.com`,
	} {
		if got := mask.Text(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMaskLeavesWhatOnlyStandsNearASecret(t *testing.T) {
	for _, text := range []string{
		"WITH PASSWORD '{{password}}'", "the -password flag is needed", "mysql -u a -p -h db", "curl -u admin https://host",
		"consul acl token read -accessor-id " + madeUpUUID, "postgres://v-token-app-x7Kq2LmN9pRs-1700000000@db/x",
	} {
		if got := mask.Text(text); got != text {
			t.Errorf("Mask(%q) = %q", text, got)
		}
	}
}

func TestMaskHidesRandomKeysOfEverySize(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, size := range []int{16, 32, 33, 56} { // These are gossip keys, an unseal key and Salt's key.
		for range 200 {
			raw := make([]byte, size)
			_, _ = random.Read(raw)
			key := base64.StdEncoding.EncodeToString(raw)
			for _, form := range []string{"consul keyring -install %s", "{'aes': '%s'}"} {
				if got := mask.Text(fmt.Sprintf(form, key)); got != fmt.Sprintf(form, "[masked]") {
					t.Errorf("a key is left: %s", got)
				}
			}
		}
	}
}

func TestMaskLeavesOtherText(t *testing.T) {
	for _, text := range notSecrets {
		if got := mask.Text(text); got != text {
			t.Errorf("Mask(%q) = %q", text, got)
		}
		if allocs := testing.AllocsPerRun(10, func() { mask.Text(text) }); allocs > 0 {
			t.Errorf("Mask(%q) allocates", text)
		}
	}
}

func TestMaskHidesEveryLineOfAKeyCutAnywhere(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for size := 100; size < 300; size++ {
		der := make([]byte, size)
		_, _ = random.Read(der)
		body := base64.StdEncoding.EncodeToString(der)
		for _, newline := range []string{"\n", `\n`, "\n  | ", "\nMar  3 10:00:00 web-1 vault[7]: "} {
			var lines []string
			for at := 0; at < len(body); at += 64 {
				lines = append(lines, body[at:min(at+64, len(body))])
			}
			key := "-----BEGIN PRIVATE KEY-----" + newline + strings.Join(lines, newline)
			got := mask.Text(key + newline + "-----END PRIVATE KEY-----")
			if n := strings.Count(got, "[masked]"); n != len(lines) {
				t.Fatalf("masked %d of %d lines:\n%s", n, len(lines), got)
			}
			got = mask.Text(key[:len(key)-size/3])
			for at := 0; at+16 <= len(body); at++ {
				if strings.Contains(got, body[at:at+16]) {
					t.Fatalf("part of a key that was cut short is left:\n%s", got)
				}
			}
		}
	}
}

func TestMaskHidesSecretsQuotedAnyNumberOfTimes(t *testing.T) {
	text := `{"password":"a \"b\" c\\","user":"web"}`
	want := `{"password":"[masked]","user":"web"}`
	quote := func(s string) string {
		quoted, err := json.Marshal(s)
		if err != nil {
			t.Fatal(err)
		}
		return string(quoted)
	}
	for range 4 {
		if got := mask.Text(text); got != want {
			t.Errorf("Mask(%s)\n got %s\nwant %s", text, got, want)
		}
		text = quote(text)
		want = quote(want)
	}
}

func FuzzMask(f *testing.F) {
	for secret, forms := range maskedForms {
		for _, form := range forms {
			f.Add(strings.ReplaceAll(form, "SECRET", secret))
		}
	}
	for _, text := range notSecrets {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once := mask.Text(text)
		if twice := mask.Text(once); twice != once {
			t.Errorf("Mask(%q)\n once %q\ntwice %q", text, once, twice)
		}
		if strings.Count(once, "\n") != strings.Count(text, "\n") {
			t.Errorf("Mask(%q) = %q changed the number of lines", text, once)
		}
		if got := mask.Text(text + " hvs." + madeUpNew); strings.Contains(got, madeUpNew) && !strings.Contains(text, madeUpNew) {
			t.Errorf("after %q a token is left: %q", text, got)
		}
	})
}

// BenchmarkMask repeats the texts on which a scanner might go back over its input. The speed of each
// should be the same at both sizes.
func BenchmarkMask(b *testing.B) {
	for _, unit := range []string{
		"2024-03-03T10:00:00.000Z [INFO]  agent: Synced check: check=service:web\n",
		"token:", "token: ", "token=", `token="a `, "token='", `token=\`, "-token ", "/acl/info/", "a://", "eyJ.", "s.", `\`, " ",
		"-----BEGIN PRIVATE KEY-----", "-----BEGIN ", "password: a", "token:[", "unseal_keys", "-token=", "%3D",
		"key=", "sig=", "pwd=/", "keyring ", "mysql ", "curl ", "PASSWORD '", "-password ",
	} {
		for _, size := range []int{64 << 10, 1 << 20} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%.12q/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					mask.Text(text)
				}
			})
		}
	}
}

func TestAKeyThatSpansARecordAndItsNeighboursStaysMasked(t *testing.T) {
	lines := []string{
		"loading", "-----BEGIN EC " + "PRIVATE KEY-----", strings.Repeat("aM3d", 16), strings.Repeat("Zy9x", 16),
		"Qw7eQw7eQw7eQw7eQw7e==", "-----END EC " + "PRIVATE KEY-----", "loaded",
	}
	for first := range lines {
		for at := first; at < len(lines); at++ {
			// Only the BEGIN line or the END line tells a key's short last line from any other word.
			least := at + 1
			if first > 1 {
				least = max(least, 6)
			}
			for end := least; end <= len(lines); end++ {
				before, after := mask.Around(strings.Join(lines[first:at], "\n"), lines[at], strings.Join(lines[at+1:end], "\n"))
				got := before + after
				if strings.Contains(got, "aM3d") || strings.Contains(got, "Zy9x") || strings.Contains(got, "Qw7e") {
					t.Errorf("lines %d to %d around %d: %q and %q", first, end, at, before, after)
				}
			}
		}
	}
	if before, after := mask.Around("a\nb", "c\nd", "e"); before != "a\nb" || after != "e" {
		t.Errorf("got %q and %q", before, after)
	}
}
