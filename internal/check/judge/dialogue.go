package judge

import (
	"regexp"
	"slices"
	"strings"

	"example.com/warren/internal/check/program"
)

// The skills of a whole puppy game.
const (
	Drawing Skill = "drawing"
	Turns   Skill = "turns"
	Winner  Skill = "winner"
)

var (
	namesPlayer   = regexp.MustCompile(`(?i)player\s*([12])`)
	congratulates = regexp.MustCompile(`(?i)great job,?\s*player\s*([12])`)
)

// turn is a building in a transcript, and what was said since the one before.
type turn struct{ before, building string }

func splitTurns(lines []string) (turns []turn, after string) {
	var t turn
	for _, line := range append(lines, "") {
		roof := strings.Contains(line, "_") && strings.Trim(line, " _") == ""
		if strings.Count(line, "|") >= 2 || roof && t.building == "" {
			t.building += line + "\n"
			continue
		}
		if strings.Contains(t.building, "|") {
			turns, t = append(turns, t), turn{}
		}
		t.before, t.building = t.before+line+"\n", ""
	}
	return turns, t.before
}

// Dialogue judges the first game in a run that was fed these rooms in order,
// with any number of bad ones among them. It returns where the puppy was.
func (v *Verdict) Dialogue(r program.Result, floors, rooms int, order [][2]int) (puppy [2]int, found bool) {
	all := []Skill{Drawing, Turns, Winner}
	turns, after := splitTurns(v.split(r.Stdout))
	game := Game{Floors: floors, Rooms: rooms}
	var previous board
	said := ""
	for i, t := range turns {
		shown, _ := readBoard(strings.Split(t.building, "\n"))
		// A building may also be shown before the first search, or again after a bad room.
		if said += t.before; !shown.marked() || shown.equal(previous) {
			continue
		}
		next := after
		if i+1 < len(turns) {
			next = turns[i+1].before
		}
		player, ok := v.playerAsked(said, game)
		if !ok {
			return puppy, false
		}
		puppy, previous, said = order[len(game.Searches)], shown, ""
		game.Searches = append(game.Searches, Search{puppy[0], puppy[1], player})
		praised := congratulates.FindStringSubmatch(next)
		game.Found = praised != nil || len(game.Searches) == len(order) || slices.ContainsFunc(slices.Concat(shown...), func(room string) bool { return len(room) > 1 && strings.Contains(room, "P") })
		if !v.Building(t.building, game, Drawing) {
			v.Unjudged = []Skill{Turns, Winner}
			return puppy, false
		}
		if !game.Found {
			continue
		}
		if praised == nil || praised[1] != string(player) {
			v.fail(Winner, "praise", "player %c found the puppy, so \"Great job player %[1]c!\" should follow, not: %s", player, Quote(next))
		}
		// What follows is not judged: the rest of the rooms were fed to the question about another game.
		return puppy, true
	}
	if v.Mishap(r, all) == nil {
		v.Add(all, "unfinished", "the game ended after %d searches without the puppy: %s", len(game.Searches), Quote(after+r.Stderr))
	}
	return puppy, false
}

func (v *Verdict) playerAsked(said string, game Game) (player rune, ok bool) {
	named := namesPlayer.FindAllStringSubmatch(said, -1)
	if named == nil {
		v.fail(Turns, "prompt", "search %d was not asked for with \"Player 1\" or \"Player 2\"", len(game.Searches)+1)
		v.Unjudged = []Skill{Drawing, Winner}
		return 0, false
	}
	player = rune(named[len(named)-1][1][0])
	if n := len(game.Searches); n > 0 && game.Searches[n-1].Player == player {
		v.fail(Turns, "turns", "player %c made searches %d and %d: the players take turns, and a bad room costs no turn", player, n, n+1)
	}
	return player, true
}

// Wins returns how many games a transcript congratulates on.
func Wins(output string) int { return len(congratulates.FindAllString(output, -1)) }
