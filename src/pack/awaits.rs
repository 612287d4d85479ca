//! Finds the `await` at which a pack's top level may be waiting.

use oxc::allocator::Allocator;
use oxc::ast::ast::{ArrowFunctionExpression, AwaitExpression, Function};
use oxc::ast_visit::Visit;
use oxc::syntax::scope::ScopeFlags;

use super::Pack;
use super::nesting::Depth;
use super::text::Text;
use super::transpile::parse;
use crate::Location;

impl Pack {
    /// The only top-level `await` of the loaded modules, or else the start of the entry. Engines do
    /// not tell at which one a module is waiting.
    pub(crate) fn top_level_await(&self) -> Option<Location> {
        let modules = self.contents.modules.all_loaded();
        let texts = modules.iter().map(|it| &it.text).filter(|it| it.source.contains("await"));
        let mut awaits =
            texts.flat_map(|text| offsets(text).into_iter().map(|at| text.location(at)));
        let only = awaits.next().filter(|_| awaits.next().is_none());
        only.or_else(|| Some(Location::new(self.entry.clone()?, 1, 1)))
    }
}

fn offsets(text: &Text) -> Vec<u32> {
    let find = || {
        let (allocator, mut awaits) = (Allocator::default(), Awaits::default());
        awaits.visit_program(&parse(&allocator, text).program);
        awaits.0
    };
    Depth::of(text).and_then(|depth| depth.with_room(find)).unwrap_or_default()
}

#[derive(Default)]
struct Awaits(Vec<u32>);

impl<'a> Visit<'a> for Awaits {
    fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
        self.0.push(it.span.start);
    }

    fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}

    fn visit_arrow_function_expression(&mut self, _: &ArrowFunctionExpression<'a>) {}
}
