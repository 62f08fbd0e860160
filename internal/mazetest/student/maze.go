package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"
)

type studentMaze struct {
	habits
	size, start, finish spot
	rows                []string
	stars               map[spot]bool
}

func (h habits) solveMaze(name string) {
	switch {
	case h.has("silent"):
		return
	case h.has("hang"):
		time.Sleep(time.Hour)
	case h.has("own file"):
		name = "maze.txt"
	}
	for h.has("flood") {
		fmt.Println(strings.Repeat("\x1b[2J<script>", 500))
	}
	data, err := os.ReadFile(name)
	if h.has("own maze") {
		data = []byte("3 2\n0 0\n2 0\nL-|\nL__\n")
	}
	if err != nil {
		fmt.Println("File not found:", name)
		return
	}
	m := studentMaze{habits: h, stars: map[spot]bool{}}
	_, _ = fmt.Sscan(string(data), &m.size.x, &m.size.y, &m.start.x, &m.start.y, &m.finish.x, &m.finish.y)
	m.rows = strings.Split(string(data), "\n")[3:]
	if h.has("needs newline") {
		m.rows = m.rows[:len(m.rows)-1]
	}
	if h.has("one digit") && max(m.size.x, m.size.y) > 9 {
		panic("bad number")
	}
	if h.has("swapped start") && m.start.y < m.size.x && m.start.x < m.size.y {
		m.start = spot{m.start.y, m.start.x}
	}
	if h.has("twice") {
		fmt.Print("Here is the maze:\n" + m.draw())
	}
	if h.has("solve") && !m.solve() && h.has("message") {
		fmt.Println("Sorry, this maze cannot be solved.")
		os.Exit(1)
	}
	fmt.Print(m.draw())
	if h.has("exit 3") {
		os.Exit(3)
	}
}

func (m studentMaze) left(p spot) bool   { return strings.IndexByte("L|", m.rows[p.y][p.x]) >= 0 }
func (m studentMaze) bottom(p spot) bool { return strings.IndexByte("L_", m.rows[p.y][p.x]) >= 0 }

func (m studentMaze) exits(p spot) (exits []spot) {
	width := m.size.x
	if m.has("height bound") {
		width = m.size.y
	}
	for _, way := range []struct {
		to   spot
		open bool
	}{
		{spot{p.x + 1, p.y}, p.x+1 < width && (!m.left(spot{p.x + 1, p.y}) || m.has("ghost"))},
		{spot{p.x, p.y + 1}, !m.bottom(p)},
		{spot{p.x - 1, p.y}, !m.left(p)},
		{spot{p.x, p.y - 1}, p.y > 0 && !m.bottom(spot{p.x, p.y - 1})},
	} {
		if way.open {
			exits = append(exits, way.to)
		}
	}
	if m.has("reversed") {
		slices.Reverse(exits)
	}
	if m.has("shuffled") {
		rand.New(rand.NewPCG(uint64(p.x), uint64(p.y))).Shuffle(len(exits), func(i, j int) { exits[i], exits[j] = exits[j], exits[i] })
	}
	return exits
}

func (m studentMaze) solve() bool {
	if m.has("boxed hang") && len(m.exits(m.start)) == 0 && m.start != m.finish {
		time.Sleep(time.Hour)
	}
	from, open := map[spot]spot{m.start: m.start}, []spot{m.start}
	for len(open) > 0 {
		i := len(open) - 1
		if m.has("breadth") {
			i = 0
		}
		p := open[i]
		if m.stars[p] = m.has("dead ends"); p == m.finish {
			for ; p != m.start; p = from[p] {
				m.stars[p] = true
			}
			return true
		}
		exits := m.exits(p)
		if j := slices.IndexFunc(exits, func(to spot) bool { return !mapHas(from, to) }); j >= 0 {
			from[exits[j]], open = p, append(open, exits[j])
		} else {
			open = slices.Delete(open, i, i+1)
		}
	}
	if m.has("empty stack") {
		panic("pop from an empty stack")
	}
	for p := range from {
		m.stars[p] = m.has("stale stars")
	}
	return false
}

func mapHas(from map[spot]spot, p spot) bool {
	_, ok := from[p]
	return ok
}

func (m studentMaze) mark(p spot) string {
	switch {
	case p == m.finish && m.has("E"):
		return "E"
	case p == m.start && !m.has("no start"):
		return "S"
	case p == m.finish:
		return "F"
	case m.stars[p]:
		return "*"
	}
	return " "
}

func (m studentMaze) draw() string {
	pad, beam, right, columns := "  ", "-----", "|", m.size.x
	if m.has("compact") {
		pad, beam = " ", "---"
	}
	if m.has("no right border") {
		right = ""
	}
	if m.has("narrow") {
		columns = min(columns, m.size.y)
	}
	lines := []string{strings.Repeat("+"+beam, columns) + "+"}
	for y := range m.size.y {
		var blank, marked, bottom string
		for x := range columns {
			p, side, floor := spot{x, y}, " ", pad+" "+pad
			if m.left(p) && (!m.has("L has no left") || m.rows[y][x] != 'L' || x == 0) || m.has("star wall") && m.mark(p) == "*" {
				side = "|"
			}
			if m.bottom(p) {
				floor = beam
			}
			blank, marked, bottom = blank+side+pad+" "+pad, marked+side+pad+m.mark(p)+pad, bottom+"+"+floor
		}
		if m.has("compact") {
			lines = append(lines, marked+right, bottom+"+")
		} else {
			lines = append(lines, blank+right, marked+right, blank+right, bottom+"+")
		}
	}
	if m.has("short bottom") {
		lines[len(lines)-1] = strings.Repeat("+"+beam, m.size.y) + "+"
	}
	if m.has("no top") {
		lines = lines[1:]
	}
	end := "\n"
	if m.has("untidy") {
		end = " \r\n"
	}
	return strings.Join(lines, end) + end
}
