#!/bin/sh
# Remakes the pictures in this folder.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/warren" ../../cmd/warren

# picture NAME FLAGS...: the maze as SVG, and its solution as PNG.
picture() {
	name=$1
	shift
	"$work/warren" generate --seed 4 --to json "$@" >"$work/maze.json"
	"$work/warren" convert "$work/maze.json" -o "$name.svg"
	"$work/warren" solve "$work/maze.json" -o "$name-solved.png" ${heat:+--heat}
}

picture square --size 18x18
picture hex --shape hex --size 17x20
picture triangle --shape triangle --size 25x14
picture floors --size 8x8 --floors 3
picture word --text Mia
heat=yes
picture circle --shape circle --size 11
picture heart --mask ../../examples/heart.txt --size 27x22

# The book needs poppler's pdftoppm and ImageMagick's montage.
"$work/warren" book --seed 4 --count 8 --paper a4 --title "A Puppy's Book of Mazes" -o "$work/book.pdf"
pdftoppm -r 45 -png "$work/book.pdf" "$work/page"
montage "$work"/page-01.png "$work"/page-03.png "$work"/page-06.png "$work"/page-11.png -tile 4x -geometry +4+4 -background '#ccc' -depth 8 -strip book.png
