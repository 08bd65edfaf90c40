// Built beside judged.go. See README.md.
// The odd names keep out of the way of the solution's.
package main

import (
	mm3609Bufio "bufio"
	mm3609Fmt "fmt"
	mm3609OS "os"
	mm3609Reflect "reflect"
	mm3609Debug "runtime/debug"
	mm3609Strconv "strconv"
	mm3609Strings "strings"
)

type mm3609Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

// mm3609Extreme stands in for the built-in min and max.
func mm3609Extreme[T mm3609Ordered](largest bool, best T, rest []T) T {
	for _, value := range rest {
		if (value > best) == largest {
			best = value
		}
	}
	return best
}

// mm3609Serve asks for the function anew for each query, so that a method gets a fresh receiver.
func mm3609Serve(function func() any) {
	mm3609Debug.SetMaxStack(64 << 20)
	answers := mm3609OS.NewFile(4, "answers")
	mm3609Fmt.Fprint(answers, "\n\x1e\x1fready\n")
	for queries := mm3609Bufio.NewScanner(mm3609OS.NewFile(3, "queries")); queries.Scan(); {
		solve := mm3609Reflect.ValueOf(function())
		var arguments []mm3609Reflect.Value
		for i, field := range mm3609Strings.Fields(queries.Text()) {
			number, _ := mm3609Strconv.Atoi(field)
			arguments = append(arguments, mm3609Reflect.ValueOf(number).Convert(solve.Type().In(i)))
		}
		answer := solve.Call(arguments)[0].Interface()
		if text, isText := answer.(string); isText {
			answer = mm3609Strconv.Quote(text)
		}
		mm3609Fmt.Fprintf(answers, "\n\x1e\x1f=%v\n", answer)
	}
}
