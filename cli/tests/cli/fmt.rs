use std::fs;

use crate::{folder, run, run_in};

const UNTIDY: &str = "PROGRAM P;\nbegin\nSWEEP fish( 2 ) { why }\nend.";
const TIDY: &str = "program P;\nbegin\n  sweep Fish(2)  { why }\nend.\n";

#[test]
fn the_bundled_scripts_are_formatted_and_have_no_warnings() {
    for script in sudocube_dsl::BUNDLED {
        for command in [["fmt", "--check", script.name], ["check", "--strict", script.name]] {
            let ran = run(&command, "");
            assert_eq!((ran.status, ran.out + &ran.err), (0, String::new()), "{command:?}");
        }
    }
}

#[test]
fn check_shows_a_diff_and_writes_nothing() {
    let folder = folder(&[("a.pas", UNTIDY), ("b.pas", TIDY)]);
    let ran = run_in(folder.path(), &["fmt", "--check", "a.pas", "b.pas"], "");
    assert_eq!(ran.status, 1);
    assert!(
        ran.out.starts_with("--- a.pas\n")
            && ran.out.contains("\n+  sweep Fish(2)")
            && !ran.out.contains("b.pas")
    );
    assert_eq!(fs::read_to_string(folder.path().join("a.pas")).unwrap(), UNTIDY);
}

#[test]
fn a_broken_script_is_left_alone_and_the_rest_keep_their_line_ends() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let folder = folder(&[("bad.pas", "program P; begin"), ("a.pas", UNTIDY), ("b.pas", &windows(UNTIDY))]);
    let ran = run_in(folder.path(), &["fmt", "bad.pas", "gone.pas", "a.pas", "b.pas"], "");
    assert!(ran.status == 2 && ran.err.contains("bad.pas:1:17") && ran.err.contains("gone.pas"), "{ran:?}");
    let texts =
        ["bad.pas", "a.pas", "b.pas"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(texts, ["program P; begin", TIDY, &windows(TIDY)]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn standard_input_goes_to_standard_output() {
    for script in [UNTIDY, TIDY] {
        assert_eq!(run(&["fmt", "-"], script).out, TIDY);
        assert_eq!(run(&["fmt", "--check", "-"], script).status, i32::from(script != TIDY));
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder(&[("a.pas", UNTIDY)]);
    let (file, link) = (folder.path().join("a.pas"), folder.path().join("link.pas"));
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(run_in(folder.path(), &["fmt", "link.pas"], "").status, 0);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), TIDY);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
