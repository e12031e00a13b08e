//! The C boundary, seen from C.

#![cfg(all(feature = "headers", target_os = "linux"))]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Cargo leaves both libraries beside this executable.
fn libraries() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().into()
}

#[test]
fn the_committed_headers_are_fresh() {
    for name in ["maze.h", "mazewright.h"] {
        let committed = Path::new(ROOT).join("include").join(name);
        let fresh = fs::read_to_string(Path::new(env!("OUT_DIR")).join(name)).unwrap();
        if env::var_os("MAZEWRIGHT_REFRESH_HEADERS").is_some() {
            fs::write(&committed, &fresh).unwrap();
        }
        let is_fresh = fs::read_to_string(&committed).is_ok_and(|header| header == fresh);
        assert!(is_fresh, "include/{name} is stale: run `make headers`");
    }
}

#[test]
fn the_c_tests_pass_against_the_static_and_the_shared_library() {
    let libraries = &*libraries();
    // Make cannot name a path with a space in it, as the project's own may have.
    let relative = libraries.strip_prefix(ROOT).map(|inside| Path::new("..").join(inside));
    let libraries = relative.as_deref().unwrap_or(libraries);
    let output = Command::new("make")
        .args(["--silent", "--keep-going", "-j4", "-C", "c_tests"])
        .arg(format!("LIB={}", libraries.display()))
        .arg(format!("OUT={}", libraries.with_file_name("c_tests").display()))
        .current_dir(ROOT)
        .output()
        .expect("the C tests need make and a C compiler");
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    assert!(output.status.success(), "{stdout}{stderr}");
}

#[test]
fn the_readmes_program_prints_what_it_says() {
    let readme = include_str!("../README.md");
    let (_, rest) = readme.split_once("```c\n").unwrap();
    let (source, _) = rest.split_once("```").unwrap();
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("readme");
    fs::write(program.with_extension("c"), source).unwrap();
    let compiled = Command::new("cc")
        .args(["-Wall", "-Wextra", "-Werror", "-Iinclude", "-Wl,-S", "-o"])
        .args([&program, &program.with_extension("c"), &libraries().join("libmazewright.a")])
        .args(["-lpthread", "-ldl", "-lm"])
        .current_dir(ROOT)
        .status();
    assert!(compiled.unwrap().success());
    let printed = String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap();
    assert_eq!(printed, "**xx**xx*\n");
    assert!(source.contains(printed.trim_end()));
}
