package main

import (
	"fmt"
)

var n int

func try(path []int) {
	if len(path) == n {
		fmt.Println(path)
	}
next:
	for c := 0; c < n; c++ {
		for r, q := range path {
			if d := len(path) - r; q == c || q == c-d || q == c+d {
				continue next
			}
		}
		try(append(path, c))
	}
}

func main() {
	fmt.Print("n = ")
	fmt.Scan(&n)
	try(nil)
}
