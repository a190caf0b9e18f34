//! HTML, SVG, PNG, PDF and the board on a terminal. `.ci/web` tests the page in a browser.

use quick_xml::events::Event;

use crate::pdf::Pdf;
use crate::{EASY, HARD, MEDIUM, command, folder, puzzles, run, run_in};

/// The position of `docs/images/step.svg`.
const SHOWN: &str = ":0000:x:.9.+15.2....46+3..9....7....8.639..+8.+2.8.+2...3..+4+2+3+8695.2..+4.1.+8.+41.+8.37+2...8+52..4.:131 137 141 151 157 159 455 456 521 522 537 611 619 637 711 719 759::";
const MARKUP: &str = "</title><script>alert(\"&amp;\")</script> ]]> <!-- and 'more'";

fn bytes(arguments: &[&str]) -> Vec<u8> {
    let output = command().args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

/// The ids that an SVG file places, outside its definitions.
fn stamps(svg: &str, prefix: &str) -> usize {
    svg.split_once("</defs>").unwrap().1.matches(&format!("<use href=\"#{prefix}")).count()
}

#[test]
fn the_picture_in_the_docs_is_fresh() {
    let stored = std::fs::read_to_string("../docs/images/step.svg").unwrap().replace("\r\n", "\n");
    let is_fresh = run(&["hint", "-f", "svg", SHOWN], "").out == stored;
    assert!(is_fresh, "run: cargo run -- hint -f svg -o docs/images/step.svg '{SHOWN}'");
}

#[test]
fn a_picture_gives_away_no_more_than_its_level() {
    let picture = |level| run(&["hint", "-f", "svg", "--level", level, SHOWN], "").out;
    let marked = |svg: &str| ["shade", "remove", "on"].map(|prefix| stamps(svg, prefix) > 0);
    assert_eq!(marked(&picture("technique")), [false, false, false]);
    assert_eq!(marked(&picture("where")), [true, false, false]);
    assert_eq!(marked(&picture("step")), [true, true, true]);
    for format in ["svg", "html"] {
        let told = |level| run(&["hint", "-f", format, "--level", level, SHOWN], "").out.contains("Remove ");
        assert_eq!(["technique", "where", "step"].map(told), [false, false, true]);
    }
}

#[test]
fn a_mistake_is_drawn_instead_of_a_step() {
    let ran = run(&["hint", "-f", "svg", "--givens", HARD, &HARD.replacen('.', "8", 1)], "");
    assert!(ran.status == 1 && ran.out.contains("<desc>the 8 in r1c3 is wrong</desc>"), "{}", ran.err);
    assert_eq!([stamps(&ran.out, "shade"), stamps(&ran.out, "e8")], [1, 1]);
}

#[test]
fn a_picture_is_of_one_step() {
    let folder = folder(&[]);
    for more in [["--all", EASY], [EASY, HARD]] {
        let ran = run_in(folder.path(), &[&["hint", "-f", "svg", "-o", "a.svg"], &more[..]].concat(), "");
        assert!(ran.status == 2 && ran.err.contains("-f html"), "{ran:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    let steps = run(&["hint", "--all", "-t", "Pointing", HARD], "").out.lines().count();
    let page = run(&["hint", "--all", "-t", "Pointing", "-f", "html", HARD], "").out;
    assert!(steps > 1 && page.matches("<template>").count() == steps);
}

#[test]
fn a_png_has_the_colours_of_the_step() {
    let picture = tiny_skia::Pixmap::decode_png(&bytes(&["hint", "-f", "png", SHOWN])).unwrap();
    let count = |is_wanted: fn(u8, u8) -> bool| {
        let board = &picture.pixels()[..picture.width().pow(2) as usize];
        board.iter().filter(|pixel| is_wanted(pixel.red(), pixel.blue())).count()
    };
    assert_eq!(picture.width(), 1184);
    assert!(count(|red, blue| red < 50 && blue > 190) > 2000, "no chain");
    assert!(count(|red, blue| red < 50 && blue < 70) > 20_000, "no digits");
}

#[test]
#[cfg(target_os = "linux")]
fn bytes_are_not_sent_to_a_terminal() {
    // Opening this makes a new terminal.
    for (command, format) in [("hint", "png"), ("solve", "pdf"), ("rate", "pdf")] {
        let ran = run(&[command, "-f", format, "-o", "/dev/ptmx", EASY], "");
        assert!(ran.status == 2 && ran.err.contains("garble the terminal"), "{ran:?}");
    }
}

#[test]
fn a_terminal_gets_the_board_above_the_step() {
    for arguments in [&["hint", SHOWN][..], &["techniques", "XWing"]] {
        let output =
            command().env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").args(arguments).output().unwrap();
        let coloured = String::from_utf8(output.stdout).unwrap();
        let shown = anstream::adapter::strip_str(&coloured).to_string();
        let board: Vec<&str> = shown.lines().filter(|line| line.contains(['│', '─'])).collect();
        assert!(
            board.len() == 13 && board.iter().all(|line| line.chars().count() == board[0].chars().count())
        );
        assert!(
            coloured.lines().any(|line| line.contains('│') && line.contains("\x1b[9m")),
            "nothing is struck out"
        );
        let plain = run(arguments, "").out;
        assert!(!plain.contains('│') && plain.lines().last() == shown.lines().last());
    }
}

#[test]
fn a_label_stays_text_in_svg() {
    let svg = run(&["hint", "-f", "svg"], format!("{EASY} # {MARKUP}\n")).out;
    let mut reader = quick_xml::Reader::from_str(&svg);
    let mut title = String::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "title" => {
                let start = reader.buffer_position() as usize;
                let text = &svg[start..start + svg[start..].find('<').unwrap()];
                title = quick_xml::escape::unescape(text).unwrap().into();
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert!(title.starts_with(MARKUP) && !svg.contains("<script"), "{title}");
}

#[test]
#[cfg(unix)]
fn names_comments_and_labels_stay_text_in_html() {
    let script = format!("program P; {{ {MARKUP} }}\nbegin repeat HiddenSingle until Stuck end.");
    let folder =
        folder(&[("<i>.pas", &script), ("<u>.txt", &format!("{EASY} # {MARKUP}\n{}<\n", &EASY[1..]))]);
    let page = run_in(folder.path(), &["solve", "-s", "<i>.pas", "-f", "html", "<u>.txt"], "").out;
    assert_eq!(page.matches("&lt;script&gt;alert(&quot;&amp;amp;&quot;)").count(), 2);
    assert!(
        page.contains("&lt;i&gt;.pas:2") && page.contains("&lt;u&gt;.txt:2") && page.contains("Unreadable")
    );
    assert!(
        page.matches("<script").count() == 1 && !["<i>", "<u>", "<!--"].iter().any(|it| page.contains(it))
    );
}

#[test]
fn a_page_is_small_and_the_same_on_any_threads() {
    let page = |threads| run(&["solve", "-f", "html", "-j", threads], puzzles(8)).out;
    let one = page("1");
    assert!(one == page("3") && one.ends_with("</html>\n"));
    assert_eq!(one.matches("<section>").count(), 8);
    assert!(one.len() / one.matches("<template>").count() < 1000, "{} bytes", one.len());
}

#[test]
fn the_time_limit_ends_the_drawing_of_a_page() {
    let ran = run(&["solve", "-f", "html", "--timeout", "0.000001", HARD], "");
    assert!(
        ran.status == 1 && ran.out.contains("<b>Time limit</b>") && ran.out.ends_with("</html>\n"),
        "{}",
        ran.err
    );
    assert!(!run(&["solve", "-f", "html", "--timeout", "3600", HARD], "").out.contains("Time limit"));
}

#[test]
fn a_picture_has_words_and_notation_and_marks_givens_that_clash() {
    let svg = run(&["hint", "-f", "svg", SHOWN], "").out;
    let step = &run(&["hint", "-f", "json", SHOWN], "").records()[0]["steps"][0];
    assert!(svg.contains(&format!(". {}</desc>", step["text"].as_str().unwrap())) && svg.contains("(row "));
    let clashing = run(&["hint", "-f", "svg", &HARD.replacen('.', "2", 1)], "").out;
    // Both givens, and once more the one that is suspected.
    assert_eq!(stamps(&clashing, "shade"), 3);
}

/// The strings that each page of a booklet shows.
fn pages(arguments: &[&str], input: String) -> Vec<Vec<String>> {
    let pdf = Pdf::of(".".as_ref(), &[&["rate", "-s", "human", "-f", "pdf"], arguments].concat(), &input);
    pdf.pages().into_iter().map(|page| page.0.into_iter().map(|shown| shown.text).collect()).collect()
}

#[test]
fn a_booklet_has_the_puzzle_and_its_grade_then_its_solution() {
    let solved = &run(&["rate", "-s", "human", "-f", "json", MEDIUM], "").records()[0];
    let [front, back] = &pages(&["--title", "Week 1"], format!("{MEDIUM} # Monday\n"))[..] else { panic!() };
    assert_eq!(front[..2], ["1", "Week 1"]);
    assert!(front[2].starts_with("Each row") && front[3].contains("rates its hardest step"), "{front:?}");
    assert_eq!(
        front[4..8],
        [&solved["rating"].to_string(), "1", solved["grade"].as_str().unwrap(), "Monday"]
    );
    assert_eq!(front[8..].concat(), MEDIUM.replace('.', ""));
    assert_eq!(back[..4], ["2", "Week 1", "Solutions", "1"]);
    assert_eq!(back[4..].len(), 81);
    let pdf = Pdf::of(".".as_ref(), &["rate", "-f", "pdf", MEDIUM], "");
    assert_eq!(pdf.pages()[1].boards(9, true), [solved["board"].as_str().unwrap()]);
}

#[test]
fn options_decide_the_pages() {
    for (per_page, count) in [("1", 13), ("2", 7), ("4", 4), ("6", 3)] {
        assert_eq!(pages(&["--per-page", per_page], puzzles(13)).len(), count + 2);
    }
    assert_eq!(pages(&["--no-solutions"], puzzles(13)).len(), 4);
    let both = format!("{EASY}\n{MEDIUM}\n");
    assert_eq!(
        pages(&["--per-page", "1", "--no-solutions", "--where", "Count(Pointing) > 0"], both).len(),
        1
    );
    let letter = run(&["solve", "-f", "pdf", "--paper", "letter", EASY], "").out;
    assert!(letter.contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn a_booklet_says_that_a_puzzle_is_improper() {
    let booklet = pages(&[], ".".repeat(81));
    assert!(booklet.len() == 2 && booklet.iter().all(|page| page.contains(&"Several solutions".into())));
}

#[test]
fn a_booklet_that_cannot_be_made_leaves_no_file() {
    let folder = folder(&[]);
    let rate =
        |more: &[&str], input| run_in(folder.path(), &[&["rate", "-o", "a.pdf"], more].concat(), input);
    let solved =
        run(&["rate", "-f", "json", EASY], "").records()[0]["board"].as_str().unwrap().to_owned() + "\n";
    for (ran, status, cause) in [
        (rate(&["-f", "pdf", "--where", "Rating > 20"], EASY.into()), 1, "no puzzle"),
        (rate(&["-f", "pdf"], solved.repeat(10_001)), 2, "at most 10000"),
        (rate(&["-f", "pdf", "--per-page", "3"], String::new()), 2, "1, 2, 4 or 6"),
        (rate(&["--paper", "a4"], String::new()), 2, "--paper needs -f pdf"),
    ] {
        assert!(ran.status == status && ran.err.contains(cause), "{ran:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
