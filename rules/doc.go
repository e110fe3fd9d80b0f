// Package rules turns events into alerts.
//
// [Load] reads the built-in rules and a user's own into a [Set]. An [Engine] applies a set to events.
// It has no clock and does no I/O, so the same records always give the same alerts.
//
// This package is only the public face. The work is done in the packages under internal, each of which
// imports only those before it in this list:
//
//   - prefilter searches a text for many phrases at once.
//   - match tests one record against one matcher.
//   - pattern sorts the records that no rule knows into kinds.
//   - detect decides when matches amount to an alert. A new detector goes there.
//   - cluster learns which machine has which name, address and role.
//   - incident joins alerts into incidents, and names their culprits.
//   - spec reads and checks rule files.
//   - engine keeps the groups, episodes and clocks, and saves them.
//   - ruletest runs the tests that come with a rule.
package rules
