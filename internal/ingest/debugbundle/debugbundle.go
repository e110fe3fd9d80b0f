// Package debugbundle knows the folders that `consul debug`, `nomad operator debug` and `vault debug`
// write: which of their files are logs, and which node each is from.
package debugbundle

import (
	"cmp"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// description is a file that shows its folder to be a bundle. The other fields are gjson paths.
type description struct {
	product, file string
	// proof tells it from another file of that name.
	proof string
	// names gives the nodes' names. If there can be several, folders gives the folder of each one's logs.
	names, folders string
}

// These two tables are the layouts, old and new.
var (
	descriptions = []description{
		{product: product.Consul, file: "agent.json", proof: "Config.NodeName", names: "Config.NodeName"},
		{product: product.Consul, file: "index.json", proof: "AgentVersion"},
		{product: product.Vault, file: "host_info.json", proof: "0.host.hostname", names: "0.host.hostname"},
		{product: product.Vault, file: "index.json", proof: "vault_address"},
		{product: product.Nomad, file: "cluster/agent-self.json", proof: "member"},
		{product: product.Nomad, file: "version/agent-self.json", proof: "member"},
		{product: product.Nomad, file: "cluster/nodes.json", proof: "0.ID", names: "#.Name", folders: "#.ID"},
		{product: product.Nomad, file: "interval/0000/nodes.json", proof: "0.ID", names: "#.Name", folders: "#.ID"},
		{product: product.Nomad, file: "nomad/0000/nodes.json", proof: "0.ID", names: "#.Name", folders: "#.ID"},
		{product: product.Nomad, file: "interval/0000/" + raft, proof: "Servers", names: leader, folders: asLeader},
		{product: product.Nomad, file: "nomad/0000/" + raft, proof: "Servers", names: leader, folders: asLeader},
	}
	logs = map[string][]string{
		product.Consul: {"consul.log", "*/consul.log"},
		product.Vault:  {"vault.log"},
		product.Nomad:  {"client/*/monitor*.log", "server/*/monitor*.log", "*/eventstream.json"},
	}
	dumpExtensions = []string{".json", ".prof", ".out", ".txt", ".html"}
)

const (
	// Old releases keep the leader's logs in a folder of that name.
	asLeader = `!"leader"`
	leader   = "Servers.#(Leader==true).Node"
	raft     = "operator-raft.json"
	// depth is how far below its top a bundle keeps files.
	depth = 3
	// maxDescription is how much of a description is read. It holds a list of 10,000 nodes.
	maxDescription = 32 << 20
)

// Index holds the bundles that have been seen. The zero value is ready for use.
type Index struct {
	bundles map[string]*bundle // The key is the top folder.
	looked  map[string]bool    // These folders on disk have been searched for descriptions.
}

type bundle struct {
	product string
	nodes   map[string]string // The key is the folder of the node's logs, or "" if a bundle has one node.
}

// File is what a bundle says of a file.
type File struct {
	// Dump means that it is an API's answer or a profile, and no log.
	Dump bool
	// Node and Product are empty if it is not a bundle's log, or if the bundle does not say.
	Node, Product string
	// HostPath is the path to take a host from if there is no node. It leaves out an interval's folder.
	HostPath logname.Path
}

// MayHold reports whether a bundle could have a log or a dump of this name.
func MayHold(file logname.Path) bool {
	name := file.Base()
	return name == "consul.log" || name == "vault.log" || strings.HasPrefix(name, "monitor") || isDump(name)
}

func isDump(name string) bool { return slices.Contains(dumpExtensions, path.Ext(name)) }

// Describes reports whether a file is worth giving to [Index.Add].
func Describes(file logname.Path) bool {
	return slices.ContainsFunc(descriptions, func(d description) bool { return strings.HasSuffix(join(file), "/"+d.file) })
}

func join(p logname.Path) string { return "/" + strings.Join(p, "/") }

// Add takes a file that may describe a bundle.
func (x *Index) Add(file logname.Path, content io.Reader) {
	// What can be read of a damaged description is enough.
	text, _ := io.ReadAll(io.LimitReader(content, maxDescription))
	for _, d := range descriptions {
		top, named := strings.CutSuffix(join(file), "/"+d.file)
		if !named || !gjson.GetBytes(text, d.proof).Exists() {
			continue
		}
		if x.bundles == nil {
			x.bundles = map[string]*bundle{}
		}
		if x.bundles[top] == nil {
			x.bundles[top] = &bundle{product: d.product, nodes: map[string]string{}}
		}
		folders := append(gjson.GetBytes(text, d.folders).Array(), gjson.Result{})
		for i, name := range gjson.GetBytes(text, d.names).Array() {
			x.bundles[top].nodes[folders[min(i, len(folders)-1)].Str] = name.Str
		}
	}
}

// AddFoldersAbove looks on disk for the bundle that a file may be in.
func (x *Index) AddFoldersAbove(file logname.Path) {
	if x.looked == nil {
		x.looked = map[string]bool{}
	}
	for below := 1; below <= min(depth, len(file)-1); below++ {
		top := join(file[:len(file)-below])
		if x.looked[top] {
			continue
		}
		x.looked[top] = true
		for _, d := range descriptions {
			x.addFromDisk(top + "/" + d.file)
		}
	}
}

func (x *Index) addFromDisk(name string) {
	// Opening a named pipe would block.
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return
	}
	if file, err := os.Open(name); err == nil {
		defer file.Close()
		x.Add(logname.Split(name), file)
	}
}

// File says what a file is to the bundle that holds it, if any does.
func (x *Index) File(file logname.Path) File {
	for below := 1; below <= min(depth, len(file)); below++ {
		top := file[:len(file)-below]
		b := x.bundles[strings.TrimSuffix(join(top), "/")]
		if b == nil {
			continue
		}
		inside := file[len(top):]
		isLog := slices.ContainsFunc(logs[b.product], func(pattern string) bool {
			matched, _ := path.Match(pattern, strings.Join(inside, "/")) // The patterns are valid.
			return matched
		})
		if !isLog {
			return File{Dump: isDump(file.Base()), HostPath: file}
		}
		return File{Node: b.nodeOf(inside), Product: b.product, HostPath: append(slices.Clone(top), b.product+".log")}
	}
	return File{HostPath: file}
}

func (b *bundle) nodeOf(log logname.Path) string {
	if len(log) < depth {
		return b.nodes[""]
	}
	node := cmp.Or(b.nodes[log[1]], log[1])
	if log[0] == "server" {
		return strings.TrimSuffix(node, path.Ext(node)) // A server's name ends in its region.
	}
	return node
}

// Len returns the number of bundles.
func (x *Index) Len() int { return len(x.bundles) }

// OnlyNode returns the node that all the bundles are from, or "" if they name several or none.
func (x *Index) OnlyNode() string {
	names := map[string]bool{}
	for _, b := range x.bundles {
		for folder, name := range b.nodes {
			if folder == "leader" {
				name = b.nodeOf(logname.Path{"server", folder, "monitor.log"})
			}
			names[name] = true
		}
	}
	if len(names) != 1 {
		return ""
	}
	return slices.Collect(maps.Keys(names))[0]
}
