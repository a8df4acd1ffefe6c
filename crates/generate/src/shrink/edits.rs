//! The ways to make a document smaller or plainer. Every edit does one or the other, so a search ends.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use crate::tokens;

type Span = Range<usize>;

/// Lists the edits of one kind that a text allows.
pub type Pass = fn(&[u8]) -> Vec<Edit>;

/// From the coarsest to the finest.
pub const PASSES: [Pass; 8] =
    [siblings, elements, markup, tokens, words, bytes, plain_characters, quotes];

/// With no more pieces than this, runs of them are taken out at every place and not only in step.
const FEW: usize = 200;

/// The longest such run, which is enough for an attribute or a short declaration.
const RUN: usize = 14;

/// Spans in ascending order, and what takes the place of each.
pub struct Edit(Vec<(Span, &'static [u8])>);

impl Edit {
    fn removing(span: Span) -> Self {
        Self(vec![(span, b"")])
    }

    pub fn applied_to(&self, text: &[u8]) -> Vec<u8> {
        let (mut edited, mut start) = (Vec::with_capacity(text.len()), 0);
        for (span, replacement) in &self.0 {
            edited.extend([&text[start..span.start], replacement].into_iter().flatten());
            start = span.end;
        }
        edited.extend(&text[start..]);
        edited
    }
}

fn markup(text: &[u8]) -> Vec<Edit> {
    runs(text, &pieces(text))
}

fn tokens(text: &[u8]) -> Vec<Edit> {
    runs(text, &tokens::spans(text))
}

/// Whole characters, where the text is UTF-8. A large text has its tokens taken out first.
fn bytes(text: &[u8]) -> Vec<Edit> {
    runs(text, &characters(text))
}

/// The tags of an element. An empty one has an empty span for its end tag.
struct Element {
    start: Span,
    end: Span,
    /// Where its parent begins.
    parent: Option<usize>,
}

impl Element {
    /// In the order of their start tags.
    fn all(text: &[u8]) -> Vec<Self> {
        let (mut open, mut all) = (Vec::<Span>::new(), Vec::new());
        for piece in pieces(text) {
            let tags = match text[piece.clone()] {
                [b'<', b'/', ..] => open.pop().map(|start| (start, piece)),
                [b'<', b'!' | b'?', ..] => None,
                [b'<', .., b'/', b'>'] => Some((piece.clone(), piece.end..piece.end)),
                [b'<', .., b'>'] => {
                    open.push(piece);
                    continue;
                }
                _ => None,
            };
            all.extend(tags.map(|(start, end)| Self {
                start,
                end,
                parent: open.last().map(|it| it.start),
            }));
        }
        all.sort_by_key(|it| it.start.start);
        all
    }

    fn span(&self) -> Span {
        self.start.start..self.end.end
    }
}

/// Takes out runs of an element's many children, which leaves a large document well-formed.
fn siblings(text: &[u8]) -> Vec<Edit> {
    let mut children: BTreeMap<_, Vec<Span>> = BTreeMap::new();
    Element::all(text).iter().for_each(|it| children.entry(it.parent).or_default().push(it.span()));
    let mut families = Vec::from_iter(children.into_values().filter(|it| it.len() > RUN));
    // The widest first, which is also the outermost of any that lie in each other.
    families.sort_by_key(|spans| Reverse(spans[spans.len() - 1].end - spans[0].start));
    families.iter().flat_map(|spans| runs(text, spans)).collect()
}

/// Takes out each element, puts it in the place of the root, and takes off its tags.
fn elements(text: &[u8]) -> Vec<Edit> {
    let all = Element::all(text);
    let Some(root) = all.first().map(Element::span) else { return Vec::new() };
    let mut edits = Vec::new();
    for Element { start, end, .. } in all {
        edits.push(Edit::removing(start.start..end.end));
        if root.start < start.start && end.end <= root.end {
            edits.push(Edit(vec![(root.start..start.start, b""), (end.end..root.end, b"")]));
        }
        if !end.is_empty() {
            edits.push(Edit(vec![(start.end - 1..end.end, b"/>")]));
            edits.push(Edit(vec![(start, b""), (end, b"")]));
        }
    }
    edits
}

/// Edits a word wherever it stands, since a name must stay the same in all its places.
fn words(text: &[u8]) -> Vec<Edit> {
    let mut places: BTreeMap<&[u8], Vec<Span>> = BTreeMap::new();
    for span in tokens::spans(text).into_iter().filter(|it| tokens::is_in_word(&text[it.start])) {
        places.entry(&text[span.clone()]).or_default().push(span);
    }
    let mut edits = Vec::new();
    for (word, spans) in places {
        let each = |spans: &[Span], by| Edit(spans.iter().map(|it| (it.clone(), by)).collect());
        // With the colon or the hyphen that ties it to another.
        let tied = |it: &Span| {
            it.start..it.end + usize::from(matches!(text.get(it.end), Some(b':' | b'-')))
        };
        edits.push(each(&Vec::from_iter(spans.iter().map(tied)), b""));
        if word.len() > 1 {
            edits.extend([b"a", b"b", b"c"].map(|letter| each(&spans, letter)));
        }
    }
    edits
}

/// Makes white space a blank, and what is not ASCII a letter.
fn plain_characters(text: &[u8]) -> Vec<Edit> {
    let plain = |span: Span| match text[span.start] {
        b'\t' | b'\n' | b'\r' => Some(Edit(vec![(span, b" ")])),
        0x80.. => Some(Edit(vec![(span, b"a")])),
        _ => None,
    };
    characters(text).into_iter().filter_map(plain).collect()
}

/// Makes each pair of single quotes double, since those are easier to write in a shell.
fn quotes(text: &[u8]) -> Vec<Edit> {
    let places: Vec<_> = (0..text.len()).filter(|&it| text[it] == b'\'').collect();
    let double = |pair: &[usize]| Edit(pair.iter().map(|&it| (it..it + 1, &b"\""[..])).collect());
    places.windows(2).map(double).collect()
}

/// Takes out halves, quarters and so on, down to single spans.
fn runs(text: &[u8], spans: &[Span]) -> Vec<Edit> {
    let halves = (0..usize::BITS).map(|power| spans.len() >> power).take_while(|&it| it > RUN);
    // A power of two keeps what follows on the boundary of a buffer.
    let halves = halves.flat_map(|it| [it, 1 << it.ilog2()]).filter(|&it| it > RUN);
    let short = (1..=RUN).rev().filter(|it| spans.len() <= FEW || it.is_power_of_two());
    let mut edits = Vec::new();
    for length in halves.chain(short) {
        let step = if spans.len() <= FEW && length <= RUN { 1 } else { length };
        let mut previous: &[u8] = &[];
        for run in spans.windows(length).step_by(step) {
            let span = run[0].start..run[length - 1].end;
            // In padding, each run gives what the last did.
            if text[span.clone()] != *previous {
                previous = &text[span.clone()];
                edits.push(Edit::removing(span));
            }
        }
    }
    edits
}

/// Tags, declarations and the like, and the text between them.
fn pieces(text: &[u8]) -> Vec<Span> {
    let (mut is_in_markup, mut quote) = (text.starts_with(b"<"), None);
    let goes_on = |&last: &u8, &next: &u8| {
        quote = match quote {
            Some(open) => Some(open).filter(|&it| it != last),
            None => Some(last).filter(|it| is_in_markup && b"'\"".contains(it)),
        };
        // No value holds `<`, so a stray quote spoils only one piece.
        let ends = next == b'<' || last == b'>' && quote.is_none();
        if ends {
            (is_in_markup, quote) = (next == b'<', None);
        }
        !ends
    };
    spans_of(text.chunk_by(goes_on).map(<[u8]>::len))
}

fn characters(text: &[u8]) -> Vec<Span> {
    spans_of(text.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(char::len_utf8).chain(chunk.invalid().iter().map(|_| 1))
    }))
}

fn spans_of(lengths: impl Iterator<Item = usize>) -> Vec<Span> {
    let mut end = 0;
    let span = |length| {
        end += length;
        end - length..end
    };
    lengths.map(span).collect()
}
