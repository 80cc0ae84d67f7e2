//! Office files and KHangMan's lists: the "documents" feature.

mod archive;
mod budget;
mod docx;
mod excel;
mod grid;
pub mod kvtml;
mod ods;
mod xml;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use anyhow::Result;

use crate::reader::block::Sink;
use crate::reader::options::Options;
use crate::reader::signature::Container;
use archive::Archive;
use budget::damaged;

/// False if the container holds no document that is known.
pub fn read(
    container: Container,
    bytes: &[u8],
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<bool> {
    let read = || match container {
        Container::Compound => excel::read_xls(bytes, options, sink).map(|()| true),
        Container::Zip => read_archive(Archive::open(bytes)?, options, sink),
    };
    without_panic(read).unwrap_or_else(|| Err(damaged("its parts do not fit together")))
}

fn read_archive(mut archive: Archive, options: &Options, sink: &mut dyn Sink) -> Result<bool> {
    let main_part = archive.related_part("", "/officeDocument")?;
    let main_part = main_part.as_deref().unwrap_or("word/document.xml");
    let media_type = archive.text("mimetype")?;
    if main_part.ends_with("workbook.xml") || archive.has("xl/workbook.xml") {
        excel::read_xlsx(archive, options, sink)?;
    } else if !main_part.starts_with("ppt/")
        && main_part.ends_with(".xml")
        && archive.has(main_part)
    {
        docx::read(archive, main_part, options, sink)?;
    } else if archive.has("content.xml")
        && (media_type.is_empty() || media_type.contains("spreadsheet"))
    {
        ods::read(archive, options, sink)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// `None` if `work` panics, as a dependency may on a damaged file. That panic
/// prints nothing, while any other in the process is reported as before.
fn without_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    thread_local! {
        // On Windows, clippy does not see that it is `const` already.
        #[allow(clippy::missing_const_for_thread_local)]
        static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(false);
    result.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_none() {
        assert_eq!(without_panic(|| 1), Some(1));
        assert_eq!(without_panic(|| Vec::<u8>::new().remove(0)), None);
    }
}
