//! The smallest office files that hold some rows.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

pub type Sheet<'a> = (&'a str, Vec<Vec<&'a str>>);

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Rows of cells as XML. A `{}` in each form stands for what it holds.
fn table(rows: &[Vec<&str>], row_form: &str, cell_form: &str) -> String {
    let cell = |text: &&str| cell_form.replace("{}", &escaped(text));
    let row =
        |cells: &Vec<&str>| row_form.replace("{}", &String::from_iter(cells.iter().map(cell)));
    rows.iter().map(row).collect()
}

pub fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    const TYPE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (name, rows)) in (1..).zip(sheets) {
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{id}" Type="{TYPE}/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        let rows = table(
            rows,
            "<row>{}</row>",
            r#"<c t="inlineStr"><is><t>{}</t></is></c>"#,
        );
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{TYPE}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{TYPE}"><sheets>{names}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
    ]);
    zipped(&Vec::from_iter(
        parts
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_str())),
    ))
}

/// One stream in the container of old Office files.
pub fn compound(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file =
        cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

/// BIFF8: a record of each sheet's name and offset, and then the sheets.
pub fn xls(sheets: &[Sheet]) -> Vec<u8> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let record = |kind: u16, body: Vec<u8>| [words(&[kind, body.len() as u16]), body].concat();
    let utf16 = |text: &str| words(&Vec::from_iter(text.encode_utf16()));
    let part = |kind: u16, body: Vec<u8>| {
        [
            record(0x809, words(&[0x600, kind, 0, 0, 0, 0, 0, 0])),
            body,
            record(0xa, vec![]),
        ]
        .concat()
    };
    let (mut names, mut bodies) = (Vec::new(), Vec::new());
    for (name, rows) in sheets {
        let offset = 1024 + bodies.len() as u32;
        names.extend(record(
            0x85,
            [
                &offset.to_le_bytes()[..],
                &[0, 0, name.len() as u8, 1],
                &utf16(name),
            ]
            .concat(),
        ));
        let mut cells = Vec::new();
        for (row, texts) in (0..).zip(rows) {
            for (column, text) in (0..).zip(texts) {
                let head = words(&[row, column, 0, text.encode_utf16().count() as u16]);
                cells.extend(record(0x204, [head, vec![1], utf16(text)].concat()));
            }
        }
        bodies.extend(part(0x10, cells));
    }
    let mut stream = part(5, names);
    stream.resize(1024, 0);
    stream.extend(bodies);
    compound("Workbook", &stream)
}

pub fn ods(sheets: &[Sheet]) -> Vec<u8> {
    let sheet = |(name, rows): &Sheet| {
        let rows = table(
            rows,
            "<t:table-row>{}</t:table-row>",
            "<t:table-cell><x:p>{}</x:p></t:table-cell>",
        );
        format!(r#"<t:table t:name="{name}">{rows}</t:table>"#)
    };
    ods_of(&String::from_iter(sheets.iter().map(sheet)))
}

pub fn ods_of(tables: &str) -> Vec<u8> {
    zipped(&[(
        "content.xml",
        &format!("<o:spreadsheet>{tables}</o:spreadsheet>"),
    )])
}

pub fn paragraph(text: &str) -> String {
    format!("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", escaped(text))
}

/// A table for each sheet, under its name.
pub fn docx(sheets: &[Sheet]) -> Vec<u8> {
    let cell = format!("<w:tc>{}</w:tc>", paragraph("{}"));
    let part = |(name, rows): &Sheet| {
        format!(
            "{}<w:tbl>{}</w:tbl>",
            paragraph(&format!("{name}:")),
            table(rows, "<w:tr>{}</w:tr>", &cell)
        )
    };
    docx_of(&String::from_iter(sheets.iter().map(part)))
}

pub fn docx_of(body: &str) -> Vec<u8> {
    zipped(&[(
        "word/document.xml",
        &format!("<w:document><w:body>{body}</w:body></w:document>"),
    )])
}

type Writer = fn(&[Sheet]) -> Vec<u8>;

pub const WRITERS: [Writer; 4] = [xlsx, xls, ods, docx];
