//! Finding the web version, which guests at home play in.

use std::path::Path;

use cangua::platform::sockets::Site;

/// Where `scripts/package` puts it, from the program's folder: Windows, Linux and macOS.
const INSTALLED: [&str; 3] = ["web", "../share/cangua/web", "../Resources/web"];

/// The folder that is named, or else the installed one, if there is one.
pub fn site(named: Option<&Path>) -> Result<Option<Site>, String> {
    if let Some(folder) = named {
        let site =
            Site::folder(folder).ok_or_else(|| format!("{} has no index.html", folder.display()));
        return site.map(Some);
    }
    let program = std::env::current_exe().and_then(|program| program.canonicalize()).ok();
    let folder = program.as_deref().and_then(Path::parent);
    Ok(INSTALLED.iter().find_map(|place| Site::folder(&folder?.join(place))))
}
