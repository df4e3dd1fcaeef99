//! What the HTML page holds. How it behaves is tested in a browser, in `tests/external`.

use serde_json::Value;

use crate::support::Sandbox;

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn it_holds_the_svg_and_every_position_however_few_are_drawn() {
    let sandbox = Sandbox::new();
    sandbox.run(&["render", "nim", "-f", "html,svg", "--set", "depth=1"]).exits(0);
    let page = sandbox.read("out/nim.html");
    assert!(page.contains(sandbox.read("out/nim.svg").split_once("<!-- crc32").unwrap().0));
    let game = data(&page);
    assert_eq!(
        (game["drawn"].as_object().unwrap().len(), game["positions"].as_array().unwrap().len()),
        (7, 24)
    );
}

#[test]
fn a_cell_stands_for_its_own_position() {
    let sandbox = Sandbox::new();
    for (name, last) in [("bash", 12), ("kayles", 6)] {
        let size = format!("n={last}");
        let game = data(
            &sandbox
                .run(&["render", name, "-p", &size, "--set", "view=strip", "-f", "html", "-o", "-"])
                .exits(0)
                .stdout,
        );
        for cell in 1..=last {
            let at = game["drawn"][cell.to_string()].as_u64().unwrap() as usize;
            assert_eq!(game["positions"][at][0], cell.to_string(), "{name}");
        }
    }
}

#[test]
fn a_game_past_the_limit_is_drawn_with_a_warning_and_cannot_be_played() {
    let sandbox = Sandbox::new();
    for (name, size, view, kept) in [("bash", "n=100000", "depth=1", 4), ("kayles", "n=200", "view=strip", 0)]
    {
        let run = sandbox.run(&["render", name, "-p", size, "--set", view, "-f", "html", "-o", "-"]).exits(0);
        let game = data(&run.stdout);
        assert!(run.stderr.contains("cannot play") && game["playable"] == false, "{}", run.stderr);
        assert_eq!(game["positions"].as_array().unwrap().len(), kept);
    }
}

#[test]
fn users_text_is_never_markup_or_a_hole_of_the_template() {
    let (sandbox, text) = (Sandbox::new(), "</script><b>{{script}}");
    let spec = format!("name: '{text}'\nabout: '{text}'\ngraph: {{'{text}': {{End: '{text}'}}}}");
    let page = sandbox.pipe(&["render", "-", "-f", "html", "-o", "-"], &spec).exits(0).stdout;
    assert!(!page.contains("<b>"));
    assert_eq!(page.matches("class Camera").count(), 1);
    assert_eq!([&data(&page)["positions"][0][0], &data(&page)["moveLabels"][0]], [text, text]);
}

#[test]
fn a_copy_of_the_catalogue_has_its_pages_and_its_index_in_chinese() {
    let sandbox = Sandbox::new();
    sandbox.write("specs/one-heap/bash.yaml", gamegraph::Builtin::named("bash").unwrap().text);
    sandbox.write("specs/coins/mine.yaml", "name: Bash game\ngraph: {a: [b]}");
    sandbox.run(&["render", "specs", "-f", "html", "--lang", "zh"]).exits(0);
    let index = sandbox.read("out/index.html");
    for text in ["<h2>一堆石子", "<h3>巴什博弈", "<h2>coins", "<h3>Bash game"] {
        assert!(index.contains(text), "{text}\n{index}");
    }
    assert_eq!(data(&sandbox.read("out/one-heap/bash.html"))["moveLabels"][0], "取 1");
}

#[test]
fn a_click_that_names_nothing_gets_a_warning_at_its_line() {
    let spec =
        "state: {row: \"'..'\"}\nmoves:\n  - if: row[0] == '.'\n    set: {row: \"'X.'\"}\n    click: 2\n";
    let warnings =
        |spec: &str| Sandbox::new().pipe(&["render", "-", "-f", "html", "-o", "-"], spec).exits(0).stderr;
    let stray = warnings(spec);
    assert!(stray.contains("names nothing in the picture") && stray.contains(":5:12"), "{stray}");
    assert_eq!(warnings(&spec.replace("click: 2", "click: 0")), "");
}
