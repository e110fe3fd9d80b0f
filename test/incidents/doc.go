// Package incidents tests that one outage is one incident, on the recorded cascades and on short stories.
package incidents
