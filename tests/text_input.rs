//! What the driver hands a worker whose parser takes only text.

use crate::support::{Sandbox, repo, result};

/// It gives what follows the last `>` as text, then any entity `e.ent`, and dies on a split character.
const WORKER: &str = r#"
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
import wire

def parse(request, host):
    host.start_element(wire.NOWHERE, "a", None, [])
    host.text(wire.NOWHERE, b"".join(request.chunks()).decode().rpartition(">")[2])
    for chunk in request.chunks():
        chunk.decode()
    if b"e.ent" in request.data:
        try:
            host.text(wire.NOWHERE, host.resolve(None, None, "e.ent").data.decode())
        except wire.Refused:
            return wire.Status.REJECTED
    host.end_element(wire.NOWHERE, "a", None)
    return wire.Status.FINISHED

class Host(wire.Host):
    def _receive(self):
        frame = super()._receive()
        return super()._receive() if frame._frame[:1] == b"X" else frame

profile = {"chunks": True, "general_entities": True}
hello = {"name": "text", "language": "Python", "library": {}, "profile": profile}
Host().serve({**hello, "extensions": ["xmlassay.text"]}, parse)
"#;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()
}

#[test]
fn documents_and_entities_arrive_as_utf8_or_not_at_all() {
    let sandbox = Sandbox::new();
    sandbox.write("worker.py", WORKER);
    let worker = format!("worker@python3 worker.py '{}'", repo("shims/python/src").display());
    let cases: [(&str, Vec<u8>, &str); 8] = [
        ("broken", b"\xE9".into(), "unsupported"),
        ("plain", "é🌊".into(), "accepted"),
        ("marked", "\u{FEFF}é🌊".into(), "accepted"),
        ("unknown", b"<?xml encoding='x-y'?>".into(), "unsupported"),
        ("wide", utf16("é🌊"), "accepted"),
        ("good/entity", "<e.ent>é".into(), "accepted"),
        ("bad/entity", "<e.ent>é".into(), "unsupported"),
        ("last", utf16("<?xml encoding='UTF-8'?>"), "unsupported"),
    ];
    sandbox.suite(&cases.each_ref().map(|it| (it.0, "TYPE='invalid' OUTPUT='out'", "")));
    cases.iter().for_each(|(id, bytes, _)| _ = sandbox.write(&format!("suite/{id}.xml"), bytes));
    sandbox.write("suite/out", "<a>é🌊</a>");
    sandbox.write("suite/good/e.ent", utf16("🌊"));
    sandbox.write("suite/bad/e.ent", b"\xFF");

    let run = sandbox.compare(&[&worker, "--suite", "suite", "--chunks", "1", "--jobs", "1"]);
    for (id, _, outcome) in cases {
        let result = result(&run["processors"][0], id);
        let verdict = if outcome == "accepted" { "pass" } else { "informative" };
        assert_eq!([&result["outcome"], &result["verdict"]], [outcome, verdict], "{result}");
    }
}
