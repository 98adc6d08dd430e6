//! A guard for the XML parsers of Tiled's files, which recurse.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::MOST_NESTING;

/// Says so if elements lie too deep in one another. It refuses bad XML, whose depth is unknown.
pub fn limit_xml_nesting(text: &str) -> Result<(), String> {
    let (mut reader, mut depth) = (Reader::from_str(text), 0usize);
    while depth <= MOST_NESTING {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(error) => {
                return Err(format!("bad XML at byte {}: {error}", reader.buffer_position()));
            }
        }
    }
    Err(format!("its elements lie more than {MOST_NESTING} deep"))
}
