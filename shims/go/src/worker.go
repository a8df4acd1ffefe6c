// The worker for encoding/xml.
package main

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"reflect"
	"runtime"
	"strings"
)

func main() {
	constructor := runtime.FuncForPC(reflect.ValueOf(xml.NewDecoder).Pointer())
	path, _ := constructor.FileLine(constructor.Entry())
	serve(map[string]any{
		"name":       "go",
		"language":   "Go",
		"library":    map[string]any{"version": strings.TrimPrefix(runtime.Version(), "go"), "path": path},
		"profile":    map[string]any{"edition": 4, "namespaces": "always", "chunks": true},
		"settings":   []string{"Strict", "Token", "a CharsetReader that asks the driver"},
		"extensions": []string{"xmlassay.decode"},
	}, parse)
}

func parse(r request, h *host) status {
	decoder, input := newDecoder(r, h)
	var element string
	for {
		token, err := decoder.Token()
		at := here(decoder)
		if err != nil {
			return ending(h, at, err)
		}
		written := input.take()
		switch token := token.(type) {
		case xml.StartElement:
			element, written = nextName(written)
			attributes := make([]attribute, len(token.Attr))
			for i, a := range token.Attr {
				qname, rest := nextName(written)
				attributes[i], written = attribute{name{qname, a.Name.Space}, a.Value}, afterValue(rest)
			}
			h.startElement(at, name{element, token.Name.Space}, attributes)
		case xml.EndElement:
			// It reads nothing for the end of an empty element.
			if len(written) > 0 {
				element, _ = nextName(written)
			}
			h.endElement(at, name{element, token.Name.Space})
		case xml.CharData:
			h.text(at, string(token))
		case xml.Comment:
			h.comment(at, string(token))
		case xml.ProcInst:
			// This is also how it delivers the XML declaration.
			if token.Target != "xml" {
				h.processingInstruction(at, token.Target, string(token.Inst))
			}
		}
	}
}

func ending(h *host, at position, err error) status {
	var syntax *xml.SyntaxError
	switch {
	case err == io.EOF:
		return finished
	case errors.Is(err, errUndecodable):
		return h.giveUp(unsupported, err.Error())
	case errors.As(err, &syntax):
		return h.reject(at, syntax.Msg)
	default:
		return h.reject(at, err.Error())
	}
}

func here(decoder any) (at position) {
	// InputPos came with Go 1.19.
	if d, ok := decoder.(interface{ InputPos() (int, int) }); ok {
		at.line, at.column = d.InputPos()
	}
	return at
}

func newDecoder(r request, h *host) (*xml.Decoder, *tape) {
	var chunks []io.Reader
	start := uint32(0)
	for _, end := range r.cuts {
		chunks, start = append(chunks, bytes.NewReader(r.bytes[start:end])), end
	}
	chunks = append(chunks, bytes.NewReader(r.bytes[start:]))
	input := &tape{Reader: bufio.NewReader(io.MultiReader(chunks...))}
	decoder := xml.NewDecoder(input)
	if !r.defaults {
		decoder.CharsetReader = func(charset string, rest io.Reader) (io.Reader, error) {
			converted, err := charsetReader(h, charset, rest)
			input.Reader = bufio.NewReader(converted)
			return input, err
		}
	}
	return decoder, input
}

var errUndecodable = errors.New("it leaves decoding to its caller, and the bytes are not in the declared encoding")

// The standard library converts no charset, so the driver does. One that it doesn't know is refused,
// as the decoder refuses any when it has no CharsetReader.
func charsetReader(h *host, charset string, input io.Reader) (io.Reader, error) {
	rest, err := io.ReadAll(input)
	text, known, fits := h.decode(charset, rest)
	switch {
	case !known:
		return nil, errors.New("unknown charset")
	case !fits:
		return failing{errUndecodable}, nil
	}
	return bytes.NewReader(text), err
}

// The decoder passes on an error from a read as it is, and only quotes one from a CharsetReader.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
