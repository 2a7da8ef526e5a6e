// Calls a learner's function before main can start. toolchain.py describes the protocol.
//
// It shares a package with the learner's code, so all its names have a prefix.
package main

import (
	nqueensJSON "encoding/json"
	nqueensOS "os"
	nqueensReflect "reflect"
	nqueensDebug "runtime/debug"
	nqueensStrconv "strconv"
	nqueensStrings "strings"
)

var nqueensEntries = map[string]nqueensReflect.Value{}

func nqueensEntry(name string, function interface{}) bool {
	nqueensEntries[name] = nqueensReflect.ValueOf(function)
	return true
}

func init() {
	nqueensDebug.SetMaxStack(64 << 20) // the usual 1 GB would meet the memory limit first
	request := nqueensStrings.Fields(nqueensOS.Getenv("NQUEENS_CALL"))
	if len(request) == 0 {
		return
	}
	function := nqueensEntries[request[0]]
	var result interface{}
	for _, size := range request[1:] {
		n, _ := nqueensStrconv.Atoi(size)
		nqueensOS.Stdout.WriteString("\x1e")
		nqueensOS.Stderr.WriteString("\x1e")
		argument := nqueensReflect.ValueOf(n).Convert(function.Type().In(0))
		if results := function.Call([]nqueensReflect.Value{argument}); len(results) > 0 {
			result = nqueensPlain(results[0])
		}
	}
	text, err := nqueensJSON.Marshal(result)
	if err != nil {
		text = []byte("null")
	}
	nqueensOS.WriteFile("result.json", text, 0o600)
	nqueensOS.Exit(0)
}

// nqueensPlain keeps JSON from writing a nil slice as null, and a row of bytes in Base64.
func nqueensPlain(value nqueensReflect.Value) interface{} {
	if value.Kind() != nqueensReflect.Slice {
		return value.Interface()
	}
	switch row := value.Interface().(type) {
	case []byte:
		return string(row)
	case []rune:
		return string(row)
	}
	items := make([]interface{}, value.Len())
	for i := range items {
		items[i] = nqueensPlain(value.Index(i))
	}
	return items
}
