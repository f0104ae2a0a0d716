// Package lessons holds the course's Markdown files, so that the binary is all that there is to install.
package lessons

import "embed"

// Files holds the lessons, and under reference the pages that stand beside them.
//
//go:embed *.md reference
var Files embed.FS
