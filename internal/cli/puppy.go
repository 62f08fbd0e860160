package cli

import (
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"example.com/warren/internal/console"
	"example.com/warren/internal/grid"
	"example.com/warren/puppy"
)

func (a *app) puppyCommand() *cobra.Command {
	var seed seedFlag
	var hide, first string
	cmd := &cobra.Command{
		Use:   "puppy",
		Short: "Play the lost-puppy game, line by line",
		Long:  "Two players take turns to search a building, one room at a time, until one finds the puppy.",
		Example: `  warren puppy
  warren puppy --hide 1,1 --first 2 < moves.txt`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			setup := console.Classic{Random: rand.New(rand.NewPCG(grid.Mix(seed.get()), 0))}
			if first != "" {
				setup.First = puppy.Player(first[0])
			}
			if cmd.Flags().Changed("hide") {
				n := splitNumbers(hide, ",")
				if len(n) != 2 || max(n[0], n[1]) >= puppy.MaxSize {
					return fmt.Errorf("--hide %q: expected FLOOR,ROOM, each from 0 to %d, such as 1,2", hide, puppy.MaxSize-1)
				}
				setup.Hide = (*[2]int)(n)
			}
			return console.New(a.in, a.out, a.errOut).PlayClassic(setup)
		},
	}
	seed.register(cmd)
	cmd.Flags().StringVar(&hide, "hide", "", "hide the puppy at `FLOOR,ROOM`")
	choiceFlag(cmd, &first, "first", "the player who starts", "1", "2")
	return cmd
}
