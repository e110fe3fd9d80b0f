package logname

import (
	"regexp"
	"strings"
)

// These are kubelet's two names for a container's log: NAMESPACE_POD_UID/CONTAINER/RESTARTS.log in
// /var/log/pods, and POD_NAMESPACE_CONTAINER-ID.log in /var/log/containers.
var (
	podFolder     = regexp.MustCompile(`^([^_]+)_([^_]+)_[0-9a-f-]{32,36}$`)
	containerLink = regexp.MustCompile(`^([^_]+)_([^_]+)_([^_]+)-[0-9a-f]{64}\.log$`)
)

// Pod returns "NAMESPACE/POD" and the container's name if the path is one of kubelet's, or else "".
func (p Path) Pod() (pod, container string) {
	if m := containerLink.FindStringSubmatch(p.Base()); m != nil {
		return m[2] + "/" + m[1], m[3]
	}
	if m := podFolder.FindStringSubmatch(p.Folder().Folder().Base()); m != nil && strings.Contains(p.Base(), ".log") {
		return m[1] + "/" + m[2], p.Folder().Base()
	}
	return "", ""
}
