// Package web holds the page's files, so that the binary is all that there is to install.
package web

import "embed"

// Files holds the folders templates and static.
//
//go:embed templates static
var Files embed.FS
