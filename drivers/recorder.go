// What a copy of a Go solution calls to record its run. See README.md.
// Looking at a value must run no code of the solution's, so this calls none of its String methods.
package main

import (
	mm3609Fmt "fmt"
	mm3609Reflect "reflect"
	mm3609Strings "strings"
	mm3609Syscall "syscall"
)

const mm3609Longest = 4 // of an array, a slice or a struct that is shown

var mm3609Calls int

func mm3609Call() int {
	mm3609Calls++
	return mm3609Calls
}

func mm3609ShownNumber(value mm3609Reflect.Value) string {
	switch {
	case value.CanInt():
		return mm3609Fmt.Sprint(value.Int())
	case value.CanUint():
		return mm3609Fmt.Sprint(value.Uint())
	case value.CanFloat():
		return mm3609Fmt.Sprint(value.Float())
	case value.Kind() == mm3609Reflect.Bool:
		return mm3609Fmt.Sprint(value.Bool())
	}
	return ""
}

func mm3609ShownParts(open string, count int, part func(int) mm3609Reflect.Value, end string) string {
	if count > mm3609Longest {
		return ""
	}
	text := open
	for i := 0; i < count; i++ {
		number := mm3609ShownNumber(part(i))
		if number == "" {
			return ""
		}
		text += number + " "
	}
	return mm3609Strings.TrimSuffix(text, " ") + end
}

func mm3609Shown(value mm3609Reflect.Value) string {
	switch kind := value.Kind(); {
	case kind == mm3609Reflect.Array || kind == mm3609Reflect.Slice:
		return mm3609ShownParts("[", value.Len(), value.Index, "]")
	case kind == mm3609Reflect.Struct:
		return mm3609ShownParts("{", value.NumField(), value.Field, "}")
	case kind == mm3609Reflect.Pointer && value.Elem().Kind() == mm3609Reflect.Struct:
		return mm3609ShownParts("&{", value.Elem().NumField(), value.Elem().Field, "}")
	}
	return mm3609ShownNumber(value)
}

// mm3609At takes the address of the variable with which the path starts.
func mm3609At(root any, path string) string {
	value := mm3609Reflect.ValueOf(root).Elem()
	if path[0] == '*' {
		value = mm3609Reflect.Indirect(value)
	}
	for _, name := range mm3609Strings.Split(path, ".")[1:] {
		if value = mm3609Reflect.Indirect(value); value.Kind() != mm3609Reflect.Struct {
			return ""
		}
		field, exists := value.Type().FieldByName(name)
		if !exists {
			return ""
		}
		value, _ = value.FieldByIndexErr(field.Index)
	}
	return mm3609Shown(value)
}

func mm3609Mark(edge rune, site, frame int, values ...string) int {
	head := mm3609Fmt.Sprintf("\n\x1e\x1f#%c%d %d\t", edge, site, frame)
	mm3609Syscall.Write(4, []byte(head+mm3609Strings.Join(values, "\t")+"\n"))
	return site
}

func mm3609Test(site, frame, _ int, condition bool) bool {
	mm3609Mark('>', site, frame, mm3609Fmt.Sprint(condition))
	return condition
}

// mm3609Result gives a function that returns its arguments, and shows them.
func mm3609Result[Function any](site, frame, _ int) Function {
	var function Function
	pass := func(results []mm3609Reflect.Value) []mm3609Reflect.Value {
		text := ""
		for _, result := range results {
			shown := mm3609Shown(result)
			if shown == "" {
				shown = "…"
			}
			text += ", " + shown
		}
		mm3609Mark('>', site, frame, mm3609Strings.TrimPrefix(text, ", "))
		return results
	}
	return mm3609Reflect.MakeFunc(mm3609Reflect.TypeOf(function), pass).Interface().(Function)
}
