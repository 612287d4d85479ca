//! Turns one file into an ES module, with oxc.

use std::path::Path;
use std::sync::Arc;

use oxc::allocator::Allocator;
use oxc::ast::ast::{ImportDeclarationSpecifier, ImportOrExportKind, Program, Statement};
use oxc::codegen::{Codegen, CodegenOptions, CommentOptions};
use oxc::diagnostics::Diagnostics;
use oxc::parser::{ParseOptions, Parser, ParserReturn};
use oxc::semantic::SemanticBuilder;
use oxc::span::SourceType;
use oxc::syntax::identifier::is_identifier_name;
use oxc::transformer::{JsxOptions, TransformOptions, Transformer};
use oxc_resolver::CompilerOptions;
use serde_json::Value;

use super::constants::Constants;
use super::layout::{TYPESCRIPT, has_extension};
use super::linkage::Linkage;
use super::literals::Tables;
use super::nesting::Depth;
use super::text::Text;
use crate::{Error, ErrorKind};

/// The modules that code with `experimentalDecorators` imports, by the names that oxc gives them.
pub(super) fn helper(specifier: &str) -> Option<&'static str> {
    match specifier.strip_prefix("@oxc-project/runtime/helpers/")? {
        "decorate" => Some(include_str!("../../js/decorators/decorate.js")),
        "decorateParam" => Some(include_str!("../../js/decorators/decorate-param.js")),
        _ => None,
    }
}

pub(super) fn is_typescript(name: &str) -> bool {
    has_extension(Path::new(name), TYPESCRIPT)
}

/// Parses a script as a module, in the language that its name tells.
pub(crate) fn parse<'a>(allocator: &'a Allocator, text: &'a Text) -> ParserReturn<'a> {
    let language = if is_typescript(&text.name) {
        SourceType::ts().with_typescript_definition(text.name.ends_with(".d.ts"))
    } else {
        SourceType::mjs()
    };
    let options = ParseOptions { preserve_parens: false, ..ParseOptions::default() };
    Parser::new(allocator, &text.source, language.with_module(true)).with_options(options).parse()
}

/// The `tsconfig.json` options that change what TypeScript means at run time.
#[derive(Clone, Default)]
pub(super) struct Dialect {
    assigns_class_fields: bool,
    keeps_unused_imports: bool,
    legacy_decorators: bool,
    /// Where imports and exports are written that turned out to name types.
    pub(super) types: Vec<u32>,
    /// Set if the bundler's constants may change the file, be it TypeScript or JavaScript.
    pub(super) constants: Option<Arc<Constants>>,
}

impl From<&CompilerOptions> for Dialect {
    fn from(options: &CompilerOptions) -> Self {
        let before_es2022 = options.target.as_ref().is_some_and(|target| {
            let edition = target.get(2..).and_then(|digits| digits.parse::<u32>().ok());
            edition.is_some_and(|edition| edition < 2022)
        });
        Self {
            assigns_class_fields: options.use_define_for_class_fields.map_or(before_es2022, |d| !d),
            keeps_unused_imports: options.verbatim_module_syntax == Some(true),
            legacy_decorators: options.experimental_decorators == Some(true),
            ..Self::default()
        }
    }
}

impl Dialect {
    fn transform_options(&self) -> TransformOptions {
        let mut options = TransformOptions { jsx: JsxOptions::disable(), ..Default::default() };
        options.assumptions.set_public_class_fields = self.assigns_class_fields;
        options.typescript.remove_class_fields_without_initializer = self.assigns_class_fields;
        options.typescript.only_remove_type_imports = self.keeps_unused_imports;
        options.decorator.legacy = self.legacy_decorators;
        options
    }

    /// Writes the `type` that the author left out, and drops `with { type: "json" }`, since a JSON
    /// file reaches the engine as a script.
    fn annotate(&self, program: &mut Program) {
        let mark = |offset: u32, kind: &mut ImportOrExportKind| {
            if self.types.contains(&offset) {
                *kind = ImportOrExportKind::Type;
            }
        };
        for statement in &mut program.body {
            match statement {
                Statement::ImportDeclaration(import) => {
                    import.with_clause = None;
                    for specifier in import.specifiers.iter_mut().flatten() {
                        if let ImportDeclarationSpecifier::ImportSpecifier(named) = specifier {
                            mark(named.span.start, &mut named.import_kind);
                        }
                    }
                }
                Statement::ExportFromDeclaration(export) => {
                    export.with_clause = None;
                    for specifier in &mut export.specifiers {
                        mark(specifier.span.start, &mut specifier.export_kind);
                    }
                }
                _ => {}
            }
        }
    }
}

