//! Programs that must not compile. Beside each is the compiler's output, which says why.
//!
//! Compilers reword their messages, so by default only the code and the position of each error must
//! match. `TRYBUILD=wip`, which CI sets, compares every word, and `TRYBUILD=overwrite` records them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const CASES: &str = "tests/misuse";

/// The code and the position of each error, such as `("error[E0382]", "8:25")`.
fn errors(output: &str) -> Vec<(&str, &str)> {
    let lines: Vec<_> = output.lines().collect();
    let headings = lines.array_windows().filter(|[heading, _]| heading.starts_with("error"));
    headings
        .map(|[heading, place]| {
            let code = heading.split_once(':').map_or(*heading, |(code, _)| code);
            (code, place.rsplit_once(".rs:").map_or(*place, |(_, position)| position))
        })
        .collect()
}

#[test]
fn misuse_does_not_compile() {
    if env::var_os("TRYBUILD").is_some() {
        let folder = env::var("MISUSE_CASES").unwrap_or_else(|_| CASES.to_owned());
        return trybuild::TestCases::new().compile_fail(format!("{folder}/*.rs"));
    }

    // trybuild gives the output only by recording it, so this test runs again, on copies of the cases.
    let copies = tempfile::tempdir().unwrap();
    let files = fs::read_dir(CASES).unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = files.filter(|path| path.extension().is_some_and(|e| e == "rs")).collect();
    let copy_of = |case: &Path| copies.path().join(case.file_name().unwrap());
    for case in &cases {
        fs::copy(case, copy_of(case)).unwrap();
    }
    let recording = Command::new(env::current_exe().unwrap())
        .args(["--exact", "misuse::misuse_does_not_compile"])
        .env("TRYBUILD", "overwrite")
        .env("MISUSE_CASES", copies.path())
        .output()
        .unwrap();
    assert!(recording.status.success(), "{}", String::from_utf8_lossy(&recording.stderr));

    assert!(!cases.is_empty());
    for case in &cases {
        let output = |case: &Path| fs::read_to_string(case.with_extension("stderr")).unwrap();
        let (expected, actual) = (output(case), output(&copy_of(case)));
        assert!(!errors(&expected).is_empty(), "{} expects no error", case.display());
        assert_eq!(errors(&actual), errors(&expected), "{}:\n{actual}", case.display());
    }
}
