package acceptance

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestSecretsReachNeitherSlackNorThePageNorTheStateFile(t *testing.T) {
	t.Parallel()
	const secret = "q8Zr2LxT0vM7bNc4WkY1eHs9PdJ6aUf3GiO5tRlXw7Kp"
	forms := []string{
		"s3::https://b/o?aws_access_key_secret=%s", "git::ssh://git@host/r?sshkey=%s", "https://b/o?X-Amz-Signature=%s",
		"https://a/c?sp=r&sig=%s", "https://%s@host/r", "consul keyring -install %s", "vault operator unseal -migrate %s",
		"{'aes': '%s'}", "CREATE ROLE a WITH PASSWORD '%s'",
	}
	slack := newReceiver(t)
	slack.Start()
	n := newNode(t)
	for i, form := range forms {
		n.log("nomad.log", now(fmt.Sprintf("step failed: step=%d error=%q", i, fmt.Sprintf(form, secret))))
	}
	n.log("nomad.log", now("all steps were tried"))
	rule := `{id: step, severity: critical, summary: "{{.error}}", match: {message: step failed}, group_by: [step], collect: [error]}`
	config := fmt.Sprintf("sinks: {slack: [{url: %q}]}", slack.URL)
	must(t, os.WriteFile(n.path("rule.yaml"), []byte(rule), 0o600))
	must(t, os.WriteFile(n.path("tocsin.yaml"), []byte(config), 0o600))

	w := n.watch("--config", n.path("tocsin.yaml"), "--no-builtin", "--rules", n.path("rule.yaml"))
	w.until("every message", func() bool { return strings.Count(slack.got.String(), "\n") >= len(forms) })
	_, page := w.get("/")
	w.stop()
	for place, text := range map[string]string{"Slack": slack.got.String(), "the page": page, "the state file": n.savedText()} {
		if strings.Contains(text, secret) {
			t.Errorf("%s has the secret", place)
		}
		if !strings.Contains(text, "consul keyring -install [masked]") {
			t.Errorf("%s lacks the text round the secret", place)
		}
	}
}
