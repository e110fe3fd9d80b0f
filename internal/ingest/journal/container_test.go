package journal

import (
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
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
