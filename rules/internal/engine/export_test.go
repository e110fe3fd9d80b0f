package engine

const (
	MaxCollected = maxCollected
	MaxGroups    = maxGroups
	StormGroups  = stormGroups
)

// Groups returns how many groups the engine holds.
func (e *Engine) Groups() (n int) {
	for _, s := range e.states {
		if s != nil {
			n += len(s.groups)
		}
	}
	return n
}
