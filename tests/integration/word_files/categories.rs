//! The categories of a word file, and choosing one.

use crate::common::{Home, assert_read, finish};

#[test]
fn repeated_headings_are_categories() {
    let both = "otter→→Animals\nbadger→→Animals\nfig→→Fruit\nplum→→Fruit";
    assert_read(
        "",
        &[
            ("Animals:\notter\nbadger\nFruit:\nfig\nplum\n", both),
            (
                "Animals\notter\nbadger\n\nFruit\nfig\nplum\n",
                "otter→→Animals\nbadger→→Animals\nfig→→Fruit\nplum→→Fruit ⚠ Fruit",
            ),
            (
                "Animals\n-------\notter\nbadger\n\nFruit\n-----\nfig\nplum\n",
                both,
            ),
            (
                "# Words\n## Animals\notter\nbadger\n## Fruit\nfig\nplum\n",
                both,
            ),
            (
                "# Animals\n- otter\n- badger\n# Fruit\n- fig\n- plum\n",
                both,
            ),
            (
                "Animals\n1. otter\n2. badger\nFruit\n1. fig\n2. plum\n",
                "otter→→Animals\nbadger→→Animals\nfig→→Fruit\nplum→→Fruit ⚠ Fruit",
            ),
            (
                "- Animals\n  - otter\n  - badger\n- Fruit\n  - fig\n  - plum\n",
                both,
            ),
            (
                "Week 1\ndog - perro\ncat - gato\nWeek 2\nsun - sol\n",
                "dog→perro→Week 1\ncat→gato→Week 1\nsun→sol→Week 2",
            ),
            ("# Animals\notter\n# Fruit\nfig\n", "otter\nfig"),
        ],
    );
}

#[test]
fn a_category_may_name_the_column_that_holds_it() {
    for weeks in [["1", "1", "2", "2"], ["Week 1", "", "Week 2", ""]] {
        let rows = ["otter,Swims", "fox,Barks", "owl,Hoots", "bee,Hums"];
        let mut text = "Week,Word,Clue\n".to_owned();
        for (week, row) in weeks.iter().zip(rows) {
            text += &format!("{week},{row}\n");
        }
        let home = Home::with("w", text);
        let listing = finish(home.command("list -w w --category").arg("week 2"), "");
        assert_eq!(listing.stdout, "owl\tHoots\tWeek 2\nbee\tHums\tWeek 2\n");
    }
}

#[test]
fn a_category_is_chosen_by_whole_words() {
    let home = Home::with(
        "w",
        "## Week 1\notter | Swims\nfig\n## Week 12\notter | Dives\n[Name it]\nplum\n",
    );
    let list = |text| finish(home.command("list -w w --category").arg(text), "");
    assert_eq!(
        list("WEEK 1").stdout,
        "otter\tSwims\tWeek 1\nfig\t\tWeek 1\n"
    );
    assert_eq!(
        list("12").stdout,
        "otter\tDives\tWeek 12\nplum\t\tName it\n"
    );
    assert_eq!(list("name").stdout, "plum\t\tName it\n");
    list("wee").assert_error(&["Week 1; Week 12; Name it"]);
    Home::with("plain", "otter\n")
        .run("-w plain --category bird", "")
        .assert_error(&["no categories"]);
    let birds = home.run("list --theme animals --category bird", "").stdout;
    assert!(birds.lines().count() > 9);
    assert!(birds.lines().all(|line| line.ends_with("bird")));
}
