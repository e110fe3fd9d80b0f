// Package acceptance tests the built program against real files, journals and Alertmanager. Each
// test reads as a timeline of what happens to a node and what its operator then sees.
package acceptance
