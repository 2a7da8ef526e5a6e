// Calls a learner's function before main can start. __init__.py describes the protocol.
//
// It shares a package with the learner's code, so all its names have a prefix.
package main

import (
	nqueensBufio "bufio"
	nqueensOS "os"
	nqueensReflect "reflect"
	nqueensDebug "runtime/debug"
	nqueensStrconv "strconv"
	nqueensStrings "strings"
)

var nqueensEntries = map[string]nqueensReflect.Value{}

func nqueensEntry(key string, function interface{}) bool {
	nqueensEntries[key] = nqueensReflect.ValueOf(function)
	return true
}

func init() {
	nqueensDebug.SetMaxStack(64 << 20) // the usual 1 GB would meet the memory limit first
	function, isAsked := nqueensEntries[nqueensOS.Getenv("NQUEENS_CALL")]
	if !isAsked {
		return
	}
	lines := nqueensBufio.NewScanner(nqueensOS.Stdin)
	lines.Buffer(nil, 1<<30)
	for lines.Scan() {
		words := nqueensWords(nqueensStrings.Fields(lines.Text()))
		nqueensCall(function, &words)
		nqueensOS.Stdout.WriteString("\x1e\x04\x1e")
		nqueensOS.Stderr.WriteString("\x1e\x04\x1e")
	}
	nqueensOS.Exit(0)
}

func nqueensCall(function nqueensReflect.Value, words *nqueensWords) {
	inPlace := words.number() == 1
	arguments := make([]nqueensReflect.Value, words.number())
	for i := range arguments {
		arguments[i] = nqueensReflect.New(function.Type().In(i)).Elem()
		if !words.fill(arguments[i]) {
			return
		}
	}
	results, text := function.Call(arguments), "null"
	if inPlace {
		results = arguments
	}
	if len(results) > 0 {
		text = nqueensJSON(results[0])
	}
	nqueensOS.WriteFile("result.json", []byte(text), 0o600)
}

type nqueensWords []string

func (words *nqueensWords) next() string {
	word := (*words)[0]
	*words = (*words)[1:]
	return word
}

func (words *nqueensWords) number() int64 {
	number, _ := nqueensStrconv.ParseInt(words.next(), 10, 64)
	return number
}

// fill reads a value into a variable, and reports whether it fits the variable's type.
func (words *nqueensWords) fill(variable nqueensReflect.Value) bool {
	tag, number, kind := words.next(), words.number(), variable.Kind()
	var value interface{} = number
	switch {
	case tag == "[" && kind == nqueensReflect.Slice:
		variable.Set(nqueensReflect.MakeSlice(variable.Type(), int(number), int(number)))
		for i := 0; i < variable.Len(); i++ {
			if !words.fill(variable.Index(i)) {
				return false
			}
		}
		return true
	case tag == "[" || (tag == "#" && kind == nqueensReflect.String):
		return false
	case tag == "$":
		text := make([]byte, number)
		for i := range text {
			text[i] = byte(words.number())
		}
		value = string(text)
		if number == 1 && (kind == nqueensReflect.Uint8 || kind == nqueensReflect.Int32) {
			value = text[0]
		}
	case kind == nqueensReflect.Bool:
		value = number == 1
	}
	read := nqueensReflect.ValueOf(value)
	if !read.Type().ConvertibleTo(variable.Type()) {
		return false
	}
	variable.Set(read.Convert(variable.Type()))
	return true
}

var nqueensEscapes = nqueensStrings.NewReplacer(`\`, `\\`, `"`, `\"`)

func nqueensJSON(value nqueensReflect.Value) string {
	switch kind := value.Kind(); {
	case kind == nqueensReflect.Bool:
		return nqueensStrconv.FormatBool(value.Bool())
	case kind == nqueensReflect.String || kind == nqueensReflect.Uint8:
		text := value.Convert(nqueensReflect.TypeOf("")).String()
		return `"` + nqueensEscapes.Replace(text) + `"`
	case kind >= nqueensReflect.Int && kind <= nqueensReflect.Uint64:
		return nqueensStrconv.FormatInt(value.Convert(nqueensReflect.TypeOf(int64(0))).Int(), 10)
	case kind == nqueensReflect.Slice || kind == nqueensReflect.Array:
		items := make([]string, value.Len())
		for i := range items {
			items[i] = nqueensJSON(value.Index(i))
		}
		return "[" + nqueensStrings.Join(items, ",") + "]"
	}
	return "null"
}
