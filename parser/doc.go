// Package parser turns the log lines of Consul, Nomad, Vault and Salt into events.
//
// A [Parser] reads one log. It peels off the envelopes that syslog, a container runtime or a shipper put
// around each line, reads the program's own format, joins multi-line records and works out the times
// that the log leaves out.
package parser

// A line goes through these steps:
//
//  1. Its envelopes come off (unwrap.go, envelope*.go), and the pieces of a cut line are rejoined (pieces.go).
//  2. Its header is read in the program's dialect (dialect*.go), if need be behind an unknown prefix (prefix.go).
//  3. It starts a record or continues a held one (join.go, continuation.go).
//  4. A new record gets its product (writer.go, tags.go, attribute.go) and its time (dating.go, calendar.go).
//  5. The record is emitted once no later line can change it (release.go), with a wild time corrected (outliers.go),
//     and as often as syslog says that it was repeated (repeats.go).
//  6. The event's fields are read only when they are asked for (fields_*.go).
//
// To add an envelope, write a peel method in an envelope_*.go file, call it from envelope.peel, and add a
// sample to envelope_test.go. To add a dialect, write a read method in a dialect_*.go file, call it from
// header.readLeveled or header.readUnleveled, and add a sample to dialect_test.go. To add a product, add
// an entry to the table in internal/base/product.
