//! Lists in JSON and in programs.

use crate::common::{Home, assert_read};

const WORDS: &str = "otter\nbadger";
const PAIRS: &str = "otter→Swims\nbadger→Digs";
const GROUPS: &str = "otter→→Zoo\nbadger→→Zoo\nfig→→Fruit";

#[test]
fn json_of_every_shape_is_read() {
    assert_read(
        "",
        &[
            (r#"["otter", "badger", null, 7]"#, WORDS),
            (r#"{"otter": 1, "badger": 1}"#, WORDS),
            ("```json\n[\"otter\", \"badger\"]\n```\n", WORDS),
            (r#"{"1": "otter", "2": "badger"}"#, WORDS),
            (
                r#"{"title": "Zoo", "tags": ["wild"], "words": ["otter", "badger"]}"#,
                WORDS,
            ),
            (
                r#"{"description": "Zoo", "beasts": ["otter", "badger"]}"#,
                WORDS,
            ),
            (
                r#"[{"id": 1, "name": "otter", "code": "OT", "home": "holt"}, {"id": 2, "name": "badger"}]"#,
                "otter\nbadger ⚠ the column \"home\" is not used",
            ),
            (r#"[["otter", "Swims"], ["badger", "Digs"]]"#, PAIRS),
            (
                r#"[["hint", "word"], ["Swims", "otter"], ["Digs", "badger"]]"#,
                PAIRS,
            ),
            (r#"[{"otter": "Swims"}, {"badger": "Digs"}]"#, PAIRS),
            (
                r#"{"words": ["otter", "badger"], "hints": ["Swims", "Digs"]}"#,
                PAIRS,
            ),
            (
                r#"{"otter": {"hint": "Swims", "level": 1}, "badger": {"hint": "Digs"}}"#,
                PAIRS,
            ),
            (
                r#"{"a1": {"word": "otter", "clue": "Swims"}, "a2": {"word": "badger", "clue": "Digs"}}"#,
                PAIRS,
            ),
            (
                r#"{"meta": {"by": "us"}, "data": {"otter": "Swims", "badger": "Digs"}}"#,
                "otter→Swims\nbadger→Digs ⚠ meta, line 1 is not played",
            ),
            (
                "{\"word\": \"otter\", \"hint\": \"Swims\"}\n{\"word\": \"badger\", \"hint\": \"Digs\"}\n",
                PAIRS,
            ),
            (
                r#"[{"dicas": ["Nada", "Peixe"], "palavra": "lontra"}]"#,
                "lontra→Nada; Peixe",
            ),
            (
                r#"{"otter": ["Swims on its back", "Eats a lot"], "fox": ["Has a brush"]}"#,
                "otter→Swims on its back; Eats a lot\nfox→Has a brush",
            ),
            (
                r#"{"word": "Part of a sentence", "fox": "Barks", "hint": "Some help"}"#,
                "word→Part of a sentence\nfox→Barks\nhint→Some help",
            ),
            (
                r#"{"v": 1, "categories": {"Zoo": ["otter", "badger"], "Fruit": ["fig"]}}"#,
                GROUPS,
            ),
            (
                r#"[{"name": "Zoo", "words": ["otter", "badger"]}, {"name": "Fruit", "words": ["fig"]}]"#,
                GROUPS,
            ),
            (
                r#"{"Week 1": [{"word": "otter"}, {"word": "fox"}], "Week 2": [{"word": "fig"}]}"#,
                "otter→→Week 1\nfox→→Week 1\nfig→→Week 2",
            ),
            (
                r#"{"Zoo": {"words": ["otter", "badger"]}, "Fruit": {"words": ["fig"]}}"#,
                GROUPS,
            ),
            (
                r#"{"Zoo": {"otter": "Swims", "fox": "Barks"}, "Fruit": {"fig": "Sweet"}}"#,
                "otter→Swims→Zoo\nfox→Barks→Zoo\nfig→Sweet→Fruit",
            ),
            (
                r#"{"Zoo": [{"word": "otter", "hint": "Swims"}], "Fruit": [{"word": "fig", "hint": "Sweet"}]}"#,
                "otter→Swims→Zoo\nfig→Sweet→Fruit",
            ),
            (
                r#"["caf\u00e9 \ud801\udc37", "a\/b \"c\""]"#,
                "café 𐐷\na/b \"c\"",
            ),
        ],
    );
}

#[test]
fn the_words_are_picked_out_of_a_program() {
    assert_read(
        "",
        &[
            ("words = ('otter ' 'badger').split()", WORDS),
            (
                "WORDS: list[str] = [\"otter\", \"badger\"]\nREPLIES = ['yes', 'no']\n",
                "otter\nbadger ⚠ REPLIES, line 2 is not played",
            ),
            (
                "import random\ndef pick():\n    return random.choice(('otter', 'badger'))\n",
                WORDS,
            ),
            (
                "\"\"\"Old: x = ['a b', 'cd']\"\"\"\npool = {'otter', 'badger'}\nif x in ['yy', 'zz']: pass\n",
                WORDS,
            ),
            (
                "/* var a = ['old', 'list']; */\nvar list =\n  'otter,badger'.split(',');\nvar keys = 'abc'.split('');\n",
                WORDS,
            ),
            (
                "function f() { const wordList = [`otter`, 'badger']; }\n",
                WORDS,
            ),
            ("export default [\n'otter',\n'badger',\n]\n", WORDS),
            (
                "module.exports = { otter: 'Swims', badger: 'Digs' };",
                PAIRS,
            ),
            ("cards = [('otter', 'Swims'), ('badger', 'Digs')]", PAIRS),
            (
                "const all = [a1 = {name: 'otter', dica1: 'Swims'}, a2 = {name: 'badger', dica1: 'Digs'}]",
                PAIRS,
            ),
            (
                "const all = {otter: {name: 'otter', url: 'a.png'}, badger: {name: 'badger', url: 'b.png'}}",
                "otter\nbadger ⚠ the column \"url\" is not used",
            ),
            (
                "levels = ['easy', 'fair', 'hard']\nall = {'Zoo': {5: ['otter'], 6: ['badger']}, 'Fruit': {3: ['fig']}}",
                &format!("{GROUPS} ⚠ levels, line 1 is not played"),
            ),
            (
                "all = {'Zoo': {'3': ['cat', 'dog', 'rat'], '4': ['wolf', 'bear', 'deer']}}",
                "cat→→3\ndog→→3\nrat→→3\nwolf→→4\nbear→→4\ndeer→→4",
            ),
            (
                "words = ['otter', 'badger']\nhints = ['Swims', 'Digs']\n",
                PAIRS,
            ),
            (
                "words = {'Zoo': 'otter badger'.split(),\n 'Fruit': 'fig'.split()}",
                GROUPS,
            ),
            (
                "pets = ['cat', 'dog', 'rat']\ntrees = ['oak', 'elm', 'ash']\n",
                "cat→→pets\ndog→→pets\nrat→→pets\noak→→trees\nelm→→trees\nash→→trees",
            ),
        ],
    );
}

#[test]
fn a_list_of_strings_reads_the_same_in_any_language() {
    let programs = [
        "#include <stdio.h>\nchar *words[MAX] = {\"otter\", \"fox\", \"owl\"};\nint main() {\n}\n",
        "std::vector<std::string> words = {\"otter\", \"fox\", \"owl\"};\n",
        "List<String> words = new ArrayList<>(Arrays.asList(\"otter\", \"fox\", \"owl\"));\n",
        "var words = new List<string>()\n{\n  \"otter\", \"fox\"\n};\nwords.Add(\"owl\");\n",
        "package main\nvar words = []string{\"otter\", \"fox\", \"owl\"}\n",
        "const WORDS: &[&'static str] = &[\"otter\", \"fox\", \"owl\"];\n",
        "let words = vec![\"otter\", \"fox\", \"owl\"];\nlet first = table[\"key\"];\n",
        "val words = listOf(\"otter\", \"fox\", \"owl\")\nval word = typed.replace(\"ae\", \"oe\")\n",
        "<?php\n$words = array('otter', 'fox', 'owl');\n",
    ];
    assert_read("", &programs.map(|program| (program, "otter\nfox\nowl")));
    assert_read(
        "--separator =",
        &[("otter = ['Swims', 'Dives']\n", "otter→['Swims', 'Dives']")],
    );
}

#[test]
fn text_that_only_looks_like_code_is_text() {
    assert_read(
        "",
        &[
            ("otter = \"Swims\"\nbadger = \"Digs\"\n", PAIRS),
            (
                "let down = décevoir\ngive up = céder\n",
                "let down→décevoir\ngive up→céder",
            ),
            (
                "array = ['ab', 'cd']\nloop = Goes round\nflag = Says yes\n",
                "array→['ab', 'cd']\nloop→Goes round\nflag→Says yes",
            ),
            ("[\"Quoted\"]\notter\n", "otter→→\"Quoted\""),
            ("[Zoo]\notter\n", "otter→→Zoo"),
            ("['Tis true]\notter\n", "otter→→'Tis true"),
            (
                "list | as in x = ['ab', 'cd']\nloop | Goes round\n",
                "list→as in x = ['ab', 'cd']\nloop→Goes round",
            ),
        ],
    );
}

#[test]
fn what_cannot_be_parsed_is_refused_by_its_line() {
    let refusal =
        |text: &str, parts: &[&str]| Home::with("w", text).run("-w w", "").assert_error(parts);
    refusal("[\n\"otter\"\n\"badger\"\n]", &["line 3", "comma"]);
    refusal("{\"words\": [\"otter\",\n\"bad", &["line 2", "quote"]);
    refusal("words = [\n'otter',\n'fox'\n'owl']\n", &["line 4", "comma"]);
    refusal(&"[".repeat(100_000), &["64 deep"]);
    Home::with("w.py", "def play():\n    print('Hi')\n")
        .run("-w w.py", "")
        .assert_error(&["no list"]);
    refusal("[]", &["no words"]);
}

#[test]
fn what_a_program_adds_to_its_list_is_played_too() {
    assert_read(
        "",
        &[
            (
                "words = ['otter']\nwords.append('badger')\nlog.append('Lost')\n",
                WORDS,
            ),
            (
                "words = ['otter']\nwords.extend(['badger'])\nwords.append(typed)\n",
                WORDS,
            ),
            ("let words = ['otter'];\nwords.push('badger');\n", WORDS),
            (
                "words = [('otter', 'Swims')]\nwords.append(('badger', 'Digs'))\n",
                PAIRS,
            ),
        ],
    );
}
