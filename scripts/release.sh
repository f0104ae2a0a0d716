#!/usr/bin/env bash
# Builds the release archives, the one file, the site and their checksums in dist/. Needs Go, tar and zip.
#   scripts/release.sh [VERSION [OS/ARCH...]]
# The version defaults to `git describe`, and the platforms to those that --platforms lists.
set -euo pipefail
cd "$(dirname "$0")/.."

platforms=(linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64)
if [[ ${1-} == --platforms ]]; then
	echo "${platforms[*]}"
	exit
fi
version=${1:-$(git describe --tags --always --dirty)}
if [[ ! $version =~ ^[[:alnum:]][[:alnum:].+_-]*$ ]]; then
	echo "usage: scripts/release.sh [VERSION [OS/ARCH...]], with a version such as v1.0.0" >&2
	exit 2
fi
(($# < 2)) || platforms=("${@:2}")

stage=$(mktemp -d)
trap 'rm -rf "$stage" server/pack/engine.zip' EXIT
mkdir "$stage/archives"
shopt -s nullglob

export CGO_ENABLED=0
build=(go build -tags prebuilt -trimpath -ldflags="-s -w -X main.version=$version")
go run ./server/pack/prebuild
"${build[@]}" -o "$stage/packer$(go env GOEXE)" .
"$stage/packer" pack -o "$stage/archives/bplab-$version.html" --site "$stage/bplab-$version-site"
(cd "$stage" && zip -qr "archives/bplab-$version-site.zip" "bplab-$version-site")
echo "bplab-$version.html and its site"

for platform in "${platforms[@]}"; do
	export GOOS=${platform%/*} GOARCH=${platform#*/}
	name=bplab-$version-${GOOS/darwin/macos}-$GOARCH
	mkdir "$stage/$name"
	"${build[@]}" -o "$stage/$name/bplab$(go env GOEXE)" .
	for item in README*.md CHANGELOG.md docs examples; do
		[[ ! -e $item ]] || cp -R "$item" "$stage/$name/"
	done
	# The README and the user's manual link to these.
	tar -cf - engine/network/backprop.go web/lessons/{05-learning-rate,23-your-rule}.md | tar -xf - -C "$stage/$name"
	scripts/licenses.sh "$stage/$name"
	if [[ $GOOS == windows ]]; then
		(cd "$stage" && zip -qr "archives/$name.zip" "$name")
	else
		tar -C "$stage" -czf "$stage/archives/$name.tar.gz" "$name"
	fi
	echo "$name"
done

mkdir -p dist
checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
(cd "$stage/archives" && "${checksum[@]}" bplab-*) >"dist/bplab-$version-sha256.txt"
mv "$stage"/archives/* dist/
