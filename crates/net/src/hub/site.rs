//! The web version's files.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::{Method, Response, StatusCode, header};

const INDEX: &str = "index.html";
const NO_SITE: &str = "Máy này không kèm bản web: hãy mở lời mời trong ứng dụng Cờ Cá Ngựa.\n\
                       This hub has no web version: open the invitation in the Cờ Cá Ngựa app.\n";

type Read = dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync;

/// Where a hub finds the files that it serves.
#[derive(Clone)]
pub struct Site {
    read: Arc<Read>,
    /// The files that are being sent. All who fetch one at a time share one copy of it.
    sending: Arc<Mutex<HashMap<String, Weak<[u8]>>>>,
}

impl Site {
    /// The files that `read` gives by their paths, if `index.html` is among them. It is asked only
    /// for plain relative paths, with no part that begins with a dot.
    pub fn new(read: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static) -> Option<Site> {
        read(INDEX).map(|_| Site { read: Arc::new(read), sending: Arc::default() })
    }

    /// The files in a folder, if `index.html` is among them. No link is followed out of it.
    pub fn folder(folder: &Path) -> Option<Site> {
        let folder = folder.canonicalize().ok()?;
        Site::new(move |path| {
            let file = folder.join(path).canonicalize().ok()?;
            (file.starts_with(&folder) && file.is_file()).then(|| std::fs::read(file).ok())?
        })
    }

    fn shared_file(&self, path: String) -> Option<Bytes> {
        let mut sending = self.sending.lock().unwrap_or_else(PoisonError::into_inner);
        sending.retain(|_, file| file.strong_count() > 0);
        let file = sending
            .get(&path)
            .and_then(Weak::upgrade)
            .or_else(|| Some(self.file(&path)?.into()))?;
        sending.insert(path, Arc::downgrade(&file));
        Some(Bytes::from_owner(file))
    }

    fn file(&self, path: &str) -> Option<Vec<u8>> {
        let is_plain = |part: &str| {
            !part.starts_with('.')
                && !part.is_empty()
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
        };
        let bytes = path.split('/').all(is_plain).then(|| (self.read)(path))??;
        // This is how a page learns that it can play through the server that it came from.
        let marked = |page| String::from_utf8_lossy(page).replacen("<html", "<html data-hub", 1);
        Some(if path == INDEX { marked(&bytes).into_bytes() } else { bytes })
    }
}

pub async fn answer(site: Option<Site>, method: &Method, path: &str) -> Response<Full<Bytes>> {
    let refusal =
        |status, text: &'static str| respond(status, "text/plain; charset=utf-8", text.into());
    if method != Method::GET && method != Method::HEAD {
        return refusal(StatusCode::METHOD_NOT_ALLOWED, "A hub only serves files.\n");
    }
    let Some(site) = site else { return refusal(StatusCode::NOT_FOUND, NO_SITE) };
    let path = path.strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX).to_owned();
    let kind = mime_guess::from_path(&path).first_raw().unwrap_or("application/octet-stream");
    match tokio::task::spawn_blocking(move || site.shared_file(path)).await {
        Ok(Some(bytes)) => respond(StatusCode::OK, kind, bytes),
        _ => refusal(StatusCode::NOT_FOUND, "There is no such file.\n"),
    }
}

fn respond(status: StatusCode, kind: &'static str, body: Bytes) -> Response<Full<Bytes>> {
    let response = Response::builder().status(status).header(header::CONTENT_TYPE, kind);
    let response = response.header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    response.body(Full::new(body)).expect("the headers are constants")
}
