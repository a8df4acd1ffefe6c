// The worker's end of the protocol in docs/protocol.md.

package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
)

const (
	version = 1

	absent = 0xffffffff

	flagDefaults = 4
	flagMute     = 8

	severityError  = 1
	severityFatal  = 2
	wellFormedness = 0
	categoryOther  = 3

	// Frames are sent once this many bytes wait, so that memory stays flat.
	flushAt = 32 * 1024
)

type status uint32

const (
	finished    status = 0
	rejected    status = 1
	unsupported status = 2
	panicked    status = 5
)

type request struct {
	defaults bool
	bytes    []byte
	cuts     []uint32
}

// Both count from 1, and 0 is unknown.
type position struct{ line, column int }

// An empty uri is no namespace.
type name struct{ qname, uri string }

type attribute struct {
	name
	value string
}

// fields is the part of a frame that has not been read.
type fields []byte

func (f *fields) take(size uint32) []byte {
	taken := (*f)[:size]
	*f = (*f)[size:]
	return taken
}

func (f *fields) number() uint32 { return binary.LittleEndian.Uint32(f.take(4)) }
func (f *fields) bytes() []byte  { return f.take(f.number()) }

func (f *fields) optional() (bytes []byte, present bool) {
	size := f.number()
	if size == absent {
		return nil, false
	}
	return f.take(size), true
}

// frame is a tag and the fields that have been written.
type frame []byte

func event(tag byte, at position) frame {
	return frame{tag}.number(uint32(at.line)).number(uint32(at.column))
}

func (f frame) number(n uint32) frame {
	return append(f, byte(n), byte(n>>8), byte(n>>16), byte(n>>24))
}
func (f frame) string(s string) frame { return append(f.number(uint32(len(s))), s...) }
func (f frame) absent() frame         { return f.number(absent) }
func (f frame) name(n name) frame     { return f.string(n.qname).string(n.uri) }

// host is where the shim reports what its parser does.
type host struct {
	out  *bufio.Writer
	mute bool
	// The content counted so far, when events are not wanted.
	muted uint64
}

func (h *host) startElement(at position, element name, attributes []attribute) {
	f, content := event('<', at).name(element).number(uint32(len(attributes))), len(element.qname)
	for _, a := range attributes {
		f, content = f.name(a.name).string(a.value), content+len(a.qname)+len(a.value)
	}
	h.event(f, content)
}

func (h *host) endElement(at position, element name) { h.event(event('>', at).name(element), 0) }

func (h *host) text(at position, text string) {
	h.event(event('T', at).string(text).number(0), len(text))
}

func (h *host) processingInstruction(at position, target, data string) {
	h.event(event('?', at).string(target).string(data), len(target)+len(data))
}

func (h *host) comment(at position, text string) { h.event(event('C', at).string(text), len(text)) }

func (h *host) reject(at position, message string) status {
	h.send(event('!', at).number(severityFatal).number(wellFormedness).string(message).absent())
	return rejected
}

// giveUp explains a status, and returns it.
func (h *host) giveUp(s status, why string) status {
	h.send(event('!', position{}).number(severityError).number(categoryOther).string(why).absent())
	return s
}

// decode has the driver turn bytes into UTF-8, if it knows the charset and they fit it.
func (h *host) decode(charset string, bytes []byte) (text []byte, known, fits bool) {
	h.send(frame{'Y'}.string(charset).string(string(bytes)))
	h.flush()
	answer := receive()
	_, known = answer.optional()
	text, fits = answer.optional()
	return text, known, fits
}

func (h *host) event(f frame, content int) {
	if h.mute {
		h.muted += uint64(content)
	} else {
		h.send(f)
	}
}

// The writer keeps its first error, which flush finds.
func (h *host) send(f frame) {
	h.out.Write(frame{}.number(uint32(len(f))))
	h.out.Write(f)
}

func (h *host) flush() {
	if h.out.Flush() != nil {
		os.Exit(1)
	}
}

func (h *host) attempt(parse func(request, *host) status, r request) (s status) {
	defer func() {
		if cause := recover(); cause != nil {
			s = h.giveUp(panicked, fmt.Sprint(cause))
		}
	}()
	return parse(r, h)
}

func read(size uint32) fields {
	bytes := make(fields, size)
	if _, err := io.ReadFull(os.Stdin, bytes); err != nil {
		os.Exit(0)
	}
	return bytes
}

// receive returns the fields of the next frame, passing over the one that confirms our extension.
func receive() fields {
	for {
		prefix := read(4)
		if next := read(prefix.number()); next[0] != 'X' {
			return next[1:]
		}
	}
}

// serve says hello, and parses documents until the driver hangs up.
func serve(identity any, parse func(request, *host) status) {
	hello, err := json.Marshal(identity)
	if err != nil {
		panic(err)
	}
	h := host{out: bufio.NewWriterSize(os.Stdin, flushAt)}
	h.send(frame{'H'}.number(version).string(string(hello)))
	h.flush()
	for {
		batch := receive()
		for left := batch.number(); left > 0; left-- {
			flags, _ := batch.number(), batch.bytes()
			r := request{defaults: flags&flagDefaults != 0, bytes: batch.bytes()}
			for cuts := batch.number(); cuts > 0; cuts-- {
				r.cuts = append(r.cuts, batch.number())
			}
			h.mute, h.muted = flags&flagMute != 0, 0
			s := h.attempt(parse, r)
			h.send(frame{'.'}.number(uint32(s)).number(uint32(h.muted)).number(uint32(h.muted >> 32)))
			h.flush()
		}
	}
}
