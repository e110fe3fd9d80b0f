package deliver

import (
	"time"

	"github.com/tocsin/tocsin/rules"
)

// changeLogOutbox is the outbox of a [ChangeLog] sink. It passes on each change as it is.
type changeLogOutbox struct{ queue }

func (o *changeLogOutbox) add(alert *rules.Alert, wanted bool, _ time.Time) (dropped int) {
	if !wanted {
		return 0
	}
	return o.push(alert)
}

// refresh does nothing, because an alert that goes on firing is no change.
func (o *changeLogOutbox) refresh(*rules.Alert, bool, time.Time) (changed bool, dropped int) {
	return false, 0
}

// firing returns nothing, because a log of changes never has to take one back.
func (o *changeLogOutbox) firing() []*rules.Alert { return nil }
