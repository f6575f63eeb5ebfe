//! LifeViewer's commands that are not obeyed here. They are kept, and are no mistake.

const WHOLE: &str = "ALIVESTATES ALL ANGLE AUTOHIDEGUI AUTOIDENTIFY CELLBORDERS DELETERANGE DEPTH EXCLUSIVEPLAY \
    EXTENDEDTIMING HARDRESET HEIGHT ICONS IGNOREEXCLUSIVE INFOBAR INITIAL INTEGERZOOM KILLGLIDERS LAYERS MAXGRIDSIZE \
    PLAYTIME POIADDLABELS POITRANS QUALITY RAINBOW RECIPE REVERSESTART RLE SCALE STARS STARTFROM STATE1FIT SUPPRESS \
    THEME TILT TIME TIMEINTERVAL TRACKBOX VIEWONLY WIDTH XOFFSET XT YOFFSET YT";
const BEGINNINGS: &str =
    "GRAPH GRID HEX HISTORY NO PASTE POLY POPUP RAND RECTANGLE SHADER SHOW SQUARE THUMB TRIANGULAR USE";
/// What may follow `LABEL` or `ARROW` in a command's name.
const STYLES: &str = "ALIGN ALPHA SHADOW TARGET";

pub fn is_passed_over(word: &str) -> bool {
    let style = word.strip_prefix("LABEL").or(word.strip_prefix("ARROW"));
    WHOLE.split(' ').any(|known| known == word)
        || BEGINNINGS.split(' ').any(|beginning| word.starts_with(beginning))
        || STYLES.split(' ').any(|known| Some(known) == style)
}
