//! The programs of the first release's manual, word for word. If one fails, so does a program that somebody wrote from
//! that manual: mend the library, never this file. `examples/plugin` does the same for plugins.

use std::error::Error;

#[test]
fn solving() -> Result<(), Box<dyn Error>> {
    let puzzle: sudocube::Board =
        ".6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517.....".parse()?;
    let report = sudocube::strategy("human")?.solve(&puzzle);
    assert!(report.outcome.is_solved());

    // The steps lead from the puzzle to the solution.
    let mut board = puzzle.clone();
    for traced in &report.steps {
        let step = &traced.step;
        println!("{} {}: {} ({})", step.technique, step.effect, step.text, traced.line);
        board.apply(&step.effect);
    }
    assert_eq!(board, report.board);

    // The same as text, as `sudocube solve` prints it.
    print!("{}", sudocube::trace(&puzzle, &report));
    Ok(())
}

#[test]
fn hinting() -> Result<(), Box<dyn Error>> {
    use sudocube::geometry::{Candidate, Cell, Digit};

    let mut position: sudocube::Board =
        ".6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517.....".parse()?;
    let hint = sudocube::strategy("human")?.hint(&position).expect("a proper puzzle has a step").step;
    assert_eq!(format!("{} {}", hint.technique, hint.effect), "HiddenSingle r1c3=8");

    // Every step of chosen techniques.
    let intersections = sudocube::techniques(&["Pointing", "Claiming"])?;
    assert!(intersections.runner().all_hints(&position).steps.len() > 1);

    // `Cell::at` counts from 0; the notation counts from 1.
    position.place(Candidate::new(Cell::at(0, 2), Digit::new(4).unwrap()));
    assert_eq!(sudocube::mistakes(&position)[0].to_string(), "the 4 in r1c3 is wrong");
    Ok(())
}

#[test]
fn rating() -> Result<(), Box<dyn Error>> {
    use std::time::Duration;

    let collection = "\
.6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517..... Monday
59....78.3..6...5.....4..3.87.23.....6..582...............9.1...1.4.2......5.1..9 Tuesday
";
    let explainer = sudocube::strategy("explainer")?;
    let mut runner = explainer.runner().timeout(Some(Duration::from_secs(60)));
    let mut ratings = Vec::new();
    for entry in sudocube::Reader::new(collection.as_bytes()) {
        let entry = entry?;
        let report = runner.rate(&entry.board()?);
        ratings.push(format!("{} {}", entry.label().unwrap_or("?"), report.rating));
    }
    assert_eq!(ratings, ["Monday 7.1", "Tuesday 2.3"]);
    Ok(())
}

#[test]
fn stopping() -> Result<(), Box<dyn Error>> {
    let token = sudocube::Token::new();
    let mut runner = sudocube::strategy("human")?.into_runner().token(&token);
    token.cancel();
    let worker = std::thread::spawn(move || runner.solve(&sudocube::Board::BLANK));
    assert!(matches!(worker.join().unwrap().outcome, sudocube::Outcome::Limit));
    Ok(())
}

#[test]
fn scripts() -> Result<(), Box<dyn Error>> {
    let singles = sudocube::compile("singles.pas", "program Singles; begin repeat Single until Stuck end.")?;
    let puzzle =
        ".6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517.....".parse()?;
    assert!(matches!(singles.rate(&puzzle).outcome, sudocube::Outcome::Stuck));

    let error = sudocube::compile("typo.pas", "program Typo; begin Pointng end.").unwrap_err();
    assert!(error.to_string().contains("did you mean 'Pointing'?"));
    Ok(())
}

#[test]
fn tour() -> Result<(), Box<dyn Error>> {
    let human = sudocube::strategy("human")?;
    let mut order = sudocube::Order::default();
    order.strategy = Some(human.clone());
    order.grade = Some("Hard".into());
    let puzzle = sudocube::generate(order, 1)?.next().ok_or("no puzzle")??.puzzle;

    let report = human.solve(&puzzle);
    let verified = sudocube::verify(sudocube::json::trace(&puzzle, &report))?;
    eprintln!("{puzzle}: {}, {} steps proved", report.grade.as_deref().unwrap_or_default(), verified.proved);

    let mut position = puzzle;
    for traced in &report.steps {
        if traced.step.rating == report.rating {
            print!("{}", sudocube::draw::svg(&position, &traced.step));
            break;
        }
        position.apply(&traced.step.effect);
    }
    Ok(())
}

/// The manual names these in its table and its prose, without a program.
#[test]
fn the_other_names_work() -> Result<(), Box<dyn Error>> {
    let puzzle =
        "59....78.3..6...5.....4..3.87.23.....6..582...............9.1...1.4.2......5.1..9".parse()?;
    let human = sudocube::strategy("human")?;
    let report = human.solve(&puzzle);
    assert!(sudocube::brief_trace(&puzzle, &report).contains("Singles"));
    assert!(sudocube::forum_post(&puzzle, &report).starts_with("[code]"));
    assert!(!sudocube::words(&puzzle, &report.steps[0].step).is_empty());
    assert!(sudocube::prune(&puzzle, report).outcome.is_solved());

    let hint = sudocube::hint(&mut human.runner(), &puzzle, &Default::default());
    assert_eq!(hint.steps.len(), 1);
    assert_eq!(sudocube::count(&sudocube::minlex(&puzzle), 2).solutions, 1);
    assert_eq!(sudocube::convert(&puzzle, sudocube::Form::Line), puzzle.to_string());
    assert!(sudocube::list::strategies().any(|script| script.name == "human"));

    assert!(human.runner().rate_if(&puzzle, &human.filter("Rating > 9.0")?).is_none());
    human.quantity("Steps - Count(Single)")?;
    Ok(())
}
