//! The C boundary, seen from C.

#![cfg(all(feature = "capi", target_os = "linux"))]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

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
    // Cargo leaves both libraries beside this executable.
    let test = env::current_exe().unwrap();
    let libraries = test.parent().unwrap();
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
