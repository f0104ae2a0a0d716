package budget

import (
	"os"
	"runtime/debug"
)

// The most that the server's process may take, in megabytes of a million bytes.
const (
	DefaultProcess = 1500
	LeastProcess   = 500
)

// outside is what Go's runtime does not count: the program itself, and the store's file as it is read.
const outside = 130 * MB

// Within is the budget of a process of that size. What it leaves is for the views' caches, the
// program's own tables, and the garbage between two collections.
func Within(process int) int { return (process*1e6 - outside - 90*MB) * 10 / 11 }

// Default is the budget of a process of the default size.
var Default = Within(DefaultProcess)

// LimitProcess has the collector work harder as the process nears that size. Otherwise garbage may
// grow to half of what is in use.
func LimitProcess(process int) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(process)*1e6 - outside)
	}
}