/// A generated position and the author's, as lines and UTF-16 columns from 0.
pub(super) struct Mapping {
    pub(super) generated: (u32, u32),
    pub(super) original: (u32, u32),
}

pub(super) struct Transpiled {
    pub(super) code: Arc<str>,
    pub(super) linkage: Linkage,
    pub(super) tables: Tables,
    /// In generated order; empty unless asked for.
    pub(super) mappings: Vec<Mapping>,
}

/// JavaScript is checked and, but for constants, left as written. TypeScript loses its types.
pub(super) fn transpile(text: &Text, dialect: &Dialect, map: bool) -> Result<Transpiled, Error> {
    if has_extension(Path::new(&*text.name), &["json"]) {
        if text.source.trim().is_empty() {
            return Err(text.empty_json());
        }
        let mut tables = Tables::default();
        let source = json_module(&text.json()?, &mut tables).into();
        let module = script(&Text { name: text.name.clone(), source }, &Dialect::default(), false)?;
        let code = format!("{}{}", module.code, tables.imports()).into();
        return Ok(Transpiled { code, tables, ..module });
    }
    script(text, dialect, map)
}

fn script(text: &Text, dialect: &Dialect, map: bool) -> Result<Transpiled, Error> {
    Depth::of(text)?.with_room(|| {
        let allocator = Allocator::default();
        let ParserReturn { mut program, module_record, diagnostics, .. } = parse(&allocator, text);
        first_error(text, &diagnostics)?;
        let is_typescript = program.source_type.is_typescript();
        let mut tables = Tables::default();
        if is_typescript {
            dialect.annotate(&mut program);
            tables.take_from(&mut program, &allocator);
        }
        dialect.constants.iter().for_each(|it| it.drop_labelled(&allocator, &mut program));
        let checker = SemanticBuilder::new_compiler().with_check_syntax_error(true);
        let checked = checker.with_enum_eval(is_typescript).build(&program);
        first_error(text, &checked.diagnostics)?;
        let mut scoping = checked.semantic.into_scoping();
        if let Some(constants) = &dialect.constants {
            scoping = constants.replace(&allocator, scoping, &mut program);
        }

        let (code, mappings) = if is_typescript || dialect.constants.is_some() {
            let path = Path::new(&*text.name);
            let transformer = Transformer::new(&allocator, path, &dialect.transform_options());
            first_error(text, &transformer.build_with_scoping(scoping, &mut program).diagnostics)?;
            let (code, mappings) = print(&program, map.then_some(path));
            ((code + &tables.imports()).into(), mappings)
        } else {
            (text.source.clone(), Vec::new())
        };
        Ok(Transpiled {
            code,
            linkage: Linkage::of(&program, &module_record.dynamic_imports),
            tables,
            mappings,
        })
    })?
}

fn print(program: &Program, map_as: Option<&Path>) -> (String, Vec<Mapping>) {
    let options = CodegenOptions {
        comments: CommentOptions::disabled(),
        source_map_path: map_as.map(Path::to_owned),
        ..CodegenOptions::default()
    };
    let printed = Codegen::new().with_options(options).build(program);
    let mappings = printed.map.iter().flat_map(|map| map.get_tokens()).map(|token| Mapping {
        generated: (token.get_dst_line(), token.get_dst_col()),
        original: (token.get_src_line(), token.get_src_col()),
    });
    let mappings = mappings.collect();
    (printed.code, mappings)
}

fn first_error(text: &Text, diagnostics: &Diagnostics) -> Result<(), Error> {
    let Some(diagnostic) = diagnostics.errors().next() else { return Ok(()) };
    let primary = diagnostic.labels.iter().find(|label| label.primary());
    let offset = primary.map(|label| label.offset());
    let offset = offset.or(diagnostic.labels.iter().map(|label| label.offset()).max());
    let mut error = Error::new(ErrorKind::Syntax, format!("SyntaxError: {}", diagnostic.message));
    if let Some(help) = &diagnostic.help {
        error = error.with_hint(help.as_ref());
    }
    Err(text.place(error, offset.unwrap_or(0)))
}

/// As bundlers do, exports the value as `default` and each of its keys by name.
fn json_module(value: &Value, tables: &mut Tables) -> String {
    let json = tables.add(value.to_string());
    let mut code = format!("const json = {json};\nexport default json;\n");
    let keys = value.as_object().into_iter().flat_map(|object| object.keys());
    for (index, key) in keys.filter(|key| is_identifier_name(key) && *key != "default").enumerate()
    {
        code += &format!("const _{index} = json.{key}; export {{ _{index} as {key} }};\n");
    }
    code
}
