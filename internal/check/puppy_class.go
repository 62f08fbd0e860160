package check

import (
	"context"
	_ "embed" // for the harness
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"example.com/warren/internal/check/judge"
)

const harnessClass = "WarrenHarness"

//go:embed WarrenHarness.java
var harnessSource []byte

// classSuite tests LostPuppy.java through the harness, a method of which is each test.
func classSuite() suite {
	s := suite{weights: []weight{
		{"fields", 10}, {"constructor", 15}, {"numberOfFloors", 5}, {"numberOfRooms", 5}, {"indicesOK", 10},
		{"roomSearchedAlready", 10}, {"puppyLocation", 10}, {"searchRoom", 15}, {"toString", 20},
	}}
	for _, t := range []struct{ skill, name, method string }{
		{"constructor", "one-by-one", "oneByOne"},
		{"numberOfFloors", "number-of-floors", "floors"},
		{"numberOfRooms", "number-of-rooms", "rooms"},
		{"constructor", "every-room-can-hide-the-puppy", "everyRoomHides"},
		{"fields", "the-named-fields", "namedFields"},
		{"fields", "private-fields", "privateFields"},
		{"indicesOK", "indices-inside", "indicesInside"},
		{"indicesOK", "negative-indices", "indicesNegative"},
		{"indicesOK", "too-large-indices", "indicesTooLarge"},
		{"roomSearchedAlready", "nothing-searched-at-first", "unsearched"},
		{"roomSearchedAlready", "searched-by-either-player", "searched"},
		{"puppyLocation", "one-room-has-the-puppy", "onePuppy"},
		{"puppyLocation", "asking-changes-nothing", "askingChangesNothing"},
		{"searchRoom", "a-miss", "misses"},
		{"searchRoom", "a-hit", "hits"},
		{"toString", "the-puppy-is-hidden", "drawnEmpty"},
		{"toString", "floor-0-at-the-bottom", "drawnSearched"},
		{"toString", "the-winner-beside-the-puppy", "drawnFound"},
	} {
		skills := []judge.Skill{judge.Skill(t.skill)}
		s.tests = append(s.tests, test{name: t.name, skills: skills, run: func(ctx context.Context, w *workspace) (v judge.Verdict, err error) {
			r, err := w.run(ctx, append(slices.Clone(w.command), t.method), "")
			if !strings.Contains(r.Stdout, "DONE") && v.Mishap(r, skills) == nil {
				v.Add(skills, judge.Crash, "the class ended the program: %s", judge.Quote(r.Stderr))
			}
			for line := range strings.Lines(r.Stdout) {
				if message, ok := strings.CutPrefix(line, "FAIL "); ok {
					f := v.Add(skills, t.name, "%s", judge.Quote(message))
					if strings.Contains(message, "never hides") {
						f.Pattern = neverHides
					}
				} else if text, game, ok := parseBoard(line); ok && len(v.Faults) == 0 {
					v.Building(text, game, skills[0])
				}
			}
			return v, err
		}})
	}
	return s
}

const neverHides = "some rooms can never hide the puppy: check the bounds of the random floor and room"

// parseBoard reads "BOARD base64 floors rooms found floor,room,player ...".
func parseBoard(line string) (text string, game judge.Game, ok bool) {
	var encoded string
	if _, err := fmt.Sscanf(line, "BOARD %s %d %d %t", &encoded, &game.Floors, &game.Rooms, &game.Found); err != nil {
		return "", game, false
	}
	within := func(n, limit int) bool { return n >= 0 && n < limit }
	for _, field := range strings.Fields(line)[5:] {
		var s judge.Search
		if _, err := fmt.Sscanf(field, "%d,%d,%c", &s.Floor, &s.Room, &s.Player); err != nil || !within(s.Floor, game.Floors) || !within(s.Room, game.Rooms) {
			return "", game, false
		}
		game.Searches = append(game.Searches, s)
	}
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	return string(decoded), game, err == nil && within(game.Floors-1, 10) && within(game.Rooms-1, 10)
}
