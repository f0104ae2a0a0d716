package dataset

import (
	"math/bits"
	"strconv"
)

var logic = []Builtin{
	truthTable("and", 2, func(ones int) bool { return ones == 2 }),
	truthTable("or", 2, func(ones int) bool { return ones > 0 }),
	truthTable("xor", 2, func(ones int) bool { return ones == 1 }),
	truthTable("parity", 3, func(ones int) bool { return ones%2 == 1 }),
	fixed("encoder", encoder),
}

// truthTable lists every pattern of bits in counting order; its class depends on how many are on.
func truthTable(name string, width int, isTrue func(ones int) bool) Builtin {
	return fixed(name, func() Rows {
		rows := Rows{Classes: []string{"0", "1"}}
		for pattern := range uint(1) << width {
			x := make([]float64, width)
			for j := range x {
				x[j] = float64(pattern >> (width - 1 - j) & 1)
			}
			class := 0.0
			if isTrue(bits.OnesCount(pattern)) {
				class = 1
			}
			rows.add(class, x...)
		}
		return rows
	})
}

// encoder asks for each of ten one-hot patterns back.
func encoder() (rows Rows) {
	for i := range 10 {
		x := make([]float64, 10)
		x[i] = 1
		rows.add(float64(i), x...)
		rows.Classes = append(rows.Classes, strconv.Itoa(i+1))
	}
	return rows
}
