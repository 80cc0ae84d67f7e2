//! Spreadsheets, Word documents and KHangMan's lists.

use crate::common::Home;
use crate::common::documents::{
    Sheet, WRITERS, compound, docx_of, ods_of, paragraph, xlsx, zipped,
};

/// The listing, with `→` for a tab, of a file that draws no notice.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> String {
    let home = Home::with("words", bytes);
    assert_eq!(home.run("-w words", "").stderr, "");
    home.run("list -w words", "")
        .stdout
        .trim_end()
        .replace('\t', "→")
}

/// Rows are between `/`, and cells between `|`.
fn sheet<'a>(name: &'a str, rows: &'a str) -> Sheet<'a> {
    (
        name,
        rows.split('/')
            .map(|row| row.split('|').collect())
            .collect(),
    )
}

#[test]
fn sheets_and_tables_are_read_as_people_fill_them() {
    let pairs = "otter→Swims\nbadger→Digs";
    let cases = [
        (
            vec![
                sheet("Empty", ""),
                sheet("Words", "otter|Swims/badger|Digs"),
            ],
            pairs,
        ),
        (
            vec![sheet("Words", "otter|n.|Swims/badger|noun|Digs")],
            pairs,
        ),
        (
            vec![sheet("Words", "//|1|otter|Swims/|2|badger|Digs")],
            pairs,
        ),
        (vec![sheet("Words", "otter - Swims/badger - Digs")], pairs),
        (vec![sheet("Words", "otter: Swims|badger: Digs")], pairs),
        (vec![sheet("Words", "Word/otter/badger")], "otter\nbadger"),
        (
            vec![sheet("Words", "Week 1|Week 2/otter|fig")],
            "otter→→Week 1\nfig→→Week 2",
        ),
        (
            vec![sheet("Words", "Topic|Word/Zoo|otter/|fox/Fruit|fig/|plum")],
            "otter→→Zoo\nfox→→Zoo\nfig→→Fruit\nplum→→Fruit",
        ),
        (vec![sheet("Words", "1|otter/2|badger")], "otter\nbadger"),
        (vec![sheet("Words", "1. otter|2. badger")], "otter\nbadger"),
        (
            vec![sheet("Words", "otter|noun: Swims/badger|noun: Digs")],
            "otter→noun: Swims\nbadger→noun: Digs",
        ),
        (
            vec![
                sheet("Zoo", "Hint|Word/Swims|otter"),
                sheet("Fruit", "Sweet|fig"),
            ],
            "otter→Swims→Zoo\nfig→Sweet→Fruit",
        ),
    ];
    for write in WRITERS {
        for (sheets, expected) in &cases {
            assert_eq!(read(write(sheets)), *expected, "{sheets:?}");
        }
    }
}

#[test]
fn a_sheet_that_cannot_be_read_is_named_and_the_rest_is_played() {
    let home = Home::with(
        "w",
        xlsx(&[
            sheet("Class", "Ann|good|fair|poor/Bo|late|neat|slow"),
            sheet("Zoo", "otter"),
        ]),
    );
    let marks = Home::with(
        "w",
        xlsx(&[sheet("Zoo", "otter"), sheet("Scores", "Ann|7")]),
    );
    assert!(
        marks
            .run("list -w w", "")
            .stderr
            .contains("the sheet \"Scores\" is not played")
    );
    assert_eq!(marks.run("list -w w", "").stdout, "otter\n");
    assert_eq!(
        marks.run("list -w w --category scores", "").stdout,
        "Ann\t7\tScores\n"
    );
    let run = home.run("-w w", "otter\n");
    assert_eq!(run.values("Score"), ["6"]);
    assert!(run.stderr.contains("2 lines are not played"), "{run:?}");
    let account = home.run("list -w w", "").stderr;
    assert!(account.contains("Class, row 1 is not played") && account.contains("--columns"));
}

