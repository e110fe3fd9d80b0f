package engine

const (
	MaxCollected = maxCollected
	StormGroups  = stormGroups
)

// SetMaxGroups lets a test reach a rule's limit with few groups.
func (e *Engine) SetMaxGroups(n int) { e.maxGroups = n }

// Groups returns how many groups the engine holds.
func (e *Engine) Groups() (n int) {
	for _, s := range e.states {
		if s != nil {
			n += len(s.groups)
		}
	}
	return n
}
