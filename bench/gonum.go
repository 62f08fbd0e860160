package main

import (
	"bufio"
	"fmt"
	"os"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
)

// solveWithGonum prints the fewest moves, found as a Go programmer would without a maze library.
func solveWithGonum(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	in := bufio.NewReader(f)
	var columns, rows, startX, startY, finishX, finishY int
	if _, err := fmt.Fscan(in, &columns, &rows, &startX, &startY, &finishX, &finishY); err != nil {
		return err
	}
	node := func(x, y int) graph.Node { return simple.Node(y*columns + x) }
	g := simple.NewUndirectedGraph()
	for y := range rows {
		var line string
		if _, err := fmt.Fscan(in, &line); err != nil {
			return err
		}
		for x, letter := range line {
			if letter == '_' || letter == '-' {
				g.SetEdge(simple.Edge{F: node(x, y), T: node(x-1, y)})
			}
			if letter == '|' || letter == '-' {
				g.SetEdge(simple.Edge{F: node(x, y), T: node(x, y+1)})
			}
		}
	}
	moves := -1
	new(traverse.BreadthFirst).Walk(g, node(startX, startY), func(n graph.Node, depth int) bool {
		if n.ID() == node(finishX, finishY).ID() {
			moves = depth
		}
		return moves >= 0
	})
	_, err = fmt.Println(moves)
	return err
}
