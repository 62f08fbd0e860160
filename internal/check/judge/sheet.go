package judge

import (
	"slices"
	"strings"

	"example.com/warren/internal/words"
	"example.com/warren/maze"
	"example.com/warren/maze/draw"
)

// sheet compares one drawing with its maze.
type sheet struct {
	*Verdict
	drawing
	maze          *maze.Maze
	rules         Rules
	columns, rows int
	stars         map[maze.Position]bool
}

func (s *sheet) judge(path *maze.Path) {
	s.columns, s.rows = s.maze.Layout().Columns, s.maze.Layout().Rows
	s.findPitch()
	s.judgeSize()
	s.judgeBorder()
	s.judgeMarks()
	s.judgeWalls()
	if s.rules.Solve {
		s.judgePath(path)
	}
	if slices.ContainsFunc(s.Faults, func(f Fault) bool { return strings.HasPrefix(f.Kind, "extra ") }) {
		// Walls appear away from the stars too, so the stars are not the cause.
		for i := range s.Faults {
			if s.Faults[i].Pattern == falseWall {
				s.Faults[i].Pattern = ""
			}
		}
	}
}

// findPitch reads a drawing at its own scale if that is regular, so that one fault does not hide the rest.
func (s *sheet) findPitch() {
	s.pitchX, s.pitchY = 6, 4
	if s.rules.Style == draw.Compact {
		s.pitchX, s.pitchY = 4, 2
	}
	top := string(s.lines[0])
	x, y := strings.Index(strings.TrimPrefix(top, "+"), "+")+1, (len(s.lines)-1)/s.rows
	regular := x > 1 && y > 1 && len(top) == s.columns*x+1 && len(s.lines) == s.rows*y+1 && isBeam(string(s.lines[y])) && !isBeam(string(s.lines[y-1]))
	if regular && strings.Count(strings.Join(s.Actual, ""), "+") == (s.columns+1)*(s.rows+1) && (x != s.pitchX || y != s.pitchY) {
		s.fail(Border, "scale", "a square's inside is %d by %d characters, and should be %d by %d", x-1, y-1, s.pitchX-1, s.pitchY-1)
		s.pitchX, s.pitchY = x, y
	}
}

func (s *sheet) judgeSize() {
	columns, rows := (s.width()-1+s.pitchX/2)/s.pitchX, (len(s.lines)-1+s.pitchY/2)/s.pitchY
	if columns == s.columns && rows == s.rows {
		return
	}
	f := s.fail(Walls, "size", "the drawing is %d by %d squares, and should be %d by %d", columns, rows, s.columns, s.rows)
	if (columns == s.columns || columns == s.rows) && (rows == s.rows || rows == s.columns) {
		f.Pattern = HeightAsWidth
	}
}

func (s *sheet) judgeBorder() {
	whole := strings.Repeat("+"+strings.Repeat("-", s.pitchX-1), s.columns) + "+"
	for i, line := range []string{string(s.lines[0]), string(s.lines[len(s.lines)-1])} {
		name := [...]string{"top", "bottom"}[i]
		switch length := strings.Count(line, "+") - 1; {
		case line == whole:
		case !isBeam(line):
			s.fail(Border, name, "the %s border is missing", name)
		case len(line) == length*s.pitchX+1 && length != s.columns:
			f := s.fail(Border, name, "the %s border is %s long, and should be %d", name, words.Count(length, "square"), s.columns)
			if length == s.rows {
				f.Pattern = "the " + name + " border is sized by the number of rows, not of columns"
			}
		default:
			s.fail(Border, name, "the %s border is broken: it should be %s for each column, and a last +", name, whole[:s.pitchX])
		}
	}
	for y := 1; y < min(len(s.lines)-1, s.rows*s.pitchY); y++ {
		want, row := '|', y/s.pitchY
		if y%s.pitchY == 0 {
			want = '+'
		}
		switch right := s.columns * s.pitchX; {
		case s.at(0, y) != want:
			s.fail(Border, "left", "the left border is missing beside row %d", row)
		case len(s.lines[y]) > right+1:
			s.fail(Border, "right", "row %d runs past the right border", row)
		case s.at(right, y) != want:
			s.fail(Border, "right", "the right border is missing or out of line beside row %d", row)
		default:
			continue
		}
		y = (row+1)*s.pitchY - 1
	}
}

func (s *sheet) judgeWalls() {
	for square := range s.maze.Squares() {
		p := square.Position()
		x, y := p.Column*s.pitchX, p.Row*s.pitchY
		if p.Column > 0 {
			s.judgeWall(p, maze.Position{Column: p.Column - 1, Row: p.Row}, "left", "|", s.text(x, y+1, 1, s.pitchY-1), square.HasWall(maze.Left))
		}
		if p.Row < s.rows-1 {
			s.judgeWall(p, maze.Position{Column: p.Column, Row: p.Row + 1}, "bottom", "-", s.text(x+1, y+s.pitchY, s.pitchX-1, 1), square.HasWall(maze.Bottom))
		}
		if p.Column > 0 && p.Row > 0 && s.at(x, y) != '+' {
			s.fail(Walls, "post", "the + at the top left of %v is missing", p)
		}
	}
}

func (s *sheet) judgeWall(p, behind maze.Position, side, stroke, drawn string, closed bool) {
	switch whole, absent := strings.Trim(drawn, stroke) == "", strings.TrimSpace(drawn) == ""; {
	case closed && whole, !closed && absent:
	case closed && absent:
		s.fail(Walls, "missing "+side, "the %s wall of %v is missing", side, p)
	case closed:
		s.fail(Walls, "broken "+side, "the %s wall of %v is broken or out of line", side, p)
	case (s.stars[p] || s.stars[behind]) && strings.Contains(drawn, stroke):
		s.fail(Walls, "false wall", "%v has a %s wall that should not be there", p, side).Pattern = falseWall
	default:
		s.fail(Walls, "extra "+side, "%v has a %s wall that should not be there", p, side)
	}
}

// falseWall is the pattern of a wall that is drawn because of a star.
const falseWall = "a false wall beside a star: squares of the path are drawn with a wall whether or not they have one"
