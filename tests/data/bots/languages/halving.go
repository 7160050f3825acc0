package main

import (
	"fmt"
	"strings"
)

func main() {
	var low, high, at [2]int
	var turns int
	fmt.Scan(&high[0], &high[1], &turns, &at[0], &at[1])
	high[0]--
	high[1]--
	for {
		var hint string
		fmt.Scan(&hint)
		for axis := range at {
			if strings.IndexByte(hint, "LU"[axis]) >= 0 {
				high[axis] = at[axis] - 1
			}
			if strings.IndexByte(hint, "RD"[axis]) >= 0 {
				low[axis] = at[axis] + 1
			}
			at[axis] = (low[axis] + high[axis]) / 2
		}
		fmt.Println(at[0], at[1])
	}
}
