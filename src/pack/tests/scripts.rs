use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::limits::{MAX_FILE_BYTES, MAX_SOURCE_BRACKETS, MAX_SOURCE_CHAIN};
use crate::{ErrorKind, Location};

fn compile(file_name: &str, source: impl Into<String>) -> Result<String, Error> {
    Ok(Pack::from_source(file_name, source).module(file_name)?.code.to_string())
}

#[test]
fn syntax_errors_point_at_the_author_s_text() {
    for file_name in ["a.js", "a.ts"] {
        let error = compile(file_name, "\u{feff}let é = 1;\r\nlet b = é +* 2;").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Syntax);
        assert_eq!(error.location(), Some(&Location::new(file_name, 2, 12)));
        assert!(error.source_text().unwrap().starts_with("let é"));
        let redeclared = compile(file_name, "let a;\n\nlet a;").unwrap_err();
        assert_eq!(redeclared.location().unwrap().line, 3);
    }
}

#[test]
fn unreadable_text_names_the_cause() {
    let latin1 = Pack::from_files("a", [("src/main.js", &b"\n'\xa7a'"[..])]).unwrap();
    assert_says(&load(&latin1).unwrap_err(), "src/main.js: line 2 is not UTF-8");
    let huge = compile("a.js", " ".repeat(MAX_FILE_BYTES as usize + 1)).unwrap_err();
    assert_eq!(huge.kind(), ErrorKind::Limit);
}

#[test]
fn generated_positions_map_back() {
    let source = "interface A {\n  a: 1;\n}\n\nconst s: string = '😀'; fail(s as string);\n";
    let pack = Pack::from_source("a.ts", source);
    assert_eq!(pack.module("a.ts").unwrap().code.lines().nth(1), Some("fail(s);"));
    let location = pack.locate("a.ts", 2, 1).unwrap();
    assert_eq!(location, Location::new("a.ts", 5, 24));
    assert_eq!(pack.source_text(&location).as_deref(), Some(source));
    assert_eq!(pack.locate("native", 1, 1), None);
}

#[test]
fn tsconfig_decides_what_classes_mean() {
    let with = |options: &str, source| {
        let tsconfig = format!(r#"{{"compilerOptions": {{{options}}}}}"#);
        load(&in_memory(&[("tsconfig.json", &tsconfig), ("src/main.ts", source)])).unwrap()
    };
    let field = "class A extends B { inherited: number; }";
    assert!(with(r#""target": "ESNext""#, field)["src/main.ts"].contains("inherited"));
    assert!(!with(r#""target": "es2020""#, field)["src/main.ts"].contains("inherited"));
    let decorated = with(r#""experimentalDecorators": true"#, "class A { @d m(@p a) {} }");
    assert_eq!(decorated.len(), 3, "{decorated:?}");
}

/// Ways to nest: what opens a level, the middle, and what closes one.
const NESTINGS: &[(&str, &str, &str)] = &[
    ("(", "1", ")"),
    ("[", "1", "]"),
    ("{", "", "}"),
    ("`${", "1", "}`"),
    ("f(')', /[)]/, ", "1", ")"),
    ("x = function () {", "", "}"),
    ("!", "a", ""),
    ("typeof ", "a", ""),
    ("new ", "A", ""),
    ("void\u{a0}", "é", ""),
    ("// \u{2028}[", "", "]"),
    ("a =\n", "1", ""),
    ("a => ", "1", ""),
    ("a ? b : ", "c", ""),
    ("", "a", "\n+ a"),
    ("", "a", ".b"),
    ("", "a", "()"),
    ("", "a", "``"),
    ("", "a", " as B"),
    ("if (a)\n", "b", ""),
    ("if (a) b, c;\nelse ", "d", ""),
    ("do ", ";", "while (a);"),
    ("A<B, ", "C", ">"),
];

fn nested((open, middle, close): (&str, &str, &str), depth: usize) -> String {
    let prefix = if open.contains('<') { "let a: " } else { "" };
    format!("{prefix}{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn nesting_is_transpiled_or_refused_on_a_small_stack() {
    let all = || {
        for &nesting in NESTINGS {
            let compile = |depth| compile("a.ts", nested(nesting, depth)).map_err(|e| e.kind());
            for depth in [10, 25, 60, 120, MAX_SOURCE_BRACKETS] {
                assert!(compile(depth).is_ok(), "{nesting:?} at {depth}");
            }
            let near = compile(MAX_SOURCE_CHAIN as usize / 2 - 10);
            assert!(matches!(near, Ok(_) | Err(ErrorKind::Limit)), "{nesting:?}");
            assert_eq!(compile(100_000), Err(ErrorKind::Limit), "{nesting:?}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(all).unwrap().join().unwrap();
}

#[test]
fn nesting_between_two_divisions_is_seen() {
    let source = format!("x = {{}} / {} / 2", nested(NESTINGS[0], 100_000));
    assert_eq!(compile("a.js", source).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn long_flat_scripts_are_not_nested() {
    let count = MAX_SOURCE_CHAIN as usize + 1;
    for line in
        ["a.b(c)\n", "if (a < b) { c() }\n", "a = '((' + /[(]/ // (\n", "x = a++ / (b / 2);"]
    {
        assert!(compile("a.js", line.repeat(count)).is_ok(), "{line}");
    }
    assert!(compile("a.js", format!("x = [{}]", "{ a: [-1] },".repeat(count))).is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() })]

    #[test]
    fn any_text_gives_a_module_or_a_placed_error(source in r#"([(){}\[\]`'"/*\\$<>!+,;é\u{a0}😀\n ]|if|else|a){0,40}"#) {
        if let Err(error) = compile("a.ts", source) {
            prop_assert!(error.location().is_some());
        }
    }
}

#[test]
fn only_large_plain_data_becomes_json() {
    let is_json = |rows, last: &str| {
        let source = format!("export const table = [{}{last}];", "{ a: 1 }, ".repeat(rows));
        !compile("a.ts", source).unwrap().contains("a: 1")
    };
    assert!(is_json(2_000, "-1") && !is_json(20, ""));
    let others = ["f()", ",", "1e999", "- -1", "'\\ud800'", "{ __proto__: null }", "`${a}`", "1n"];
    assert_eq!(others.into_iter().find(|other| is_json(2_000, other)), None);
}
