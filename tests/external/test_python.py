"""The installed wheel. hosts.test.js runs this, in a folder that has the manual's notebook cell."""

import json
import multiprocessing
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import gamegraph
import nbformat
import pytest
from nbclient import NotebookClient


def take(stones):
    return range(max(stones - 3, 0), stones)


def wythoff(heaps):
    a, b = heaps
    yield from ((x, b) for x in range(a))
    yield from ((a, y) for y in range(b))
    yield from ((a - k, b - k) for k in range(1, min(a, b) + 1))


def losing(game):
    nodes = json.loads(gamegraph.render(game, "json"))["nodes"]
    return sorted(node["state"]["position"] for node in nodes if node["outcome"] == "lose")


def test_the_functions_give_what_the_command_in_the_wheel_gives():
    def command(*args):
        return subprocess.run(
            [Path(sys.executable).with_name("gamegraph"), *args], check=True, capture_output=True
        ).stdout

    assert gamegraph.solve("nim", params={"start": (3, 4, 5)})["start"]["grundy"] == 3 ^ 4 ^ 5
    searched = gamegraph.solve("nim", params={"start": (3, 4, 5)}, start_only=True, grundy=True)
    assert (searched["method"], searched["start"]["grundy"]) == ("search", 3 ^ 4 ^ 5)
    assert gamegraph.audit("nim", require_icg=True) == json.loads(
        command("audit", "nim", "--json", "--require-icg")
    )
    assert gamegraph.table("bash", params={"n": range(1, 9)}).encode() == command(
        "table", "bash", "-p", "n=1..8"
    )
    assert gamegraph.render("bash", set={"view": "strip"}).encode() == command(
        "render", "bash", "--set", "view=strip", "-f", "svg", "-o", "-"
    )
    assert gamegraph.render("bash", "png") == command("render", "bash", "-f", "png", "-o", "-")


def test_a_spec_may_be_a_path(tmp_path):
    (tmp_path / "base.yaml").write_text("use: bash")
    (tmp_path / "own.yaml").write_text("use: base.yaml\nparams: {n: 8}")
    assert gamegraph.solve(tmp_path / "own.yaml")["start"]["outcome"] == "lose"


def test_a_function_is_a_game():
    assert losing(gamegraph.Game(13, take)) == [0, 4, 8, 12]
    assert losing(gamegraph.Game(13, take, play="misere")) == [1, 5, 9, 13]
    assert losing(gamegraph.Game((4, 7), wythoff)) == [[0, 0], [1, 2], [2, 1], [3, 5], [4, 7]]
    assert gamegraph.solve(gamegraph.Game(0, lambda n: [1 - n]))["start"]["outcome"] == "draw"
    assert gamegraph.solve(gamegraph.Game(6, take))["winning_moves"] == [{"label": "", "to": {"position": 4}}]


def test_its_claims_are_checked_and_never_proved_beyond_what_was_seen():
    claims = {"true": "lose == (position % 4 == 0)", "so far": "position < 21", "false": "win"}
    report = gamegraph.audit(gamegraph.Game(20, take, claims=claims))
    assert [claim["failures"] for claim in report["claims"]] == [0, 0, 6]
    del claims["false"]
    assert "proved for" not in gamegraph.audit(gamegraph.Game(20, take, claims=claims), "text", prove=True)


def test_a_position_is_anything_that_can_be_hashed():
    @dataclass(frozen=True)
    class Heap:
        size: int

    assert losing(gamegraph.Game(Heap(5), lambda heap: map(Heap, take(heap.size))))[1].endswith(
        "Heap(size=4)"
    )
    assert losing(gamegraph.Game(frozenset({2, 1}), lambda left: [left - {x} for x in left])) == [[], [1, 2]]
    assert losing(gamegraph.Game((1, None), lambda p: [(n, "x") for n in take(p[0])])) == ["(0, 'x')"]
    assert losing(gamegraph.Game(2**70, lambda n: [0] if n else [])) == ["0"]
    with pytest.raises(gamegraph.GamegraphError, match="two positions are both written"):
        gamegraph.solve(gamegraph.Game(1, lambda p: ["1"] if p == 1 else []))


def test_mistakes_are_raised():
    with pytest.raises(gamegraph.GamegraphError, match="built-in game `nim`") as raised:
        gamegraph.solve("name: x\nuse: nimm")
    assert raised.value.messages[0]["place"]["line"] == 2
    with pytest.raises(gamegraph.GamegraphError, match="`max_positions`"):
        gamegraph.solve(gamegraph.Game(0, lambda n: [n - 1]), max_positions=100)
    with pytest.raises(ZeroDivisionError):
        gamegraph.solve(gamegraph.Game(0, lambda n: [1 // n]))
    with pytest.raises(TypeError, match="unknown field `veiw`"):
        gamegraph.render("nim", veiw="strip")
    with pytest.warns(gamegraph.GamegraphWarning, match="too small to read"):
        gamegraph.render("nim", set={"width": "3cm"})


def test_ctrl_c_stops_a_search():
    endless = "state: {n: 0}\nmoves: [{if: 'sum(i ^ n for i in range(99999)) > 0', set: {n: n + 1}}]"
    script = f"import gamegraph; print(flush=True); gamegraph.solve({endless!r})"
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as python:
        try:
            python.stdout.readline()
            time.sleep(0.5)
            python.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in python.communicate(timeout=60)[1]
        finally:
            python.kill()


def outcomes(most):
    return gamegraph.table("bash", params={"n": range(1, most)}, format="csv")


def test_it_works_in_a_forked_process():
    expected = outcomes(99)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(outcomes, [99]).get(60) == expected


def test_a_figure_shows_itself_in_a_notebook():
    cells = [
        "import gamegraph\ngamegraph.render('nim', lang='zh')",
        Path("cell.txt").read_text(),
        "%%gamegraph\nname: x\nuse: nimm",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, allow_errors=True, timeout=120).execute()
    nbformat.write(notebook, "notebook.ipynb")
    chinese, english, mistake = (cell.outputs[0] for cell in notebook.cells)
    for output, title in [(chinese, "尼姆游戏"), (english, "Bash game")]:
        assert f"<title>{title}</title>" in output.data["image/svg+xml"]
        assert "prefers-color-scheme" in output.data["image/svg+xml"]
    assert ":3:6" in mistake.traceback[0]
