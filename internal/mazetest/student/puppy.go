package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

// playPuppy is like the course's driver: after a bad room it repeats its prompt with no message.
func (h habits) playPuppy() {
	in := bufio.NewReader(os.Stdin)
	for again := "y"; again == "y"; _, _ = fmt.Fscan(in, &again) {
		var size, p spot
		if _, err := fmt.Fscan(in, &size.y, &size.x); err != nil {
			return
		}
		puppy, player, rooms := spot{rand.IntN(size.x), rand.IntN(size.y)}, 1+rand.IntN(2), map[spot]string{}
		if h.has("never last") {
			puppy = spot{rand.IntN(max(size.x-1, 1)), rand.IntN(max(size.y-1, 1))}
		}
		for rooms[puppy] == "" {
			fmt.Printf("Player %d, enter floor and room to search separated by a space: \n", player)
			if _, err := fmt.Fscan(in, &p.y, &p.x); err != nil {
				return
			}
			if p.x < 0 && h.has("negative") {
				panic("index out of range")
			}
			if p.x < 0 || p.y < 0 || p.x >= size.x || p.y >= size.y || rooms[p] != "" {
				continue
			}
			if rooms[p] = fmt.Sprint(player); p == puppy {
				rooms[p] = "P" + rooms[p]
			}
			h.drawBuilding(size, rooms)
			if p == puppy {
				fmt.Printf("Great job player %d!\nWould you like to find another puppy [Y/N]?\n", player)
			} else if !h.has("one player") {
				player = 3 - player
			}
		}
		again = ""
	}
}

func (h habits) drawBuilding(size spot, rooms map[spot]string) {
	for i := range size.y {
		floor := size.y - 1 - i
		if h.has("upside down") {
			floor = i
		}
		for room := range size.x {
			fmt.Printf("| %-3s", rooms[spot{room, floor}])
		}
		fmt.Println("|\n" + strings.Repeat("|____", size.x) + "|")
	}
}
