// Package sizing chooses a maze's columns and rows where the user gave only part of a size, or none.
package sizing

import (
	"math"

	"example.com/warren/maze"
	"example.com/warren/maze/generate"
)

// pitch returns the width that a column adds to a floor, and the height that a row adds.
func pitch(shape maze.Shape) (column, row float64) {
	switch shape {
	case maze.Hexagons:
		return 1, math.Sqrt(3) / 2
	case maze.Triangles:
		return 0.75, 0.75 * math.Sqrt(3)
	}
	return 1, 1
}

// Within returns the largest layout whose floor fits a box, measured in corridors.
func Within(shape maze.Shape, width, height float64) maze.Layout {
	const slack = 1e-9
	column, row := pitch(shape)
	switch shape {
	case maze.Circle:
		return maze.Layout{Shape: shape, Rows: max(int(min(width, height)/2), 1)}
	case maze.Hexagons:
		width, height = width-0.5, height-row/3
	case maze.Triangles:
		width -= column
	}
	return maze.Layout{Shape: shape, Columns: max(int(width/column+slack), 2), Rows: max(int(height/row+slack), 1)}
}

// Aspect returns a mask's width over its height, or 1 for no mask.
func Aspect(mask *generate.Mask) float64 {
	if mask == nil {
		return 1
	}
	width, height := mask.Size()
	return float64(width) / float64(height)
}

// Across returns the layout with that many columns, or rings, in the mask's proportions.
func Across(shape maze.Shape, columns int, mask *generate.Mask) maze.Layout {
	if shape == maze.Circle {
		return maze.Layout{Shape: shape, Rows: columns}
	}
	rows := columns
	if column, row := pitch(shape); mask != nil {
		rows = max(int(math.Round(float64(columns)*column/Aspect(mask)/row)), 1)
	}
	return maze.Layout{Shape: shape, Columns: columns, Rows: rows}
}

// Default returns a layout that looks well, with enough squares to show a mask's detail.
func Default(shape maze.Shape, mask *generate.Mask) maze.Layout {
	if mask == nil {
		return Within(shape, 20.5, 20.5)
	}
	aspect := Aspect(mask)
	short := min(max(40/math.Sqrt(max(aspect, 1/aspect)), 26), 2000/max(aspect, 1/aspect))
	return Within(shape, short*max(aspect, 1), short*max(1/aspect, 1))
}
