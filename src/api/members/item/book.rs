//! `ItemBookComponent`.

use super::stack::{OwnStack, raw_message, reader};
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::host::catalog::{ItemDefinition, ItemType};
use crate::host::{Datum, ItemStack, Name};
use crate::limits::{MAX_BOOK_PAGE_CHARS, MAX_BOOK_PAGES, MAX_BOOK_TITLE_CHARS};

const SIGNED: &str = "minecraft:written_book";

pub(crate) fn register(members: &mut Members) {
    members
        .class("ItemBookComponent")
        .add("author", reader::<OwnStack, _>(|stack| stack.details().book.author.clone()))
        .add("title", reader::<OwnStack, _>(|stack| stack.details().book.title.clone()))
        .add("isSigned", reader::<OwnStack, _>(|stack| stack.kind.id() == SIGNED))
        .add("pageCount", reader::<OwnStack, _>(|stack| pages(&stack).len()))
        .add(
            "contents",
            reader::<OwnStack, _>(|stack| pages(&stack).iter().map(plain).collect::<Vec<_>>()),
        )
        .add(
            "rawContents",
            reader::<OwnStack, _>(|stack| pages(&stack).iter().map(raw_page).collect::<Vec<_>>()),
        )
        .add("getPageContent", |_: &mut Call, stack: OwnStack, index: u32| {
            Ok(pages(&stack.borrow()).get(index as usize).and_then(plain))
        })
        .add("getRawPageContent", |_: &mut Call, stack: OwnStack, index: u32| {
            Ok(pages(&stack.borrow()).get(index as usize).and_then(raw_page))
        })
        .add("setContents", |_: &mut Call, stack: OwnStack, contents: Declared| {
            edit(&stack, |pages| *pages = contents.items())
        })
        .add("setPageContent", |_: &mut Call, stack: OwnStack, index: u32, page: Declared| {
            edit(&stack, |pages| {
                let index = pad(pages, index);
                pages.splice(index..pages.len().min(index + 1), [page.0]);
            })
        })
        .add("insertPage", |_: &mut Call, stack: OwnStack, index: u32, page: Declared| {
            edit(&stack, |pages| {
                let index = pad(pages, index);
                pages.insert(index, page.0);
            })
        })
        .add("removePage", |_: &mut Call, stack: OwnStack, index: u32| {
            let index = index as usize;
            edit(&stack, |pages| _ = (index < pages.len()).then(|| pages.remove(index)))
        })
        .add("signBook", sign);
}

pub(crate) fn is_book(kind: &ItemType) -> bool {
    ["minecraft:writable_book", SIGNED].contains(&kind.id().as_str())
}

fn pages(stack: &ItemStack) -> &[Datum] {
    &stack.details().book.pages
}

/// The text of a page that was written as a string.
fn plain(page: &Datum) -> Option<Name> {
    if let Datum::Text(text) = page { Some(text.clone()) } else { None }
}

/// Adds blank pages up to `index`, or as many as it takes for the edit to be refused.
fn pad(pages: &mut Vec<Datum>, index: u32) -> usize {
    let index = MAX_BOOK_PAGES.min(index as usize);
    pages.resize(pages.len().max(index), "".into());
    index
}

/// Keeps a change only if the book is within its limits afterwards.
fn edit(stack: &OwnStack, change: impl FnOnce(&mut Vec<Datum>)) -> Result<()> {
    let mut pages = pages(&stack.borrow()).to_vec();
    change(&mut pages);
    if pages.len() > MAX_BOOK_PAGES {
        return Err(Throw::new("BookError", format!("A book has at most {MAX_BOOK_PAGES} pages.")));
    }
    let is_long = |page: &Datum| page.plain_text().chars().count() > MAX_BOOK_PAGE_CHARS;
    if let Some(index) = pages.iter().position(is_long) {
        let message = format!("A page has at most {MAX_BOOK_PAGE_CHARS} characters.");
        return Err(Throw::new("BookPageContentError", message).with("pageIndex", index as f64));
    }
    stack.borrow_mut().details_mut().book.pages = pages;
    Ok(())
}

fn sign(_: &mut Call, stack: OwnStack, title: Name, author: Name) -> Result<()> {
    if title.chars().count() > MAX_BOOK_TITLE_CHARS {
        let message = format!("A title has at most {MAX_BOOK_TITLE_CHARS} characters.");
        return Err(Throw::new("BookError", message));
    }
    let mut stack = stack.borrow_mut();
    // Scripts cannot name this type, so no catalog has it.
    stack.kind = ItemType::custom(ItemDefinition {
        localization_key: "item.written_book.name".into(),
        max_amount: 16,
        ..ItemDefinition::new(SIGNED)
    });
    let book = &mut stack.details_mut().book;
    (book.title, book.author) = (Some(title), Some(author));
    Ok(())
}

/// A page that was written as a string has no raw form.
fn raw_page(page: &Datum) -> Option<Datum> {
    (!matches!(page, Datum::Text(_))).then(|| raw_message(page))
}
