package page

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/rules/alert"
)

// drawnHosts is how many hosts the picture has of each product, and how many culprits. The rest are counted.
const drawnHosts = 8

// cluster is the picture of an incident: its culprits, over the hosts that raised its alerts.
type cluster struct {
	Culprits     []alert.Culprit
	MoreCulprits int
	Tiers        []tier
}

// tier is the hosts on which one product raised alerts.
type tier struct {
	Product string
	Nodes   []node
	More    int
}

type node struct {
	Host    string
	Alerts  int
	AtFault bool
}

func (i incidentView) Cluster() cluster {
	drawn := min(len(i.Culprits), drawnHosts)
	picture := cluster{Culprits: i.Culprits[:drawn], MoreCulprits: len(i.Culprits) - drawn}
	alerts := map[string]map[string]int{} // The keys are the product, and then the host.
	for _, a := range i.members {
		product := a.Labels["product"]
		for _, host := range hostsOf(a) {
			if alerts[product] == nil {
				alerts[product] = map[string]int{}
			}
			alerts[product][host]++
		}
	}
	for _, product := range slices.Sorted(maps.Keys(alerts)) {
		atFault := map[string]bool{}
		for _, culprit := range i.Culprits {
			if culprit.Product == "" || culprit.Product == product {
				atFault[culprit.Host] = true
			}
		}
		var nodes []node
		for host, count := range alerts[product] {
			nodes = append(nodes, node{Host: host, Alerts: count, AtFault: atFault[host]})
		}
		slices.SortFunc(nodes, func(a, b node) int {
			return cmp.Or(summary.TrueFirst(a.AtFault, b.AtFault), b.Alerts-a.Alerts, cmp.Compare(a.Host, b.Host))
		})
		drawn := min(len(nodes), drawnHosts)
		picture.Tiers = append(picture.Tiers, tier{Product: product, Nodes: nodes[:drawn], More: len(nodes) - drawn})
	}
	return picture
}
