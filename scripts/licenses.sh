#!/usr/bin/env bash
# Copies into a folder the licence texts that must travel with the program, for the
# platform that GOOS and GOARCH name.
#   scripts/licenses.sh FOLDER
set -euo pipefail
mkdir -p "${1:?usage: scripts/licenses.sh FOLDER}/licenses"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

# collect FROM NAME copies every licence file under FROM to licenses/NAME, and fails if there is none.
collect() {
	local files file
	files=$(cd "$1" && find . -name testdata -prune -o -type f ! -name '*.go' \
		\( -ipath '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -print)
	[[ $files ]] || { echo "no licence found for $2" >&2; return 1; }
	while read -r file; do
		mkdir -p "$(dirname "$out/licenses/$2/$file")"
		cat "$1/$file" >"$out/licenses/$2/$file" # cp would keep the module cache's read-only mode
	done <<<"$files"
}

cp LICENSE THIRD_PARTY_NOTICES.md "$out/"
cp licenses/* "$out/licenses/"
collect engine/figure/chart/font wenquanyi-micro-hei
for library in web/static/third_party/*/; do
	collect "$library" "javascript/$(basename "$library")"
done
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u |
	while read -r module folder; do
		collect "$folder" "go/$module"
	done
