//! Knowing a file by its first bytes. One that cannot be read is refused, with
//! what it seems to be and how to get one that can.

use anyhow::{Error, Result, anyhow, bail};
use memchr::memmem;

const AS_CSV: &str = "open it, choose File > Save As, and as the type \"CSV UTF-8\"";
const AS_TEXT: &str =
    "open it in Word or LibreOffice, choose File > Save As, and as the type \"Plain Text (.txt)\"";
const COPY_OUT: &str =
    "open it, select the words and copy them, paste them into a text editor, and save that";
const FROM_ANKI: &str =
    "in Anki choose File > Export, and as the format \"Notes in Plain Text (.txt)\"";

/// Said of a format that another build reads.
const NOT_BUILT: &str = "and this build has no \"documents\" feature";

/// What a spreadsheet or a Word document is packed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Zip,
    /// The compound file of Office before 2007.
    Compound,
}

/// `None` for what may be text, and an error for a format that no build reads.
pub fn container(bytes: &[u8]) -> Result<Option<Container>> {
    if bytes.starts_with(b"PK\x03\x04") {
        if has_name(bytes, "collection.anki2") {
            bail!("seems to be an Anki package; {FROM_ANKI}");
        }
        Ok(Some(Container::Zip))
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        if has_utf16_name(bytes, "EncryptedPackage") {
            bail!("seems to be protected by a password; open it and save a copy without one");
        }
        if has_utf16_name(bytes, "WordDocument") {
            bail!("seems to be an old Word document (doc); {AS_TEXT}");
        }
        Ok(Some(Container::Compound))
    } else if bytes.starts_with(b"\x1f\x8b") {
        bail!("seems to be compressed (gzip); unpack it first")
    } else if bytes.starts_with(b"SQLite format 3") {
        bail!("seems to be a database; if it is Anki's, {FROM_ANKI}")
    } else if bytes.starts_with(b"%PDF-") {
        bail!("seems to be a PDF; {COPY_OUT}")
    } else if bytes.starts_with(b"{\\rtf") {
        bail!("seems to be rich text (RTF); {AS_TEXT}")
    } else {
        Ok(None)
    }
}

/// The error for a container that no format has taken.
pub fn refuse_container(container: Container, bytes: &[u8]) -> Error {
    let has = |name| has_name(bytes, name);
    let lacks_documents = !cfg!(feature = "documents");
    if container == Container::Compound {
        anyhow!("seems to be an old Excel workbook (xls), {NOT_BUILT}; {AS_CSV}")
    } else if has("opendocument.text") {
        anyhow!("seems to be a LibreOffice text (odt); {AS_TEXT}")
    } else if has("xl/workbook.bin") {
        anyhow!("seems to be a binary workbook (xlsb); {AS_CSV}")
    } else if lacks_documents && has("word/") {
        anyhow!("seems to be a Word document (docx), {NOT_BUILT}; {AS_TEXT}")
    } else if lacks_documents && (has("workbook.xml") || has("content.xml")) {
        anyhow!("seems to be a spreadsheet (xlsx, ods), {NOT_BUILT}; {AS_CSV}")
    } else {
        anyhow!("seems to be a zip archive; unpack it, or save the words in it as plain text")
    }
}

/// Refuses XML and HTML, which would otherwise be played as nonsense.
pub fn refuse_markup(text: &str) -> Result<()> {
    let text = text.trim();
    if !text.starts_with('<') {
        return Ok(());
    }
    if text.contains("<kvtml") {
        bail!(
            "seems to be a KHangMan list (kvtml), {NOT_BUILT}; \
             open it in Parley and export it as CSV"
        );
    }
    // A flash card may start with a tag too, but has a second field.
    let is_card = text.lines().next().is_some_and(|line| line.contains('\t'));
    let is_page = text.starts_with("<!") || text.ends_with('>');
    if text.starts_with("<?") || (is_page && !is_card) {
        bail!("seems to be XML or HTML; {COPY_OUT}");
    }
    Ok(())
}

fn has_name(bytes: &[u8], name: &str) -> bool {
    memmem::find(bytes, name.as_bytes()).is_some()
}

fn has_utf16_name(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    memmem::find(bytes, &name).is_some()
}
