//! The threads at a program's pipes. They do all that may block, so that whoever plays the match can give up waiting.

use super::answer;
use super::forfeit::Fault;
use bubble_rules::{Keys, plain_form};
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// Of one answer, with any blank lines before it.
pub const ANSWER_BYTES: u64 = 4096;
/// How much of the end of stderr is kept.
const STDERR_BYTES: usize = 2000;

struct Message {
    line: String,
    is_last: bool,
}

/// Lines in and answers out, by turns.
pub struct Dialogue {
    lines: Sender<Message>,
    pub answers: Receiver<Result<Keys, Fault>>,
    is_writing: Arc<AtomicBool>,
}

impl Dialogue {
    pub fn new(mut input: ChildStdin, output: ChildStdout) -> Self {
        let ((lines, to_write), (answered, answers)) = (channel(), channel());
        let (is_writing, mut output) = (Arc::new(AtomicBool::new(false)), BufReader::new(output));
        let writing = is_writing.clone();
        thread::spawn(move || {
            for Message { line, is_last } in to_write {
                writing.store(true, Ordering::Relaxed);
                // If the program has gone, its output says more of why.
                _ = input.write_all(line.as_bytes());
                writing.store(false, Ordering::Relaxed);
                if is_last {
                    break;
                }
                _ = answered.send(next_answer(&mut output));
            }
            drop(input);
            _ = io::copy(&mut output, &mut io::sink());
        });
        Self { lines, answers, is_writing }
    }

    /// The last line gets no answer, and the program's input closes after it.
    pub fn send(&self, line: String, is_last: bool) {
        _ = self.lines.send(Message { line, is_last });
    }

    /// Whether the program has left so many lines unread that no more fit in the pipe.
    pub fn is_blocked(&self) -> bool {
        self.is_writing.load(Ordering::Relaxed)
    }
}

fn next_answer(output: &mut BufReader<ChildStdout>) -> Result<Keys, Fault> {
    let is_blank = |bytes: &[u8]| plain_form(&String::from_utf8_lossy(bytes)).is_empty();
    let (mut limited, mut bytes) = (output.take(ANSWER_BYTES), Vec::new());
    while is_blank(&bytes) && limited.read_until(b'\n', &mut bytes).is_ok_and(|read| read > 0) {}
    let line = String::from_utf8_lossy(&bytes).trim().to_owned();
    if limited.limit() == 0 {
        return Err(Fault::TooLong(line));
    } else if is_blank(&bytes) {
        return Err(Fault::Closed);
    }
    let keys = answer::read(&line).map_err(|why| Fault::Rubbish { line, why })?;
    // A line too many that is not here yet will be by a later answer.
    match output.buffer() {
        rest if is_blank(rest) => Ok(keys),
        rest => Err(Fault::Unasked(String::from_utf8_lossy(rest).trim().lines().take(1).collect())),
    }
}

/// The end of what a program has written to stderr.
pub struct Stderr {
    tail: Arc<Mutex<VecDeque<u8>>>,
    /// Nothing is sent: it is disconnected when the pipe closes.
    open: Receiver<()>,
}

impl Stderr {
    pub fn new(mut pipe: ChildStderr, is_echoed: bool) -> Self {
        let (tail, (still_open, open)) = (Arc::new(Mutex::new(VecDeque::new())), channel());
        let kept = tail.clone();
        thread::spawn(move || {
            let (_still_open, mut bytes) = (still_open, [0; 8192]);
            while let Ok(read @ 1..) = pipe.read(&mut bytes) {
                if is_echoed {
                    _ = io::stderr().write_all(&bytes[..read]);
                } else if let Ok(mut kept) = kept.lock() {
                    kept.extend(&bytes[..read]);
                    let surplus = kept.len().saturating_sub(STDERR_BYTES);
                    kept.drain(..surplus);
                }
            }
        });
        Self { tail, open }
    }

    /// It closes when the program ends.
    pub fn closes_within(&self, time: Duration) -> bool {
        self.open.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    /// Empty if it was echoed.
    pub fn tail(&self) -> String {
        let bytes = self.tail.lock().map(|tail| Vec::from(tail.clone())).unwrap_or_default();
        String::from_utf8_lossy(&bytes).trim_end().into()
    }
}
