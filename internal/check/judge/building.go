package judge

import (
	"slices"
	"strings"

	"example.com/warren/internal/words"
)

// Search is one turn of a puppy game.
type Search struct {
	Floor, Room int
	Player      rune
}

// Game is a building after some searches. If Found, the last of them found the puppy.
type Game struct {
	Floors, Rooms int
	Searches      []Search
	Found         bool
}

// board is the text of each room, from the top floor down.
type board [][]string

func (b board) marked() bool {
	return slices.ContainsFunc(b, func(floor []string) bool { return strings.Join(floor, "") != "" })
}

func (b board) showsPuppy() bool {
	return slices.ContainsFunc(slices.Concat(b...), func(room string) bool { return len(room) > 1 && strings.Contains(room, "P") })
}

func (g Game) board() board {
	b := make(board, g.Floors)
	for i := range b {
		b[i] = make([]string, g.Rooms)
	}
	for i, s := range g.Searches {
		if b[g.Floors-1-s.Floor][s.Room] = string(s.Player); g.Found && i == len(g.Searches)-1 {
			b[g.Floors-1-s.Floor][s.Room] += "P"
		}
	}
	return b
}

func (b board) drawn() []string {
	lines := []string{" " + strings.Repeat("_", 4*len(b[0])-1)}
	for _, floor := range b {
		line := ""
		for _, room := range floor {
			line += "|" + ("  " + room + " ")[len(room):]
		}
		lines = append(lines, line+"|", strings.Repeat("|___", len(floor))+"|")
	}
	return lines
}

func (b board) equal(other board) bool { return slices.EqualFunc(b, other, slices.Equal) }

// Building judges the drawing of a game, and reports whether it is right.
func (v *Verdict) Building(text string, g Game, skill Skill) bool {
	lines := v.split(strings.Trim(text, "\r\n"))
	got, cellWidth := readBoard(lines, g.Floors)
	want := g.board()
	for _, floor := range got {
		for i, room := range floor {
			if room == "P1" || room == "P2" {
				v.remark("the puppy's room shows P before the winner, not after")
				floor[i] = room[1:] + "P"
			}
		}
	}
	if !got.equal(want) {
		v.Expected, v.Actual = want.drawn(), lines
		v.explainBoard(got, want, skill)
		return false
	}
	v.remarkOnFloors(lines)
	if cellWidth != 3 {
		v.remark("a room is not 3 characters wide")
	} else if !slices.ContainsFunc(lines, func(line string) bool { return strings.TrimRight(line, " ") == want.drawn()[0] }) {
		v.remark("the roof line is not as in the handout")
	}
	return true
}

func (v *Verdict) explainBoard(got, want board, skill Skill) {
	if len(got) == 0 {
		v.fail(skill, "no building", "there is no drawing of a building")
		return
	}
	if len(got) != len(want) || slices.ContainsFunc(got, func(floor []string) bool { return len(floor) != len(want[0]) }) {
		v.fail(skill, "building size", "the drawing has %s of %s, and should have %d of %d", words.Count(len(got), "floor"), words.Count(len(got[0]), "room"), len(want), len(want[0]))
		return
	}
	flipped := slices.Clone(got)
	if slices.Reverse(flipped); flipped.equal(want) {
		v.fail(skill, "upside down", "floor 0 is drawn at the top").Pattern = "the building is upside down: floor 0 belongs at the bottom"
		return
	}
	for i := range want {
		for room, text := range want[i] {
			floor, shown := len(want)-1-i, Quote(got[i][room])
			switch {
			case shown == text:
			case strings.Contains(shown, "P") && !strings.Contains(text, "P"):
				v.fail(skill, "puppy shown", "floor %d, room %d shows the puppy before it is found", floor, room).Pattern = "the puppy is not hidden until it is found"
			case strings.Contains(text, "P"):
				v.fail(skill, "winner", "floor %d, room %d shows %q, and should show %q", floor, room, shown, text).Pattern = "the puppy's room does not show the winner beside P"
			default:
				v.fail(skill, "room", "floor %d, room %d shows %q, and should show %q", floor, room, shown, text)
			}
		}
	}
}
