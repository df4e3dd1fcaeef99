//! Any text as an expression, parsed, compiled and run.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let params = "{text: ab石, table: {a: [1], y: []}, mixed: {name: n, size: 2}}";
    let state =
        "{a: 7, b: -5, xs: [3, 0, 8], s: text, rows: [text, text], grid: [[1, 2], [3, 4]], e: [], n: []}";
    let rule = serde_json::json!({"if": "not n", "set": {"n": format!("[{text}]")}});
    let yaml = format!("params: {params}\nstate: {state}\nmoves: [{rule}]");
    gamegraph_fuzz::solve(gamegraph::Spec::from_yaml(&yaml));
});
