//! Every command as one request, read and answered in JSON.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use gamegraph::api::{Host, Request};
use gamegraph::judge::{Reply, Solution};
use gamegraph::report::audit::Options;
use gamegraph::{Diagnostic, Job, Limits, Method, Spec, World, table};
use serde_json::{Value, json};

/// It counts how often it is asked whether to stop, which grows with the work.
#[derive(Default)]
struct Counting(AtomicUsize);

impl World for Counting {
    fn should_stop(&self) -> bool {
        self.0.fetch_add(1, Relaxed);
        false
    }
}

/// A host whose program always answers `Yes`.
struct Optimist;

impl Solution for Optimist {
    fn run(&mut self, _: &str) -> Result<Reply, Diagnostic> {
        Ok(Reply::new("Yes"))
    }
}

impl Host for Optimist {
    fn world(&self) -> Arc<dyn World> {
        Arc::new(Counting::default())
    }

    fn input(&mut self) -> Option<(&str, Box<dyn Read + '_>)> {
        Some(("input", Box::new("8".as_bytes())))
    }

    fn program(&mut self) -> Option<&mut dyn Solution> {
        Some(self)
    }
}

fn respond(request: Value) -> Value {
    json!(serde_json::from_value::<Request>(request).unwrap().run(&mut Optimist))
}

/// Whoever takes the last of 10 stones, 1 to 3 at a time, wins: so the multiples of 4 lose.
fn ask(command: Value, params: &[&str]) -> Value {
    let spec = "use: bash\nparams: {n: 10, m: 3}\nclaims: {Fours lose: lose == (stones % 4 == 0)}
judge: {input: {n: 1..20}, output: \"{'Yes' if win else 'No'}\"}";
    let response = respond(json!({"command": command, "spec": {"text": spec}, "params": params}));
    assert_eq!(response["errors"], Value::Null);
    response["result"].clone()
}

#[test]
fn each_command_has_its_answer() {
    assert_eq!(ask(json!({"solve": {"value": true}}), &[])["start"]["value"], "*2");
    assert_eq!(ask(json!({"table": {"list": "lose"}}), &[])["x"]["values"], json!([0, 4, 8]));
    assert!(ask(json!({"explain": {"at": ["stones=8"]}}), &[]).as_str().unwrap().contains("move loses"));
    assert_eq!(ask(json!({"audit": {}}), &[])["ok"], true);
    assert_eq!(ask(json!({"audit": {}}), &["m=2..4"])["claims"][0]["failed_games"], 2);
    assert_eq!(ask(json!({"judge": {}}), &[]), "No\n");
    assert_eq!(ask(json!({"stress": {}}), &[])["failure"]["input"], "4\n");
    assert_eq!(ask(json!({"describe": {}}), &[])["params"][0], json!({"name": "n", "value": "10"}));
}

#[test]
fn drawings_come_in_order_and_frames_one_by_one() {
    let drawings = json!([{"format": "dot"}, {"frames": true}]);
    let files = ask(json!({"render": {"drawings": drawings, "set": ["view=steps"]}}), &["n=1"]);
    assert!(files[0]["files"][0].as_str().unwrap().contains("digraph") && files[0]["files"][1].is_null());
    assert!(files[1]["files"][1].as_str().unwrap().starts_with("<svg"));
}

#[test]
fn an_error_has_its_place_and_the_language_of_the_request() {
    let request =
        json!({"command": {"solve": {}}, "spec": {"text": "bash"}, "params": ["n=1..3"], "lang": "zh"});
    let error = &respond(request)["errors"][0];
    assert_eq!([&error["place"]["file"], &error["place"]["column"]], [&json!("params"), &json!(3)]);
    assert!(error["cause"].as_str().unwrap().contains("取值范围"));
    assert_eq!(respond(json!({"command": {"solve": {}}}))["errors"][0]["cause"], "this command needs a spec");
    assert!(serde_json::from_value::<Request>(json!({"command": {"solve": {"strict": true}}})).is_err());
}

#[test]
fn a_job_solves_its_game_once() {
    for spec in [
        "use: wythoff\nparams: {n: 40}",
        "use: kayles\nparams: {n: 200}",
        "use: cutcake\nparams: {width: 30, height: 30}",
    ] {
        let world = Arc::new(Counting::default());
        let job = Job::in_world(world.clone(), Spec::from_yaml(spec).unwrap(), &Limits::default()).unwrap();
        job.value().unwrap();
        let first = world.0.swap(0, Relaxed);
        job.value().unwrap();
        assert!(10 * world.0.load(Relaxed) < first, "{spec}");
    }
}

#[test]
fn what_one_question_solved_does_not_change_the_answer_to_another() {
    let job = || Job::new(Spec::from_yaml("use: kayles\nplay: misere").unwrap(), &Limits::default()).unwrap();
    let used = job();
    used.table(&table::Request::default()).unwrap();
    used.audit(Options::default(), None).unwrap();
    let [fresh, later] = [job(), used].map(|job| job.summary(Method::Quickest, 0).unwrap().to_json());
    assert_eq!(fresh, later);
}
