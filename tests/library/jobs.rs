//! What the commands do, with typed settings in and data out.

use gamegraph::figure::{Coloring, Direction, Edges, Figure, Layout, Settings, ThemeName, Title, View};
use gamegraph::report::audit::Options;
use gamegraph::table::{Request, Sweep};
use gamegraph::words::{Control, Lang, Voice};
use gamegraph::{
    Argument, Expression, Format, Job, Limits, Method, Outcome, Quantity, Severity, Spec, State, System,
    Terms, Value,
};

fn job(yaml: &str) -> Job {
    Job::new(Spec::from_yaml(yaml).unwrap(), &Limits::default()).unwrap()
}

fn arguments(texts: &[&str]) -> Vec<Argument> {
    texts.iter().map(|text| Argument::parse("test", text).unwrap()).collect()
}

fn number(state: &State) -> i64 {
    state.variables()[0].1.as_int().unwrap()
}

/// Kayles has the Grundy value 4 at 5 pins, and at each multiple of 12 (Guy and Smith, 1956).
#[test]
fn a_summary_by_parts_needs_no_whole_graph() {
    let mut spec = Spec::builtin("kayles").unwrap();
    spec.set_value("n", Value::Int(192)).unwrap();
    assert!(spec.params().any(|param| param == ("n", &Value::Int(192))));
    let summary = Job::new(spec, &Limits::default()).unwrap().summary(Method::Quickest, 3).unwrap();
    assert_eq!((summary.by_parts, summary.facts.grundy, summary.facts.remoteness), (true, Some(4), None));
    assert_eq!((summary.best_play.len(), summary.is_over), (3, false));
    let small = job("use: kayles\nparams: {n: 5}").summary(Method::WholeGraph, 0).unwrap();
    assert_eq!((small.by_parts, small.facts.grundy), (false, Some(4)));
}

#[test]
fn a_table_has_cells_and_a_period() {
    let bash = job("use: bash\nparams: {n: 30, m: 4}");
    let table = bash.table(&Request::default()).unwrap();
    for (column, stones) in table.x().values.iter().enumerate() {
        let grundy = table.cell(column, 0).unwrap().facts.grundy.unwrap();
        assert_eq!(Some(i64::from(grundy)), stones.as_int().map(|stones| stones % 5));
    }
    assert!(table.cell(31, 0).is_none() && table.cell(0, 1).is_none());
    assert_eq!(table.period(Quantity::Outcome).map(|period| (period.length, period.start)), Some((5, 0)));

    let mut request = Request::default();
    request.sweeps = vec![Sweep::new("m", (1..=5).map(Value::Int)).unwrap()];
    let swept = bash.table(&request).unwrap();
    let loses = |column| swept.cell(column, 0).unwrap().facts.outcome == Outcome::Lose;
    assert_eq!(Vec::from_iter((0..5).map(loses)), [2, 3, 4, 5, 6].map(|modulus| 30 % modulus == 0));
    assert!(Sweep::new("m", []).is_err());
}

#[test]
fn an_explanation_has_the_moves_and_the_ruling() {
    let bash = job("use: bash");
    let explanation = bash.explain(&arguments(&["stones=6"]), &[]).unwrap();
    let results = Vec::from_iter(explanation.moves.iter().map(|choice| (&*choice.to, choice.result)));
    assert_eq!(results, [("5", Outcome::Lose), ("4", Outcome::Win), ("3", Outcome::Lose)]);
    let ruling =
        |to| bash.explain(&arguments(&["stones=6"]), &arguments(&[to])).unwrap().ruling.unwrap().result;
    assert_eq!([ruling("stones=4"), ruling("stones=2")], [Some(Outcome::Win), None]);
}

#[test]
fn an_audit_has_its_counterexample_and_findings() {
    let job = job("use: bash\ndefine: {spare: 1}\nclaims: {Even loses: lose == (stones % 2 == 0)}");
    let audit = job.audit(Options::default(), None).unwrap();
    assert_eq!((audit.ok(), audit.errors(), audit.warnings(), audit.icg().holds()), (false, 1, 1, true));
    let claim = audit.claims().remove(0);
    let example = claim.counterexample.unwrap();
    assert_eq!((claim.checked, claim.failures, number(&example.state)), (13, 3, 2));
    assert_eq!((number(&example.path[0]), example.path.len()), (12, 5));
    let [finding] = audit.findings() else { panic!("one definition is unused") };
    let warning = finding.diagnostic();
    assert_eq!((finding.code(), warning.severity()), ("unused-definition", Severity::Warning));
    assert_eq!(warning.span().unwrap().line(), 2);
    assert_eq!(warning.cause().say(Lang::Zh), "定义 `spare` 未被使用");
}

