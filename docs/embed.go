// Package docs holds the manual, so that the Help needs no internet.
package docs

import "embed"

// Files holds the English pages, and under zh the Chinese ones.
//
//go:embed *.md pictures zh
var Files embed.FS
