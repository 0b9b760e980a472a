//! What the page gives the app: the classes of `page/host.js`, `page/socket.js` and `page/store.js`.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::{Array, Promise};

#[wasm_bindgen]
extern "C" {
    /// The browser's abilities.
    #[wasm_bindgen(typescript_type = "import('./host.js').Host")]
    pub type Host;

    #[wasm_bindgen(method, js_name = work)]
    pub fn post_job(this: &Host, job: &str) -> Promise;
    #[wasm_bindgen(method, js_name = entropy)]
    pub fn random_bits(this: &Host) -> u64;
    #[wasm_bindgen(method, js_name = locale)]
    pub fn language(this: &Host) -> String;
    #[wasm_bindgen(method, js_name = textScale)]
    pub fn font_scale(this: &Host) -> f32;
    #[wasm_bindgen(method, js_name = prefersReducedMotion)]
    pub fn wants_less_motion(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = setLocaleAndTheme)]
    pub fn match_look(this: &Host, language: &str, is_dark: Option<bool>);
    #[wasm_bindgen(method, js_name = hasWeights)]
    pub fn is_equipped(this: &Host) -> bool;
    #[wasm_bindgen(method)]
    pub fn weights(this: &Host) -> Promise;
    #[wasm_bindgen(method)]
    pub fn fonts(this: &Host, names: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub fn notices(this: &Host) -> Promise;
    #[wasm_bindgen(method, js_name = saveFile)]
    pub fn download(this: &Host, name: &str, bytes: Vec<u8>) -> Promise;
    #[wasm_bindgen(method, js_name = sharePicture)]
    pub fn share_png(this: &Host, name: &str, bytes: Vec<u8>) -> Promise;
    #[wasm_bindgen(method, js_name = shareText)]
    pub fn share_words(this: &Host, text: &str) -> Promise;
    #[wasm_bindgen(method, js_name = copyText)]
    pub fn copy_words(this: &Host, text: &str) -> Promise;
    #[wasm_bindgen(method, js_name = call)]
    pub fn call_player(this: &Host, text: Option<&str>);
    #[wasm_bindgen(method, js_name = canAskToNotify)]
    pub fn can_ask_permission(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = askToNotify)]
    pub fn ask_permission(this: &Host);
    #[wasm_bindgen(method, js_name = gameEnded)]
    pub fn hear_of_results(this: &Host);
    #[wasm_bindgen(method)]
    pub fn upload(this: &Host, limit: usize) -> Promise;
    #[wasm_bindgen(method, js_name = canVibrate)]
    pub fn has_vibrator(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = vibrate)]
    pub fn buzz(this: &Host);
    #[wasm_bindgen(method, js_name = keepScreenOn)]
    pub fn hold_wake_lock(this: &Host, on: bool);
    #[wasm_bindgen(method, js_name = announce)]
    pub fn speak(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = askText)]
    pub fn prompt(
        this: &Host,
        title: &str,
        text: &str,
        accept: &str,
        cancel: &str,
        is_address: bool,
    ) -> Promise;
    #[wasm_bindgen(method, js_name = restart)]
    pub fn reload(this: &Host);

    /// The page's WebSockets.
    #[wasm_bindgen(typescript_type = "import('./socket.js').WebSocketLink")]
    #[derive(Clone)]
    pub type WebSocketLink;

    #[wasm_bindgen(method)]
    pub fn open(this: &WebSocketLink, socket: u32, url: &str);
    #[wasm_bindgen(method)]
    pub fn send(this: &WebSocketLink, socket: u32, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn close(this: &WebSocketLink, socket: u32);
    #[wasm_bindgen(method, js_name = next)]
    pub fn next_news(this: &WebSocketLink) -> Promise;
    #[wasm_bindgen(method, js_name = isFromHub)]
    pub fn is_from_hub(this: &WebSocketLink) -> bool;
    #[wasm_bindgen(method, js_name = siteBroker)]
    pub fn marked_broker(this: &WebSocketLink) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn address(this: &WebSocketLink) -> String;

    /// The game's IndexedDB database.
    #[wasm_bindgen(typescript_type = "import('./store.js').Store")]
    pub type Store;

    #[wasm_bindgen(method, js_name = read)]
    pub fn read_range(this: &Store, from: &str, to: &str, limit: u32) -> Promise;
    #[wasm_bindgen(method, js_name = commit)]
    pub fn write_all(this: &Store, writes: Array) -> Promise;
    #[wasm_bindgen(method, js_name = oldEntries)]
    pub fn old_entries(this: &Store) -> Array;
    #[wasm_bindgen(method, js_name = removeOld)]
    pub fn remove_old(this: &Store, name: &str, text: &str);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);
}
