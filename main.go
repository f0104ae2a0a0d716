// Command bplab serves a lab that shows how neural networks learn, and runs its experiments from files.
package main

import "github.com/bplab/bplab/cli"

// version is set by a release build.
var version string

func main() { cli.Main(version) }
