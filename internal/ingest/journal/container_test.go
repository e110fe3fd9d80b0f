package journal

import (
	"bytes"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
)

func TestFollowsTheProductsInContainers(t *testing.T) {
	const id = "0123456789ab"
	j := testenv.NewJournal(t)
	add := func(unit, tag, container, image string) {
		fields := map[string]string{"CONTAINER_NAME": container, "IMAGE_NAME": image}
		j.Append(testenv.JournalEntry{Unit: unit, Tag: tag, Message: container, Fields: fields})
	}
	add("docker.service", id, "secrets", "registry.test:5000/hashicorp/vault:1.17@sha256:00")
	add("docker.service", id, "stack-consul-1", "base:3")
	add("docker.service", id, "shop", "nginx")
	add("docker.service", id, "render", "hashicorp/consul-template")
	add("docker.service", id, "asked-for", "base:3")
	add("libpod-conmon-1.scope", "nomad", "nomad", "")
	var got []string
	for _, line := range watch(t, Options{Dir: j.Dir, Units: []string{"asked-*"}}).drain(4) {
		got = append(got, line.Text+" "+line.Tag)
	}
	equal(t, got, []string{"secrets vault", "stack-consul-1 " + id, "asked-for " + id, "nomad nomad"})
}

func TestOnlyAProgramsOwnPriorityIsPassedOn(t *testing.T) {
	j := testenv.NewJournal(t)
	for name, value := range map[string]string{"_TRANSPORT": "stdout", "_STREAM_ID": "1", "CONTAINER_NAME": "vault"} {
		j.Append(testenv.JournalEntry{Tag: "vault", Message: "printed", Fields: map[string]string{"PRIORITY": "3", name: value}})
	}
	j.Append(testenv.JournalEntry{Tag: "vault", Message: "sent", Fields: map[string]string{"PRIORITY": "4", "_TRANSPORT": "syslog"}})
	exported, _, err := decode(ReadJSON, bytes.NewReader(journalctl(t, j, "--output=json")))
	must(t, err)
	for _, lines := range [][]parser.Line{watch(t, Options{Dir: j.Dir}).drain(4), exported} {
		var got []string
		for _, line := range lines {
			got = append(got, line.Priority)
		}
		equal(t, got, []string{"", "", "", "4"})
	}
}
