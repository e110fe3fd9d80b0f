package parser

// queue holds records in the order of their first lines, in a ring whose slots are reused.
type queue struct {
	ring         []record // Its length is a power of two.
	head, length int
	bytes        int
}

// at returns the record that is i places from the oldest.
func (q *queue) at(i int) *record { return &q.ring[(q.head+i)&(len(q.ring)-1)] }

// push returns a new last record, which the caller must overwrite.
func (q *queue) push() *record {
	if q.length == len(q.ring) {
		grown := make([]record, max(2*len(q.ring), 4))
		for i := range q.length {
			grown[i] = *q.at(i)
		}
		q.ring = grown
		q.head = 0
	}
	q.length++
	return q.at(q.length - 1)
}

func (q *queue) pop() {
	q.head = (q.head + 1) & (len(q.ring) - 1)
	q.length--
}
