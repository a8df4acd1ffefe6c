//! What two feedings of a document must share for a worker to call them the same.

use super::{PREFIX, frame_size, tag};

/// The size of a number, and of the two that make a position.
const NUMBER: usize = size_of::<u32>();
const AT: usize = 2 * NUMBER;

/// A parse's frames without what a feeding is free to change: positions, the wording of diagnostics,
/// and where text is split. All else is kept byte for byte, so no difference can hide in it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Gist {
    /// Each tag, with the size of what it has in `fields`.
    frames: Vec<(u8, usize)>,
    fields: Vec<u8>,
}

impl Gist {
    /// Becomes the gist of `frames`, which an [`Encoder`](super::Encoder) must have written.
    pub fn read(&mut self, mut frames: &[u8]) {
        self.frames.clear();
        self.fields.clear();
        let (mut depth, mut open_text) = (0_usize, None);
        while let Some(frame) = frame_size(frames).and_then(|size| frames.split_off(..size)) {
            let (tag, fields) = (frame[PREFIX], &frame[PREFIX + 1..]);
            let text_before = open_text.take();
            match tag {
                tag::TEXT => {
                    let (text, ignorable) = fields[AT + NUMBER..]
                        .split_last_chunk::<NUMBER>()
                        .expect("text ends with a number");
                    // Outside the root each piece is judged by itself, and so is half a character.
                    let is_free = depth > 0 && !matches!(text, [0x80..0xC0, ..]);
                    if !is_free || text_before != Some(ignorable) {
                        self.begin(tag, ignorable);
                    }
                    self.extend(text);
                    open_text = Some(ignorable);
                }
                // Its severity and category.
                tag::DIAGNOSTIC => self.begin(tag, &fields[AT..][..2 * NUMBER]),
                tag::NOTE | tag::DONE => self.begin(tag, fields),
                _ => self.begin(tag, &fields[AT..]),
            }
            depth = match tag {
                tag::START_ELEMENT => depth + 1,
                tag::END_ELEMENT => depth.saturating_sub(1),
                _ => depth,
            };
        }
    }

    fn begin(&mut self, tag: u8, fields: &[u8]) {
        self.frames.push((tag, 0));
        self.extend(fields);
    }

    fn extend(&mut self, bytes: &[u8]) {
        self.frames.last_mut().expect("a frame has begun").1 += bytes.len();
        self.fields.extend_from_slice(bytes);
    }
}
