// Package browsertests drives the built program through real Chromium.
//
// The browser is the one named by BPLAB_BROWSER, or else the first found on PATH. Where there is
// none the tests skip, unless CI=true. With BPLAB_SCREENSHOTS set to a folder, each failing test
// leaves a picture of its page there.
package browsertests
