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

// planOf refuses a slice of another length, since the library cannot see where one ends.
func planOf(plots []uint8) (plan Plan, err error) {
	if len(plots) != C.VALID_PLAN_PLOTS {
		return plan, fmt.Errorf("expected %d plots, but got %d", C.VALID_PLAN_PLOTS, len(plots))
	}
	for row := range plan {
		copy(plan[row][:], plots[row*9:])
	}
	return plan, nil
}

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

	plans := []Plan{{}, plots, {}}
	verdicts := make([]C.bool, len(plans))
	C.valid_plan_batch(plans[0].pointer(), C.size_t(len(plans)), &verdicts[0])
	fmt.Println("batch:", verdicts[0], verdicts[1], verdicts[2])

	six := [36]C.uint8_t{0: 6, 35: 6}
	for _, rules := range []C.uint32_t{0, C.VALID_PLAN_DIAGONAL} {
		layout := C.valid_plan_layout{side: 6, bed_rows: 2, bed_columns: 3, rules: rules}
		all := C.valid_plan_layout_conflicts(&layout, &six[0], C.size_t(len(six)), nil)
		fmt.Printf("6x6 with rules %d: flags %d\n", rules, all)
	}

	if _, err := planOf(make([]uint8, 80)); err != nil {
		fmt.Println("refused:", err)
	}
}
