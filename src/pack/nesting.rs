//! Measures how deeply a script nests, before a recursive parser sees it.
//!
//! Parsers and tree walkers spend stack on each bracket, and also on each link of a chain such as
//! `a + b + c`, `!!!a` or `else if`. One pass over the tokens bounds both from above. Like any
//! tokenizer without a parser, it tells a regular expression from a division by what precedes it.

use std::{panic, thread};

use oxc::syntax::identifier::is_identifier_part;
use oxc::syntax::line_terminator::is_line_terminator;

use super::text::Text;
use crate::limits::{MAX_SOURCE_BRACKETS, MAX_SOURCE_CHAIN};
use crate::{Error, ErrorKind};

/// A bracket takes a parser through about this many times the frames that an operator does.
const BRACKET_COST: u32 = 4;
/// Shallower sources fit on any thread's stack.
const SHALLOW: u32 = 128;
/// Several times what oxc needs for one link of a chain when it is built without optimisation.
const STACK_PER_LINK: usize = 16 << 10;

/// An upper bound on the depth of a script's syntax tree.
pub(super) struct Depth(u32);

impl Depth {
    /// Refuses a script that nests past the limits.
    pub(super) fn of(text: &Text) -> Result<Self, Error> {
        let mut scanner = Scanner { source: &text.source, ..Scanner::default() };
        scanner.run().map(Self).map_err(|message| {
            let error = Error::new(ErrorKind::Limit, message);
            text.place(error, scanner.at.saturating_sub(1) as u32)
        })
    }

    /// Runs `work` on a stack with room for a tree this deep: the caller's own, unless it is unusual.
    pub(super) fn with_room<T: Send>(self, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
        if self.0 <= SHALLOW {
            Ok(work())
        } else {
            on_stack_of(self.0 as usize * STACK_PER_LINK, work)
        }
    }
}

/// Runs `work` on a new stack of this size. Fails if there is no thread to be had.
pub(crate) fn on_stack_of<T: Send>(
    bytes: usize,
    work: impl FnOnce() -> T + Send,
) -> Result<T, Error> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work);
        Ok(worker
            .map_err(Error::host)?
            .join()
            .unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Bracket {
    #[default]
    Plain,
    /// The condition of `if`, `for` or `while`: a statement follows it, not an operator.
    Header,
    /// `${` in a template.
    Substitution,
}

/// The inside of one pair of brackets.
#[derive(Clone, Copy, Default)]
struct Level {
    bracket: Bracket,
    /// Links that last to the end of the statement: `if`, `else`, loops, and `<` of type arguments.
    statement: u32,
    /// Links that last to the next comma.
    expression: u32,
    /// The deepest pair of brackets in this expression.
    inner: u32,
    deepest: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Operator,
    Operand,
    Dot,
    HeaderKeyword,
    /// `;` or `}`: the statement has ended, unless `else` or an operator follows.
    End,
}

#[derive(Default)]
struct Scanner<'a> {
    source: &'a str,
    at: usize,
    level: Level,
    outer: Vec<Level>,
    previous: Previous,
    on_new_line: bool,
    /// The end of a line already searched in vain for a regular expression's closing slash.
    searched_to: usize,
}

