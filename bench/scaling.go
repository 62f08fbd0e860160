package main

import "fmt"

// scaling compares 1.6 million squares with 16 million.
func (b *bench) scaling() error {
	square, wide, tall := [2][2]int{{1265, 1265}, {4000, 4000}}, [2][2]int{{1_600_000, 1}, {16_000_000, 1}}, [2][2]int{{1, 1_600_000}, {1, 16_000_000}}
	heading("Generator", "Square", "One row", "One column")
	for _, algorithm := range []string{"backtracker", "hunt-and-kill", "growing-tree", "prim", "kruskal", "eller", "sidewinder", "binary-tree", "division"} {
		cells := []string{algorithm}
		for _, sizes := range [][2][2]int{square, wide, tall} {
			runs, err := inTurns(3, func(seed int) [][]string {
				return [][]string{b.generate(algorithm, sizes[0][0], sizes[0][1], seed), b.generate(algorithm, sizes[1][0], sizes[1][1], seed)}
			})
			if err != nil {
				return err
			}
			cells = append(cells, ratio(median(runs[1]), median(runs[0])))
		}
		row(cells...)
	}
	fmt.Println()

	kruskal := func(path string, columns, rows int) error {
		_, err := measure(append(b.generate("kruskal", columns, rows, 1), "-o", path))
		return err
	}
	heading("Maze", "Load and save", "Print", "Shortest", "Stack", "Info")
	for _, m := range []struct {
		name  string
		sizes [2][2]int
		write func(path string, columns, rows int) error
	}{{"Kruskal", square, kruskal}, {"open field", square, writeField}, {"snake", square, writeSnake}, {"one row", wide, writeField}, {"one column", tall, writeField}} {
		paths := [2]string{b.file("small.txt"), b.file("large.txt")}
		for i, path := range paths {
			if err := m.write(path, m.sizes[i][0], m.sizes[i][1]); err != nil {
				return err
			}
		}
		cells := []string{m.name}
		for _, job := range [][]string{{"convert"}, {"print"}, {"solve", "--json"}, {"solve", "--json", "--method", "stack"}, {"info"}} {
			on := func(path string) []string { return append(append([]string{b.warren}, job...), path) }
			runs, err := inTurns(seeds, func(int) [][]string { return [][]string{on(paths[0]), on(paths[1])} })
			if err != nil {
				return err
			}
			cells = append(cells, ratio(median(runs[1]), median(runs[0])))
		}
		row(cells...)
	}
	return nil
}
