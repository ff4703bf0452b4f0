import json


def test_the_table_shows_each_claim(run):
    result = run("segment", "It stores data but it doesn't run programs.", "--question", "What does RAM do?")
    rows = [line.split() for line in result.stdout.splitlines()[-2:]]
    assert rows == [["RAM", "stores", "data"], ["but", "RAM", "does", "not", "run", "programs", "yes"]]


def test_json_and_unquoted_words(run):
    claim = json.loads(run("segment", "--json", "ice", "floats").stdout)
    assert claim == {
        "subject": "ice",
        "verb": "floats",
        "object": "",
        "negated": False,
        "link": "",
        "text": "Ice floats.",
    }


def test_terminal_codes_are_not_printed(run):
    assert "\x1b" not in run("segment", "Ice \x1b[2J floats.").stdout


def test_no_claim_is_an_error(run):
    result = run("segment", " ?! ")
    assert result.returncode == 2
    assert "no claim" in result.stderr