#[test]
fn an_equation_keeps_its_shape() {
    let half = "<w:p><w:r><w:t>half</w:t><w:tab/></w:r><m:oMath><m:f>\
        <m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den>\
        </m:f></m:oMath></w:p>";
    let whole = "<w:p><w:r><w:t>whole</w:t><w:tab/><w:t>All of it</w:t></w:r></w:p>";
    assert_eq!(
        read(docx_of(&[half, whole].concat())),
        "half→1/2\nwhole→All of it"
    );
}

#[test]
fn paragraphs_are_lines() {
    let item = |level: u32, text| {
        paragraph(text).replace("<w:p>", &format!(r#"<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="3"/></w:numPr></w:pPr>"#))
    };
    let top = ["Week 3"].map(paragraph).concat();
    assert_eq!(
        read(docx_of(
            &(top.clone() + &["otter", "badger"].map(paragraph).concat())
        )),
        "otter\nbadger"
    );
    let nested = [
        item(0, "otter"),
        item(1, "Swims"),
        item(0, "fox & cub"),
        item(1, "Bark"),
    ]
    .concat();
    assert_eq!(
        read(docx_of(&(top + &nested))),
        "otter→Swims\nfox & cub→Bark"
    );
    let edited = "<w:p><w:r><w:t>otter</w:t><w:tab/><w:t>Swims</w:t><w:br/><w:t>fox</w:t><w:tab/><w:t>Barks</w:t></w:r><w:del><w:r><w:t>es</w:t></w:r></w:del></w:p>";
    assert_eq!(read(docx_of(edited)), "otter→Swims\nfox→Barks");
}

#[test]
fn lessons_are_categories_in_kvtml_and_the_old_version_opens() {
    let entry = |id, word, other| {
        format!(
            r#"<entry id="{id}"><translation><text>{word}</text></translation><translation><text>{other}</text></translation></entry>"#
        )
    };
    let lesson =
        |name, id| format!(r#"<container><name>{name}</name><entry id="{id}"/></container>"#);
    let (entries, lessons) = (
        entry(0, "dog", "perro") + &entry(1, "fig", "higo"),
        lesson("Fruit", 1) + &lesson("Pets", 0),
    );
    assert_eq!(
        read(format!(
            "<kvtml><entries>{entries}</entries><lessons>{lessons}</lessons></kvtml>"
        )),
        "dog→perro→Pets\nfig→higo→Fruit"
    );
    assert_eq!(
        read("<kvtml><e><o>dog</o><t>Barks</t></e></kvtml>"),
        "dog→Barks"
    );
}

#[test]
fn empty_repeats_cost_nothing_and_full_ones_are_bounded() {
    let row = |rows: u32, columns: u32, text| {
        format!(
            r#"<table-row number-rows-repeated="{rows}"><table-cell number-columns-repeated="{columns}"><p>{text}</p></table-cell></table-row>"#
        )
    };
    let table = |rows: String| ods_of(&format!("<table>{rows}</table>"));
    assert_eq!(
        read(table(row(1, 1, "otter") + &row(u32::MAX, u32::MAX, ""))),
        "otter"
    );
    Home::with("w", table(row(1, u32::MAX, "otter")))
        .run("-w w", "")
        .assert_error(&["too big"]);
}

#[test]
fn a_document_that_cannot_be_opened_says_why() {
    let whole = xlsx(&[sheet("Zoo", "otter")]);
    // The size of the first part, as the archive's directory states it.
    let mut huge = whole.clone();
    let at = huge.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    huge[at..at + 4].copy_from_slice(&(257_u32 << 20).to_le_bytes());
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (huge, "256 MB"),
        (docx_of("<w:p>"), "damaged"),
        (docx_of(&"<w:tbl>".repeat(300)), "256 deep"),
        (compound("Workbook", b"not records"), "damaged"),
        (compound("EncryptedPackage", b"?"), "password"),
        (
            zipped(&[
                ("content.xml", "?"),
                ("META-INF/manifest.xml", "<encryption-data/>"),
            ]),
            "password",
        ),
        (compound("WordDocument", b"?"), "Save As"),
        (zipped(&[("words.txt", "otter")]), "unpack"),
    ];
    for (bytes, why) in cases {
        Home::with("words", bytes)
            .run("-w words", "")
            .assert_error(&["words", why]);
    }
}

#[test]
fn word_shows_neither_a_placeholder_nor_text_in_a_hidden_style() {
    let styled = |style, text| {
        paragraph(text).replace(
            "<w:p>",
            &format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>"#),
        )
    };
    let placeholder = format!(
        "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>",
        paragraph("Click here")
    );
    let tabbed = "<w:p><w:r><w:t>otter</w:t><w:ptab/><w:t>Swims</w:t></w:r></w:p>";
    let body = [
        &styled("Topic", "river"),
        tabbed,
        &placeholder,
        &styled("Key", "secret"),
        &styled("Topic", "orchard"),
        &tabbed.replace("otter", "fig").replace("Swims", "Sweet"),
    ];
    let styles = r#"<w:styles>
        <w:style w:styleId="H1"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="Topic"><w:name w:val="Topic"/><w:basedOn w:val="H1"/></w:style>
        <w:style w:styleId="Key"><w:name w:val="Key"/><w:rPr><w:vanish/></w:rPr></w:style>
    </w:styles>"#;
    let document = format!(
        "<w:document><w:body>{}</w:body></w:document>",
        body.concat()
    );
    let file = zipped(&[
        ("word/document.xml", &document),
        ("word/styles.xml", styles),
    ]);
    assert_eq!(read(file), "otter→Swims→river\nfig→Sweet→orchard");
}

#[test]
fn a_shape_in_a_cell_is_no_part_of_its_text() {
    let row = |cell: &str| format!("<table-row><table-cell>{cell}</table-cell></table-row>");
    let shape = "<draw:custom-shape><text:p>Well done</text:p></draw:custom-shape>";
    let rows = row(&format!("{shape}<text:p>otter</text:p>")) + &row("<text:p>fox</text:p>");
    assert_eq!(
        read(ods_of(&format!("<table>{rows}</table>"))),
        "otter\nfox"
    );
}

#[test]
fn kvtml_goes_by_the_id_of_a_translation_and_has_lessons_in_version_1() {
    let entry = r#"<entry id="0"><translation id="1"><text>perro</text></translation><translation id="0"><text>dog</text></translation></entry>"#;
    assert_eq!(
        read(format!("<kvtml><entries>{entry}</entries></kvtml>")),
        "dog→perro"
    );
    let lessons = r#"<lesson><desc no="1">Pets</desc><desc no="2">Fruit</desc></lesson>"#;
    let entries = r#"<e m="1"><o>dog</o><t>perro</t></e><e m="2"><o>fig</o><t>higo</t></e>"#;
    assert_eq!(
        read(format!("<kvtml>{lessons}{entries}</kvtml>")),
        "dog→perro→Pets\nfig→higo→Fruit"
    );
}

#[test]
fn a_small_workbook_that_would_unfold_to_a_huge_one_is_refused() {
    let whole = xlsx(&[sheet("Zoo", "otter")]);
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(whole)).unwrap();
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).unwrap();
        parts.push((
            part.name().unwrap().into_owned(),
            std::io::read_to_string(part).unwrap(),
        ));
    }
    // Three hundred cells share a megabyte of spaces.
    let spaces = format!(
        r#"<sst><si><t xml:space="preserve">{}</t></si></sst>"#,
        " ".repeat(1 << 20)
    );
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(300);
    let cells = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let mut parts: Vec<(&str, &str)> = parts
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    parts.retain(|(name, _)| !name.contains("worksheets"));
    parts.extend([
        ("xl/sharedStrings.xml", &*spaces),
        ("xl/worksheets/1.xml", &*cells),
    ]);
    Home::with("w", zipped(&parts))
        .run("-w w", "")
        .assert_error(&["256 MB"]);
}
