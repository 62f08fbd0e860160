package check

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/warren/internal/check/judge"
	"example.com/warren/internal/grid"
)

const (
	badInput judge.Skill = "bad input"
	hiding   judge.Skill = "hiding"
	replay   judge.Skill = "replay"
)

// script is a game's whole input: every room in some order, and then "n".
// Nothing waits for a prompt, so a program that buffers its output plays too.
type script struct {
	floors, rooms int
	order         [][2]int
	mistakes      []string // typed before the first search and after it; "" repeats the first search
}

func newScript(floors, rooms int, random *grid.Random, mistakes ...string) script {
	s := script{floors: floors, rooms: rooms, mistakes: mistakes}
	for i := range floors * rooms {
		s.order = slices.Insert(s.order, random.Below(i+1), [2]int{i / rooms, i % rooms})
	}
	return s
}

func (s script) input() string {
	text := fmt.Sprintf("%d\n%d\n", s.floors, s.rooms)
	for i, at := range s.order {
		for _, mistake := range s.mistakes {
			if mistake == "" && i == 1 {
				text += fmt.Sprintln(s.order[0][0], s.order[0][1])
			} else if mistake != "" && i < 2 {
				text += mistake + "\n"
			}
		}
		text += fmt.Sprintln(at[0], at[1])
	}
	return text + "n\n"
}

func (s script) play(ctx context.Context, w *workspace) (v judge.Verdict, puppy [2]int, err error) {
	r, err := w.run(ctx, w.command, s.input())
	puppy, _ = v.Dialogue(r, s.floors, s.rooms, s.order)
	return v, puppy, err
}

// charged makes all faults count against one skill.
func charged(v judge.Verdict, skill judge.Skill) judge.Verdict {
	for i := range v.Faults {
		v.Faults[i].Skills = []judge.Skill{skill}
	}
	return v
}

func dialogueSuite(seed uint64) suite {
	s := suite{weights: []weight{{judge.Drawing, 30}, {judge.Turns, 15}, {judge.Winner, 15}, {badInput, 20}, {hiding, 10}, {replay, 10}}}
	random := grid.NewRandom(seed, 0)
	add := func(name string, game script) {
		t := test{name: name, skills: []judge.Skill{judge.Drawing, judge.Turns, judge.Winner}}
		if game.mistakes != nil {
			t.skills = []judge.Skill{badInput}
		}
		t.run = func(ctx context.Context, w *workspace) (judge.Verdict, error) {
			v, _, err := game.play(ctx, w)
			if game.mistakes != nil {
				v = charged(v, badInput)
			}
			return v, err
		}
		s.tests = append(s.tests, t)
	}
	add("handout", newScript(5, 3, random))
	add("one-by-one", newScript(1, 1, random))
	add("square", newScript(4, 4, random))
	add("wide", newScript(2, 7, random))
	add("one-floor", newScript(1, 6, random))
	add("one-room-a-floor", newScript(6, 1, random))
	add("two-digit-sizes", newScript(11, 10, random))
	add("negative-indices", newScript(6, 7, random, "-1 0", "0 -1", "-2 -2"))
	add("too-large-indices", newScript(6, 7, random, "6 0", "0 7", "99 99"))
	add("a-room-searched-twice", newScript(9, 9, random, ""))
	small := newScript(2, 2, random)
	s.tests = append(s.tests,
		test{name: "every-room-can-hide-the-puppy", skills: []judge.Skill{hiding}, run: small.findsEveryHidingPlace},
		test{name: "another-game", skills: []judge.Skill{replay}, run: playsAgain})
	return s
}

// findsEveryHidingPlace plays until each room has hidden the puppy. A fair
// program fails 60 games once in 8 million; one that seeds from the clock gets time as well.
func (s script) findsEveryHidingPlace(ctx context.Context, w *workspace) (judge.Verdict, error) {
	const games = 60
	unused, until := slices.Clone(s.order), time.Now().Add(4*w.timeout)
	for played := 0; played < games || time.Now().Before(until); played++ {
		v, puppy, err := s.play(ctx, w)
		if unused = slices.DeleteFunc(unused, func(at [2]int) bool { return at == puppy }); err != nil || len(v.Faults) > 0 || len(unused) == 0 {
			return charged(v, hiding), err
		}
		if played >= games {
			time.Sleep(w.timeout / 20)
		}
	}
	var v judge.Verdict
	v.Add([]judge.Skill{hiding}, "hiding", "with 2 floors of 2 rooms, the puppy never hid in floor %d, room %d", unused[0][0], unused[0][1]).Pattern = neverHides
	return v, nil
}

func playsAgain(ctx context.Context, w *workspace) (v judge.Verdict, err error) {
	r, err := w.run(ctx, w.command, "1\n1\n0 0\ny\n1\n1\n0 0\nn\n")
	if wins := judge.Wins(r.Stdout); v.Mishap(r, []judge.Skill{replay}) == nil && wins != 2 {
		v.Add([]judge.Skill{replay}, "replay", "answering y and then n should give 2 games, and gave %d", wins)
	}
	return v, err
}