impl Scanner<'_> {
    fn run(&mut self) -> Result<u32, String> {
        while let Some(byte) = self.next() {
            match byte {
                b'\n' | b'\r' => self.on_new_line = true,
                b' ' | b'\t' | 0x0b | 0x0c => self.skip_bytes(|byte| byte == b' '),
                b'/' if self.peek() == Some(b'/') => self.skip_while(|c| !is_line_terminator(c)),
                0x80.. if self.skip_wide_space() => {}
                b'/' if self.peek() == Some(b'*') => self.skip_block_comment(),
                _ => {
                    self.previous = self.token(byte);
                    self.on_new_line = false;
                    self.check()?;
                }
            }
        }
        while !self.outer.is_empty() {
            self.close();
            self.check()?;
        }
        Ok(self.level.deepest)
    }

    #[inline]
    fn check(&mut self) -> Result<(), String> {
        let Level { statement, expression, inner, deepest, .. } = &mut self.level;
        *deepest = (*deepest).max(*statement + *expression + *inner);
        if self.outer.len() > MAX_SOURCE_BRACKETS {
            Err(format!("brackets nest more than {MAX_SOURCE_BRACKETS} deep"))
        } else if *deepest > MAX_SOURCE_CHAIN {
            Err(format!("one statement nests more than {MAX_SOURCE_CHAIN} operators or branches"))
        } else {
            Ok(())
        }
    }

    fn token(&mut self, byte: u8) -> Previous {
        let after_operand = self.previous == Previous::Operand;
        match byte {
            _ if !byte.is_ascii() || is_word(byte.into()) => self.word(),
            b'"' | b'\'' => self.string(byte),
            b'`' => {
                self.level.expression += 1;
                self.template()
            }
            b'(' if self.previous == Previous::HeaderKeyword => self.open(Bracket::Header),
            b'(' | b'[' | b'{' => {
                self.level.expression += 1;
                self.open(Bracket::Plain)
            }
            b')' | b']' | b'}' => match self.close() {
                Bracket::Substitution => self.template(),
                Bracket::Header => Previous::Operator,
                Bracket::Plain if byte == b'}' => Previous::End,
                Bracket::Plain => Previous::Operand,
            },
            b',' | b';' => {
                (self.level.expression, self.level.inner) = (0, 0);
                if byte == b';' { Previous::End } else { Previous::Operator }
            }
            b'<' => {
                self.level.statement += 1;
                Previous::Operator
            }
            b'/' if !after_operand && self.at > self.searched_to && self.regex() => {
                Previous::Operand
            }
            _ => {
                self.level.expression += 1;
                match byte {
                    b'.' => Previous::Dot,
                    // Postfix `++`, `--` and TypeScript's `!` leave an operand behind.
                    b'+' | b'-' if after_operand && self.peek() == Some(byte) => {
                        self.at += 1;
                        Previous::Operand
                    }
                    b'!' if after_operand && !self.on_new_line => Previous::Operand,
                    _ => Previous::Operator,
                }
            }
        }
    }

    fn word(&mut self) -> Previous {
        let start = self.at - 1;
        self.skip_bytes(|byte| byte.is_ascii_alphanumeric());
        self.at = self.source.ceil_char_boundary(self.at);
        self.skip_while(is_word);
        let word = &self.source.as_bytes()[start..self.at];
        if self.previous == Previous::Dot {
            return Previous::Operand;
        }
        let continues =
            matches!(word, b"else" | b"in" | b"instanceof" | b"as" | b"satisfies" | b"extends");
        let may_start = self.previous == Previous::End
            || (self.previous == Previous::Operand && self.on_new_line);
        if may_start && !continues {
            let Level { bracket, deepest, .. } = self.level;
            self.level = Level { bracket, deepest, ..Level::default() };
        }
        match word {
            b"if" | b"for" | b"while" | b"with" => {
                self.level.statement += 1;
                Previous::HeaderKeyword
            }
            b"await" if self.previous == Previous::HeaderKeyword => Previous::HeaderKeyword,
            b"else" | b"do" => {
                self.level.statement += 1;
                self.level.expression = 0;
                Previous::Operator
            }
            b"await" | b"case" | b"delete" | b"keyof" | b"new" | b"of" | b"readonly"
            | b"return" | b"throw" | b"typeof" | b"unique" | b"infer" | b"void" | b"yield"
            | b"in" | b"instanceof" | b"as" | b"satisfies" | b"extends" | b"class" => {
                self.level.expression += 1;
                Previous::Operator
            }
            _ => Previous::Operand,
        }
    }

    fn open(&mut self, bracket: Bracket) -> Previous {
        self.outer.push(self.level);
        self.level = Level { bracket, ..Level::default() };
        Previous::Operator
    }

    fn close(&mut self) -> Bracket {
        let Level { bracket, deepest, .. } = self.level;
        if let Some(outer) = self.outer.pop() {
            self.level = Level { inner: outer.inner.max(deepest + BRACKET_COST), ..outer };
        }
        bracket
    }

    fn string(&mut self, quote: u8) -> Previous {
        loop {
            self.skip_bytes(|byte| byte != quote && byte != b'\\' && !is_line_end(byte));
            match self.next() {
                Some(b'\\') => self.skip_escaped(),
                _ => return Previous::Operand,
            }
        }
    }

    fn template(&mut self) -> Previous {
        while let Some(byte) = self.next() {
            match byte {
                b'\\' => self.skip_escaped(),
                b'`' => break,
                b'$' if self.peek() == Some(b'{') => {
                    self.at += 1;
                    return self.open(Bracket::Substitution);
                }
                _ => {}
            }
        }
        Previous::Operand
    }

    /// Skips a regular expression, if one ends on this line.
    fn regex(&mut self) -> bool {
        let start = self.at;
        let mut in_class = false;
        while let Some(byte) = self.next().filter(|&byte| !is_line_end(byte)) {
            match byte {
                b'\\' => self.skip_escaped(),
                b'[' | b']' => in_class = byte == b'[',
                b'/' if !in_class => {
                    // After `}` this may be a division after all, with code between the slashes.
                    if self.previous == Previous::End {
                        self.level.inner = self.level.inner.max((self.at - start) as u32);
                    }
                    return true;
                }
                _ => {}
            }
        }
        (self.searched_to, self.at) = (self.at, start);
        false
    }

    fn skip_escaped(&mut self) {
        if self.next() == Some(b'\r') && self.peek() == Some(b'\n') {
            self.at += 1;
        }
    }

    fn skip_block_comment(&mut self) {
        self.at += 1;
        while let Some(byte) = self.next() {
            if byte == b'*' && self.peek() == Some(b'/') {
                self.at += 1;
                break;
            }
        }
    }

    /// Skips the character just begun, if it is no part of a word.
    fn skip_wide_space(&mut self) -> bool {
        let begun = self.source.get(self.at - 1..).and_then(|rest| rest.chars().next());
        begun.filter(|&c| !is_word(c)).inspect(|c| self.at += c.len_utf8() - 1).is_some()
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        let rest = &self.source[self.at..];
        self.at += rest.find(|c| !wanted(c)).unwrap_or(rest.len());
    }

    fn skip_bytes(&mut self, wanted: impl Fn(u8) -> bool) {
        self.at +=
            self.source.as_bytes()[self.at..].iter().take_while(|&&byte| wanted(byte)).count();
    }

    fn peek(&self) -> Option<u8> {
        self.source.as_bytes().get(self.at).copied()
    }

    fn next(&mut self) -> Option<u8> {
        self.peek().inspect(|_| self.at += 1)
    }
}

fn is_word(c: char) -> bool {
    is_identifier_part(c) || matches!(c, '#' | '\\')
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
