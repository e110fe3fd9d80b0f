// Package packaging holds what is shipped beside the binary. Its tests check those files with the
// programs that will read them.
package packaging
