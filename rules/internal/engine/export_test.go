package engine

const (
	MaxCollected = maxCollected
	MaxGroups    = maxGroups
)

// Groups returns how many groups the engine holds.
func (e *Engine) Groups() (n int) {
	for _, s := range e.states {
		n += len(s.groups)
	}
	return n
}