/// Each pair sets one thing, as text and by its field, so a row that stored its value elsewhere would show.
#[test]
fn each_setting_goes_to_its_own_field() {
    type Change = fn(&mut Settings);
    fn expression(text: &str) -> Option<Expression> {
        Some(Expression::parse("test", text).unwrap())
    }
    let pairs: [(&str, &str, Change); 22] = [
        ("", "view=strategy", |s| s.view = View::Strategy),
        ("view=strip", "x=2 * n", |s| s.x = expression("2 * n")),
        ("view=grid", "y=n % 2", |s| s.y = expression("n % 2")),
        ("view=strip", "where=n > 2", |s| s.filter = expression("n > 2")),
        ("view=strip", "wrap=2", |s| s.wrap = 2.try_into().ok()),
        ("", "depth=1", |s| s.depth = Some(1)),
        ("", "edges=winning", |s| s.edges = Edges::Winning),
        ("", "layout=layers", |s| s.layout = Layout::Layers),
        ("", "rank=n // 2", |s| s.rank = expression("n // 2")),
        ("", "direction=down", |s| s.direction = Direction::Down),
        ("", "label=n is {n}", |s| s.label = Expression::template("test", "n is {n}").ok()),
        ("", "board=str(n)", |s| s.board = expression("str(n)")),
        ("", "heaps=n", |s| s.heaps = expression("n")),
        ("", "show=grundy", |s| s.show = [Quantity::Grundy].into()),
        ("", "show=moves", |s| s.show_moves = true),
        ("", "color=none", |s| s.color = Coloring::None),
        ("", "theme=dark", |s| s.theme = ThemeName::Dark),
        ("", "lang=zh", |s| s.lang = Lang::Zh),
        ("", "terms=N-P", |s| s.terms = Terms::NP),
        ("", "title=false", |s| s.title = Title::Hidden),
        ("", "legend=false", |s| s.legend = false),
        ("", "title=Hello", |s| s.title = Title::Text("Hello".to_owned())),
    ];
    let job = job("state: {n: 5}\nmoves: [{for: 'k in [1, 2]', if: k <= n, set: {n: n - k}}]");
    let svg = |settings: Settings| job.figure(settings).write(Format::Svg).ok();
    for (view, text, change) in pairs {
        let mut base = Settings::default();
        base.set(&arguments(&Vec::from_iter(view.split_terminator(' ')))).unwrap();
        let (mut typed, mut written) = (base.clone(), base.clone());
        change(&mut typed);
        written.set(&arguments(&[text])).unwrap();
        let wanted = svg(typed);
        assert!(wanted.is_some() && wanted == svg(written) && wanted != svg(base), "{text}");
    }
}

#[test]
fn a_scale_that_no_spec_could_have_is_refused() {
    let job = job("use: bash");
    for scale in [0.0, -1.0, f64::NAN, 1e9] {
        let mut settings = Settings::default();
        settings.scale = scale;
        assert!(job.figure(settings).write(Format::Png).unwrap_err().message().contains("`scale`"));
    }
}

#[test]
fn figures_are_found_by_name_and_a_solved_game_has_a_page_too() {
    let job = job("use: bash\nfigure: {theme: dark}\nfigures: {cells: {view: strip}}");
    let cells = Settings::of(job.spec(), Some("cells")).unwrap();
    assert_eq!((cells.view, cells.theme), (View::Strip, ThemeName::Dark));
    assert_eq!(
        Settings::of(job.spec(), Some("cell")).unwrap_err().hints()[0].to_string(),
        "did you mean `cells`?"
    );
    let page =
        Figure::of_solved(job.solved().unwrap(), Settings::default(), &System).write(Format::Html).unwrap();
    assert!(String::from_utf8(page).unwrap().contains(r#""playable":true"#));
}

#[test]
fn a_diagnostic_shows_each_place_and_hint() {
    let spec = Spec::from_yaml(
        "state: {stones: 3}\nmoves:\n  - if: stone > 0\n    set: {}\n  - if: sones > 1\n    set: {}",
    )
    .unwrap();
    let error = Job::new(spec, &Limits::default()).err().unwrap();
    let parts = error.split().map(|one| {
        let span = one.span().unwrap();
        (span.file().to_owned(), span.line(), span.column(), span.range().len(), one.hints()[0].to_string())
    });
    let wanted = [3, 5].map(|line| ("<yaml>".to_owned(), line, 9, 5, "did you mean `stones`?".to_owned()));
    assert_eq!(Vec::from_iter(parts), wanted);
}

#[test]
fn a_hint_names_a_control_as_its_host_does() {
    let mut limits = Limits::default();
    limits.positions = 5;
    let error = gamegraph::solve(&Spec::builtin("bash").unwrap(), &limits).err().unwrap();
    let text = error.to_string();
    assert!(text.contains("raise the limit on positions") && !text.contains(" -"), "{text}");
    let voice =
        Voice::new(Lang::En, |control| (control == Control::MaxPositions).then(|| "the slider".to_owned()));
    assert!(error.to_text(voice).contains("raise the slider"));
}

#[test]
fn a_text_parameter_is_blamed_for_a_mix_up_of_types_and_not_for_a_word_in_a_message() {
    let blames = |condition: &str| {
        let spec = Spec::from_yaml(&format!(
            "params: {{n: 1e3}}\nstate: {{s: 3}}\nmoves:\n  - if: {condition}\n    set: {{}}"
        ));
        Job::new(spec.unwrap(), &Limits::default()).err().unwrap().to_string().contains("`n` is the text")
    };
    assert_eq!(
        ["s < n", "s - n", "range(n)", "n + 1", "text_number > 0"].map(blames),
        [true, true, true, true, false]
    );
}

#[test]
fn threads_can_share_a_job() {
    let job = job("use: bash");
    let settings = Settings::default();
    let draw = || job.figure(settings.clone()).write(Format::Svg).unwrap();
    let [first, second] =
        std::thread::scope(|scope| [scope.spawn(draw), scope.spawn(draw)].map(|one| one.join().unwrap()));
    assert_eq!(first, second);
}
