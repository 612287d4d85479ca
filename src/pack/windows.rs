//! Paths as Windows gives them. These functions work on text, so that every system can test them.

/// `C:\a` for `\\?\C:\a`, and `\\server\a` for `\\?\UNC\server\a`.
///
/// Following links gives the long form, which does not compare equal to the usual one, and stops
/// being a path once its separators are turned round. The standard library adds it again where needed.
pub(super) fn without_verbatim_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..3) == Some(r":\")).then(|| rest.to_owned()),
    }
}

/// Windows PowerShell completes a folder's name as `'.\my pack\'`, which reaches a program as
/// `.\my pack"`. No name on Windows has a quotation mark.
pub(super) fn without_stray_quote(path: &str) -> Option<String> {
    path.strip_suffix('"').map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drives_and_shares_get_their_usual_form() {
        let usual = |path| without_verbatim_prefix(path);
        assert_eq!(usual(r"\\?\C:\my pack\a.ts").as_deref(), Some(r"C:\my pack\a.ts"));
        assert_eq!(usual(r"\\?\UNC\nas\packs\a.ts").as_deref(), Some(r"\\nas\packs\a.ts"));
        for other in [r"C:\a", r"\\nas\packs", r"\\?\Volume{1}\a", r"\\?\é", "/a"] {
            assert_eq!(usual(other), None);
        }
    }

    #[test]
    fn a_folder_that_powershell_completed_is_found() {
        assert_eq!(without_stray_quote(r#".\my pack""#).as_deref(), Some(r".\my pack"));
        assert_eq!(without_stray_quote(r".\my pack\"), None);
    }
}
