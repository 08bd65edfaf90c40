// Built beside judged.go. See README.md.
// The odd names keep out of the way of the solution's.
package main

import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeOS "os"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
)

type judgeOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

// judgeExtreme stands in for the built-in min and max.
func judgeExtreme[T judgeOrdered](largest bool, best T, rest []T) T {
	for _, value := range rest {
		if (value > best) == largest {
			best = value
		}
	}
	return best
}

// judgeServe asks for the function anew for each query, so that a method gets a fresh receiver.
func judgeServe(function func() any) {
	judgeDebug.SetMaxStack(64 << 20)
	answers := judgeOS.NewFile(4, "answers")
	judgeFmt.Fprint(answers, "\n\x1e\x1fready\n")
	for queries := judgeBufio.NewScanner(judgeOS.NewFile(3, "queries")); queries.Scan(); {
		solve := judgeReflect.ValueOf(function())
		var arguments []judgeReflect.Value
		for i, field := range judgeStrings.Fields(queries.Text()) {
			number, _ := judgeStrconv.Atoi(field)
			arguments = append(arguments, judgeReflect.ValueOf(number).Convert(solve.Type().In(i)))
		}
		answer := solve.Call(arguments)[0].Interface()
		if text, isText := answer.(string); isText {
			answer = judgeStrconv.Quote(text)
		}
		judgeFmt.Fprintf(answers, "\n\x1e\x1f=%v\n", answer)
	}
}
