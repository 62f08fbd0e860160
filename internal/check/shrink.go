package check

import (
	"context"
	"time"

	"example.com/warren/internal/check/judge"
	"example.com/warren/internal/grid"
	"example.com/warren/maze"
)

const (
	shrinkRuns = 24
	shrinkTime = 2 * time.Second // after which no new run begins
)

// shrink crops a failed maze for as long as it fails in the same way.
func (k *Checker) shrink(ctx context.Context, w *workspace, t test, v *judge.Verdict) (test, *judge.Verdict, error) {
	runs, until := 0, time.Now().Add(shrinkTime)
	for smaller := true; smaller; {
		smaller = false
		for _, m := range crops(t.maze.Maze) {
			if runs++; runs > shrinkRuns || time.Now().After(until) {
				return t, v, nil
			}
			candidate := mazeTest(k.Config, Case{t.name, m, t.maze.noNewline}, t.skills)
			verdict, err := k.runOne(ctx, w, candidate)
			if err != nil {
				return t, v, err
			}
			if smaller = len(verdict.Faults) > 0 && verdict.Faults[0].Kind == v.Faults[0].Kind; smaller {
				t, v = candidate, &verdict
				break
			}
		}
	}
	return t, v, nil
}

// crops returns m without half of it, or without one line, from each side.
func crops(m *maze.Maze) (smaller []*maze.Maze) {
	columns, rows := m.Layout().Columns, m.Layout().Rows
	for i, cut := range [][2]int{{columns / 2, 0}, {0, rows / 2}, {1, 0}, {0, 1}} {
		if width, height := columns-cut[0], rows-cut[1]; width > 0 && height > 0 && (i >= 2 || cut[0]+cut[1] > 1) {
			smaller = append(smaller, crop(m, 0, 0, width, height), crop(m, cut[0], cut[1], width, height))
		}
	}
	return smaller
}

// crop returns a part of m. An end that lies outside it moves to the nearest square inside.
func crop(m *maze.Maze, left, top, columns, rows int) *maze.Maze {
	whole := (*grid.Grid)(m)
	part, _ := grid.New(grid.Layout{Columns: columns, Rows: rows}) // smaller than a maze that exists
	for cell := range part.All() {
		p := part.Locate(cell)
		original, _ := whole.Cell(grid.Position{Column: p.Column + left, Row: p.Row + top})
		for slot := range part.Degree() {
			if whole.IsOpen(original, slot) && part.Has(part.Neighbor(cell, slot)) {
				part.Open(cell, slot)
			}
		}
	}
	inside := func(p maze.Position) int {
		cell, _ := part.Cell(grid.Position{Column: min(max(p.Column-left, 0), columns-1), Row: min(max(p.Row-top, 0), rows-1)})
		return cell
	}
	part.SetStart(inside(m.Start()))
	part.SetFinishes(inside(m.Finishes()[0]))
	return (*maze.Maze)(part)
}
