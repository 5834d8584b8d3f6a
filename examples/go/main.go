// Calls the static library through cgo.
//
//	make && cd examples/go && go run .
package main

// #cgo CFLAGS: -I${SRCDIR}/../../include
// #cgo LDFLAGS: ${SRCDIR}/../../target/dist/host/libvalid_plan.a
// #include <valid_plan.h>
import "C"

import "fmt"

// Plan is 81 bytes, row by row. The library keeps no pointer, so Go memory may be passed to it.
type Plan [9][9]uint8

func (plan *Plan) pointer() *C.uint8_t { return (*C.uint8_t)(&plan[0][0]) }

func main() {
	var plots, flags Plan
	for _, place := range [][2]int{{0, 1}, {2, 0}} {
		plots[place[0]][place[1]] = 2
		fmt.Println("valid:", bool(C.valid_plan(plots.pointer())))
	}

	C.valid_plan_conflicts(plots.pointer(), flags.pointer())
	for row := range flags {
		for column, flag := range flags[row] {
			if flag != 0 {
				fmt.Printf("plant %d clashes at (%d, %d)\n", plots[row][column], row, column)
			}
		}
	}
}
