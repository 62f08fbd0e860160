package judge

import (
	"strings"

	"example.com/warren/maze"
)

func (s *sheet) judgeMarks() {
	s.stars = map[maze.Position]bool{}
	var starts, finishes []maze.Position
	for square := range s.maze.Squares() {
		p := square.Position()
		x, y := p.Column*s.pitchX, p.Row*s.pitchY
		inside := strings.ReplaceAll(s.text(x+1, y+1, s.pitchX-1, s.pitchY-1), " ", "")
		if strings.Contains(inside, "S") {
			starts = append(starts, p)
		}
		if strings.ContainsAny(inside, "FE") {
			finishes = append(finishes, p)
		}
		if strings.Contains(inside, "E") {
			s.remark("the finish is marked E, not F")
		}
		if strings.Contains(inside, "*") && !s.rules.Solve {
			s.fail(Marks, "star", "%v has a star, but no solution was asked for", p)
		}
		if strings.Contains(inside, "*") && !square.IsStart() && !square.IsFinish() {
			s.stars[p] = true
		}
		// A wall that is out of line is reported as that.
		if stray := strings.Trim(inside, "SFE*/|+-"); stray != "" {
			s.fail(Marks, "stray", "%v holds %q, which is no mark", p, Quote(stray))
		}
		if len(inside) == 1 && strings.ContainsAny(inside, "SFE*") && s.at(x+s.pitchX/2, y+s.pitchY/2) == ' ' {
			s.remark("a mark is not in the middle of its square")
		}
	}
	start, finish := s.maze.Start(), s.maze.Finishes()[0]
	// Where the ends coincide, either mark will do.
	if start != finish || len(starts) > 0 || len(finishes) == 0 {
		s.judgeEnd("start", start, starts)
	}
	if start != finish || len(finishes) > 0 {
		s.judgeEnd("finish", finish, finishes)
	}
}

func (s *sheet) judgeEnd(name string, want maze.Position, found []maze.Position) {
	if len(found) == 0 {
		s.fail(Marks, "no "+name, "the %s, %v, is not marked", name, want)
	}
	for _, p := range found {
		if p == want {
			continue
		}
		f := s.fail(Marks, "misplaced "+name, "the %s is marked at %v, and should be at %v", name, p, want)
		if p.Column == want.Row && p.Row == want.Column {
			f.Pattern = "a position's column and row are swapped"
		}
	}
}
